import { readAsset } from "../../src/facts/blueprint/read-asset.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { type Drawing, writeBlueprint } from "./writer/blueprint.ts";

/** By path below Content, without the extension. Bytes stand for an asset that the writer cannot make. */
export type Drawings = Record<string, Drawing | Buffer>;

export const CHARACTER = "/Script/Engine.Character";
export const pathOf = (name: string) => `Content/${name}.uasset`;
export const classOf = (name: string) => `/Game/${name}.${name.split("/").at(-1)}_C`;

function assetsOf(drawings: Drawings) {
  return new Map(
    Object.entries(drawings).map(([name, drawing]) => {
      const bytes = Buffer.isBuffer(drawing) ? drawing : writeBlueprint(name.split("/").at(-1) ?? "", drawing);
      return [pathOf(name), readAsset(bytes)];
    }),
  );
}

export async function scanOf(drawings: Drawings, files: Files = {}, config = {}) {
  const report = await scanSnapshot(
    snapshotOf(files),
    { ...DEFAULT_CONFIG, ...config },
    { assets: assetsOf(drawings) },
  );
  return { ...report, findings: report.findings.filter(({ path }) => path.endsWith(".uasset")) };
}

/** The findings of one character Blueprint, each as `SEVERITY RULE SYMBOL`. */
export async function foundIn(drawing: Drawing, files?: Files, config?: object) {
  const { findings, problems } = await scanOf({ BP_Hero: { parent: CHARACTER, ...drawing } }, files, config);
  if (problems.length > 0) throw new Error(problems[0]?.message);
  return findings.map(({ severity, rule, symbol }) => `${severity} ${rule} ${symbol}`);
}

/** What is the very same drawing on both sides is an unchanged parent. */
export function blueprintReviewOf(base: Drawings, head: Drawings, config = {}) {
  const changed = Object.keys({ ...base, ...head }).filter((name) => base[name] !== head[name]);
  const assets = { base: assetsOf(base), head: assetsOf(head), paths: new Set(changed.map(pathOf)), ignored: [] };
  return reviewOf({}, {}, config, { assets });
}
