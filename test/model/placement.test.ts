import { describe, expect, it } from "vitest";
import { unreliableFix } from "../../rules/reliable-rpc-in-tick/reliability.ts";
import { gateAt } from "../../rules/shared/sending/gates.ts";
import { repetitionsAbove } from "../../rules/shared/sending/repetition.ts";
import { uncheckedUsesOf } from "../../src/model/flow/pointers.ts";
import { callsNamed } from "../../src/model/flow/sites.ts";
import { EVERYWHERE } from "../../src/unreal/machines.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";

const kite = (members) => projectOf(`UCLASS()\nclass AKite : public APawn\n{\nAActor* Target;\n${members}\n};\n`);
const callIn = (project, fn, name) => callsNamed(functionNamed(project, fn), name)[0];

describe("the gate before a call", () => {
  it.each([
    ["if (HasAuthority() && IsValid(Target)) Act();", "open"],
    ["if (Value != 0.f) Act();", "on-input"],
    ["if (!Target) Act();", "on-state"],
    ["if (AActor* Found = Trace()) Act();", "on-state"],
    ["Speed = Value; if (Speed > 1.f) Act();", "on-state"],
    ["if (Target) { Act(); Target = nullptr; }", "paced"],
    ["if (Value != Last) Act(); Last = Value;", "paced"],
    ["const bool bWas = bOn; bOn = Value > 0.f; if (bOn != bWas) Act();", "paced"],
    ["if (!IsHidden()) { SetHidden(true); Act(); }", "paced"],
    ["if (Value != Last || bForced) { Last = Value; Act(); }", "paced"],
  ])("%s is %s", (body, expected) => {
    expect(gateAt(callIn(kite(`void Run(float Value) { ${body} }`), "Run", "Act"))).toBe(expected);
  });

  it.each([
    ["Target && Target->HasAuthority()", "open"],
    ["HasAuthority() && bArmed", "on-state"],
    ["HasAuthority() && GetWorld()->GetTimeSeconds() > Due", "paced"],
  ])("a helper that returns %s is %s", (answer, expected) => {
    const project = kite(`bool May() const { return ${answer}; }\nvoid Run() { if (May()) Act(); }`);
    expect(gateAt(callIn(project, "Run", "Act"))).toBe(expected);
  });
});

describe("the repetitions of a call", () => {
  it("end on a cycle, and include an open route beside a paced one", () => {
    const project = kite(`
      void Tick(float Delta) override { if (!bDone) { bDone = true; Send(); } Relay(); }
      void Relay() { Send(); }
      void Send() { Act(); Relay(); }`);
    const found = repetitionsAbove(callIn(project, "Send", "Act"), EVERYWHERE);
    expect(found.map(({ calls }) => calls.map(({ fn }) => fn.name))).toEqual([["Tick", "Relay", "Send"]]);
  });

  it("do not multiply with the number of paths", () => {
    const layer = (level) => Array.from({ length: 12 }, (_, index) => `Step${level}x${index}`);
    const calling = (names) => names.map((name) => `${name}();`).join(" ");
    const steps = [1, 2, 3, 4].flatMap((level) =>
      layer(level).map((name) => `void ${name}() { ${calling(level < 4 ? layer(level + 1) : ["Send"])} }`),
    );
    const project = kite(
      `void Tick(float Delta) { ${calling(layer(1))} }\n${steps.join("\n")}\nvoid Send() { Act(); }`,
    );
    expect(repetitionsAbove(callIn(project, "Send", "Act"), EVERYWHERE)).toHaveLength(1);
  });
});

describe("the unchecked uses of a pointer", () => {
  it.each([
    ["Fetch()->Use();", 1],
    ["auto* P{Cast<AFoo>(Fetch())}; Keep(*P);", 1],
    ["auto* P = Fetch(); check(P != nullptr); P->Use();", 1],
    ["auto* P = Fetch(); if (P) P->Use(); P->Use();", 1],
    ["auto* P = Fetch(); if (!IsValid(P)) return; P->Use();", 0],
    ["auto* P = Fetch(); P = Other(); P->Use();", 0],
    ["auto* P = Fetch(); if (!P) P = Other(); P->Use();", 0],
    ["Keep(Fetch());", 0],
  ])("%s has %i", (body, expected) => {
    expect(uncheckedUsesOf(callIn(kite(`void Run() { ${body} }`), "Run", "Fetch"))).toHaveLength(expected);
  });
});

describe("making an RPC unreliable", () => {
  const fixFor = ({ body = "Lean = Angle;", specifiers = "Server, Reliable", others = "" }) => {
    const project = kite(`UFUNCTION(${specifiers})\nvoid ServerLean(float Angle);
      void ServerLean_Implementation(float Angle) { ${body} }
      void Tick(float Delta) override { ServerLean(1.f); }\n${others}`);
    return unreliableFix(project.classesNamed("AKite")[0].rpcs[0])?.replacement;
  };

  it("rewrites only the specifier", () => {
    expect(fixFor({ specifiers: 'Category = "Reliable", server, reliable' })).toBe(
      'UFUNCTION(Category = "Reliable", server, Unreliable)',
    );
  });

  it.each([
    { body: "Lean += Angle;" },
    { body: "Lean = Lean + Angle;" },
    { body: "Tip(Angle);" },
    { specifiers: "Server, Reliable, BlueprintCallable" },
    { others: "void Land() { ServerLean(0.f); }" },
  ])("is not offered when a lost call would matter: %j", (sample) => {
    expect(fixFor(sample)).toBeUndefined();
  });
});
