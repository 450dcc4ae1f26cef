import { describe, expect, it } from "vitest";
import { CppFile } from "../../src/facts/cpp/cpp-file.ts";
import { callsNamed } from "../../src/model/flow/sites.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { functionNamed, projectOf, snapshotOf } from "../support/snapshots.ts";

const mill = (body: string) => `UCLASS()
class AMill : public APawn
{
  GENERATED_BODY()
  UFUNCTION(Server, Reliable) void ServerGrind(int32 Sacks);
  UPROPERTY(Replicated) int32 Gold;
};
void AMill::ServerGrind_Implementation(int32 Sacks)
{
${body}
}
`;

async function verdictOn(body: string) {
  const { findings, problems } = await scanSnapshot(snapshotOf(mill(body)), DEFAULT_CONFIG);
  if (problems.length > 0) return "unread";
  const blocks = findings.some(({ rule, severity }) => rule === "server-rpc-unvalidated" && severity === "error");
  return blocks ? "unchecked" : "checked";
}

const BOUND = "Sacks > 0 && Sacks < 9";
const PAY = "{ Gold += Sacks; }";

describe("a statement that an #if splits is judged as it ships", () => {
  it.each([
    [`if (${BOUND}) ${PAY}`, "checked"],
    [`#if !UE_BUILD_SHIPPING\nif (${BOUND})\n#endif\n${PAY}`, "unchecked"],
    [`#if !UE_BUILD_SHIPPING\nif (!(${BOUND})) return;\n#endif\n${PAY}`, "unchecked"],
    [`#if UE_BUILD_SHIPPING\nif (${BOUND})\n#endif\n${PAY}`, "checked"],
    [`#if WITH_EDITOR\nif (${BOUND}) {\n#endif\nGold += Sacks;\n#if WITH_EDITOR\n}\n#endif`, "unchecked"],
    [`#if WITH_EDITOR\nif (${BOUND})\n#else\nif (Sacks > 0)\n#endif\n${PAY}`, "unchecked"],
    [`#if WITH_EDITOR\nif (Sacks > 0)\n#else\nif (${BOUND})\n#endif\n${PAY}`, "checked"],
    [`if (Sacks > 0\n#if WITH_EDITOR\n&& Sacks < 9\n#endif\n) ${PAY}`, "unchecked"],
    ["Gold +=\n#if WITH_EDITOR\n5;\n#else\nSacks;\n#endif", "unchecked"],
    [`if (${BOUND}) ${PAY}\n#if !UE_BUILD_SHIPPING\nelse ${PAY}\n#endif`, "checked"],
  ])("%j is %s", async (body, expected) => expect(await verdictOn(body)).toBe(expected));
});

describe("where nothing says which arm ships, all are read", () => {
  it.each([
    [`#if A\nif (${BOUND})\n#endif\n${PAY}`, "unchecked"],
    [`#if A\nif (${BOUND}) {\n#else\nif (Sacks > 0) {\n#endif\nGold += Sacks; }`, "unchecked"],
    [`#if A\nif (${BOUND})\n#else\nif (Sacks > 1 && Sacks < 5)\n#endif\n${PAY}`, "checked"],
    [`if (Sacks > 0\n#ifdef A\n&& Sacks < 9\n#endif\n) ${PAY}`, "unchecked"],
    ["Gold +=\n#if A\n5;\n#elif B\n6;\n#else\nSacks;\n#endif", "unchecked"],
    ["Gold +=\n#if A\n5;\n#else\n6;\n#endif", "checked"],
    ["const int32 Pay\n#if A\n= 5;\n#else\n= Sacks;\n#endif\nGold += Pay;", "unchecked"],
    [`#if A\nfor (int32 I = 0; I < 2; ++I)\n#else\nwhile (Sacks--)\n#endif\n{ ++Gold; }`, "unread"],
  ])("%j is %s", async (body, expected) => expect(await verdictOn(body)).toBe(expected));

  it("finds the calls in each alternative argument", () => {
    const project = projectOf("void Run() { Draw(1,\n#if A\nOld(),\n#else\nNew(),\n#endif\n2); }");
    const fn = functionNamed(project, "Run");
    expect([callsNamed(fn, "Old").length, callsNamed(fn, "New").length, fn.body.unreadable]).toEqual([1, 1, []]);
  });

  it("leaves alternative parameters and initialisers readable", () => {
    const text =
      "FMill::FMill(\n#if A\ndouble Speed\n#else\nfloat Speed\n#endif\n) : Sails(4),\n#if A\nOld(1)\n#else\nNew(1)\n#endif\n{}";
    const { definition, body } = functionNamed(projectOf(text), "FMill");
    expect([definition.parameters.map(({ name }) => name), body.unreadable]).toEqual([["Speed"], []]);
  });
});

it("a directive in an arm that is never compiled does not count", () => {
  const { directives } = new CppFile("#if 0\n#define TOOLS 1\n#endif\n");
  expect(directives.map(({ name }) => name)).toEqual(["if", "endif"]);
});

describe("megabytes in one body", () => {
  it.each(["7,", '{1.5f, TEXT("a")},'])("of the constants %s cost nothing of the rest", async (item) => {
    const table = item.repeat(6_000_000 / item.length);
    expect(await verdictOn(`static const FRow Rows[] = {${table}};\nGold += Sacks;`)).toBe("unchecked");
  });

  it("of anything else are named as unread", async () => {
    expect(await verdictOn(`const int32 Rows[] = {${"Sacks,".repeat(200_000)}};`)).toBe("unread");
  });
});
