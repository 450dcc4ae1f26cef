import { describe, expect, it } from "vitest";
import { findPath, type WalkOptions, walk } from "../../src/model/index.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";

const project = projectOf(`
UCLASS() class ABell : public AActor {
  GENERATED_BODY()
public:
  void Wire() { OnRung.AddDynamic(this, &ABell::Echo); GetWorldTimerManager().SetTimer(Handle, this, &ABell::Pull, 1.f); }
  void Pull() { Swing(); ServerRing(); }
  void Swing() { Creak(); }
  void Creak() { Swing(); }
  UFUNCTION(Server, Reliable) void ServerRing();
  UFUNCTION() void Echo() {}
  UPROPERTY() FOnRung OnRung;
};
void ABell::ServerRing_Implementation() { OnRung.Broadcast(); }`);

const reached = (start: string, options: WalkOptions) =>
  [...walk(functionNamed(project, start), options)].map(({ fn }) => fn.symbol);

describe("the call-graph walk", () => {
  it("takes plain calls by default, and each function once", () => {
    expect(reached("Pull", { direction: "callees" })).toEqual(["Pull", "Swing", "Creak"]);
    expect(reached("Creak", { direction: "callers" })).toEqual(["Creak", "Swing", "Pull"]);
  });

  it("stops at a depth, and at an edge that is refused", () => {
    expect(reached("Pull", { direction: "callees", maxDepth: 1 })).toEqual(["Pull", "Swing"]);
    expect(reached("Pull", { direction: "callees", follows: ({ callee }) => callee.name !== "Swing" })).toEqual([
      "Pull",
    ]);
  });

  it.each([
    ["callees", "Wire", "Echo"],
    ["callers", "Echo", "Wire"],
  ] as const)("gives the edges to %s in the order in which they run", (direction, start, goal) => {
    const options = { direction, edges: ["timer", "rpc", "broadcast"] } as const;
    const path = findPath(functionNamed(project, start), options, ({ fn }) => fn.name === goal);
    expect(path?.edges.map(({ kind, callee }) => `${kind} ${callee.symbol}`)).toEqual([
      "timer Pull",
      "rpc ServerRing",
      "broadcast Echo",
    ]);
  });
});
