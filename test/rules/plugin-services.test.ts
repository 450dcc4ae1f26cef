import { expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

const SERVICE = "class FRadio { void Init() { FCoreDelegates::OnEndFrame.AddRaw(this, &FRadio::Poll); } };";

it.each([
  ["Plugins/Radio/Source/Radio.cpp", "notice"],
  ["Source/Game/Radio.cpp", "warning"],
])("grades a raw start-up binding in %s as a %s", async (path, severity) => {
  const { findings } = await scanSnapshot(snapshotOf({ [path]: SERVICE }), DEFAULT_CONFIG);
  expect(findings).toMatchObject([{ rule: "missing-removal", severity }]);
});

it.each(["IModuleInterface", "FDefaultModuleImpl", "FDefaultGameModuleImpl"])(
  "grades a raw binding in a module built on %s as a notice",
  async (base) => {
    const text = SERVICE.replace("class FRadio", `class FRadio : public ${base}`);
    const { findings } = await scanSnapshot(snapshotOf({ "Source/Game/Radio.cpp": text }), DEFAULT_CONFIG);
    expect(findings).toMatchObject([{ rule: "missing-removal", severity: "notice" }]);
  },
);
