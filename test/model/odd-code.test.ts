import { describe, expect, it } from "vitest";
import { callsNamed } from "../../src/model/flow/sites.ts";
import { guardedTo } from "../../src/model/reach/reach.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";

describe("code that would make a naive search run for ever", () => {
  it("keeps the guard beside local booleans that each use the one before twice", () => {
    const locals = Array.from({ length: 60 }, (_, at) => `const bool B${at + 1} = B${at} && B${at};`).join("\n");
    const project = projectOf(
      `void AKiln::Fire() { const bool B0 = IsHot(); ${locals} if (B60 && HasAuthority()) Bake(); }`,
    );
    expect(callsNamed(functionNamed(project, "Fire"), "Bake").map((site) => guardedTo(site))).toEqual([SERVER]);
  });

  it("finds a definition after one line with 100,000 calls of it", () => {
    const project = projectOf(`void Run() { ${"Total += Step();".repeat(100_000)} }\nint Step() { return 1; }`);
    expect(project.functionsNamed("Step").map(({ line }) => line)).toEqual([2]);
  });
});
