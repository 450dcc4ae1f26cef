import { describe, expect, it } from "vitest";
import { print } from "../../src/facts/cpp/expressions.ts";
import { MAX_NESTING } from "../../src/facts/cpp/tree.ts";
import { printConditions } from "../../src/model/flow/conditions.ts";
import { flowOf } from "../../src/model/flow/sites.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";

const functionWith = (body: string) => functionNamed(projectOf(`void AMill::Run(int32 Arg)\n{\n${body}\n}`), "Run");

function statements(body: string) {
  const fn = functionWith(body);
  expect(fn.body.unreadable).toEqual([]);
  return flowOf(fn)
    .sites.filter(({ parent }) => !parent)
    .map(({ expression }) => print(expression));
}

function conditionsAtMark(body: string) {
  const site = flowOf(functionWith(body)).calls.find(({ expression }) => expression.name === "Mark");
  return site && printConditions(site.conditions);
}

describe("function bodies", () => {
  it.each([
    ["this->Count ++ ;", ["Count += 1"]],
    ["auto* P=Cast < APawn > ( GetOwner( ) ) ;", ["P = Cast<APawn>(GetOwner())"]],
    ["FVector Copy(Arg);", ["Copy = FVector{Arg}"]],
    ["Say(TEXT(\"a; // b\"), '\"', 1'000);", ["Say(TEXT(\"a; // b\"), '\"', 1'000)"]],
    ['Say(R"x(")x"); Next();', ['Say(TEXT("x(")x"))', "Next()"]],
    ["DOREPLIFETIME(AMill, A)\nDOREPLIFETIME(AMill, B)", ["DOREPLIFETIME(AMill, A)", "DOREPLIFETIME(AMill, B)"]],
    ["PRAGMA_DISABLE_DEPRECATION_WARNINGS\nFind(OUT Hit);", ["Find(Hit)"]],
    ["(Target->*Handler)(Arg);", ["(Target + Handler)(Arg)"]],
    ["if ensure(Arg) { Go(); }", ["Arg", "Go()"]],
    ["if (Arg < Min || Arg > (Max + 1)) Go();", ["(Arg < Min) || (Arg > (Max + 1))", "Go()"]],
    ["return Arg < Max && Low > -5;", ["(Arg < Max) && (Low > -5)"]],
    ["bOut = Arg < Min || Arg > Max;", ["bOut = (Arg < Min) || (Arg > Max)"]],
    ["Use(Arg < Min, Arg > Max);", ["Use(Arg < Min, Arg > Max)"]],
    ["if (Pawn && Pawn->IsAlive()) Go();", ["Pawn && Pawn->IsAlive()", "Go()"]],
    ["Speed = (Arg) * Scale - (Drag) - 1;", ["Speed = ((Arg * Scale) - Drag) - 1"]],
    ["if ((bReady) && Arg) Go();", ["bReady && Arg", "Go()"]],
    [
      "FHandle Moved(MoveTemp(Arg)); FVector Far(Arg * Scale, List[Arg]);",
      ["Moved = FHandle{MoveTemp(Arg)}", "Far = FVector{Arg * Scale, List[Arg]}"],
    ],
    ["if (Arg) Go(); else Stop(Arg);", ["Arg", "Go()", "Stop(Arg)"]],
    ["return; Never();", []],
  ])("reads %s", (body, expected) => expect(statements(body)).toEqual(expected));

  it("binds each name to the innermost local", () => {
    const names = flowOf(functionWith("Use(Arg); { int32 Arg = 1; Use(Arg); } Use(Member);")).sites.flatMap(
      ({ expression }) =>
        expression.kind === "name"
          ? [expression.variable ? (expression.variable.parameterIndex ?? "local") : "member"]
          : [],
    );
    expect(names).toEqual([0, "local", "member"]);
  });

  it("keeps the statements around one that does not parse", () => {
    const fn = functionWith("First();\nX = @;\nLast();");
    expect(fn.body.unreadable.map(({ start }) => fn.file.cpp.lineAt(start))).toEqual([4]);
    expect(flowOf(fn).calls.map(({ expression }) => expression.name)).toEqual(
      expect.arrayContaining(["First", "Last"]),
    );
  });

  it("reports code nested past the limit as unreadable, and reads code just short of it", () => {
    const nested = (depth: number) => functionWith(`${"{".repeat(depth)}Go();${"}".repeat(depth)}`);
    expect(nested(20_000).body.unreadable).toHaveLength(1);
    expect(flowOf(nested(MAX_NESTING - 10)).calls).toHaveLength(1);
  });
});

describe("what holds at a statement", () => {
  it.each([
    ["if (!A || B == nullptr) return; Mark();", "(A && B)"],
    ["if (A) { Other(); } Mark();", ""],
    ["if (A) { if (B) return; } Mark();", "((A && !(B)) || !(A))"],
    ["const bool bReady = A && !B; if (bReady) Mark();", "(A && !(B))"],
    ["bool bReady = A; bReady = B; if (bReady) Mark();", "bReady"],
    ["Use(A && Mark());", "A"],
    ["check(A); Mark();", "A"],
    ["switch (Arg) { case 1: case 2: Mark(); break; default: return; }", "(Arg == 1 || Arg == 2)"],
    ["for (int32 N : List) { if (N > 9) return; } Mark();", "!(N > 9)"],
    ["for (int32 N : List) { if (N > 9) continue; } Mark();", ""],
    ["#if CHEATS\nMark();\n#endif", "#if CHEATS"],
    ["#if SHIP\nreturn;\n#endif\nMark();", "#if not SHIP"],
    ["#if SHIP\nreturn;\n#else\nMark();\n#endif", "#if !(SHIP) && (1)"],
  ])("%s", (body, expected) => expect(conditionsAtMark(body)).toBe(expected));
});
