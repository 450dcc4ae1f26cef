import type { Blueprint } from "../../model/index.ts";
import { groupBy } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import { assetFileOf, fileNameOf } from "../../unreal/blueprint-nodes.ts";
import { looksLikeBlueprint } from "../../unreal/conventions/blueprints.ts";
import type { Config } from "../config/config.ts";
import type { Problem } from "../report.ts";
import type { AssetChange, Assets } from "./load.ts";

/** A checkout without its LFS files has thousands, all for one reason. */
const MOST_NAMED_IN_SCAN = 20;

interface Unread {
  readonly path: string;
  readonly reason: string;
}

export function unreadIn(assets: Assets): Unread[] {
  return [...assets].flatMap(([path, facts]) => (facts.kind === "unreadable" ? { path, reason: facts.reason } : []));
}

export function unreadInScan(assets: Assets): Problem[] {
  return [...groupBy(unreadIn(assets), ({ reason }) => reason)].flatMap(([reason, all]) => {
    const more = all.length - MOST_NAMED_IN_SCAN;
    const named = all.slice(0, MOST_NAMED_IN_SCAN).map(unreadAsset);
    return more > 0 ? [...named, problem("", `Nor were ${more} more assets, each because ${reason}.`)] : named;
  });
}

/** Each is on the changed asset's own path, which is what keeps an earlier comment on it from being called fixed. */
export function unreadInReview(
  { base, head, paths }: AssetChange,
  changed: readonly Blueprint[],
  config: Config,
): Problem[] {
  const isChanged = ({ path }: Unread): boolean => paths.has(path);
  const atHead = unreadIn(head);
  const earlier = unreadIn(base)
    .filter(isChanged)
    .map(({ path, reason }) =>
      problem(path, `This change was not reviewed, as the earlier version was not read: ${reason}.`),
    );
  const parents = changed.flatMap(({ path, lineage }) => {
    const missing = assetFileOf(lineage.at(-1)?.facts.parent ?? "");
    const parent = atHead.find((unread) => fileNameOf(unread.path) === missing);
    return parent ? problem(path, `Its parent ${code(parent.path)} was not read: ${parent.reason}.`) : [];
  });
  // Under `strict` that mark would block, and no author can mend a spent LFS allowance or a newer engine.
  const isBlueprint = (path: string): boolean =>
    config.preset !== "strict" &&
    (looksLikeBlueprint(path) || [base, head].some((side) => side.get(path)?.kind === "blueprint"));
  const unreviewed = [...atHead.filter(isChanged).map(unreadAsset), ...earlier];
  return [...unreviewed.map((it): Problem => (isBlueprint(it.path) ? { ...it, isUnreviewed: true } : it)), ...parents];
}

function unreadAsset({ path, reason }: Unread): Problem {
  return problem(path, `This asset may be a Blueprint, and was not read: ${reason}.`);
}

function problem(path: string, message: string): Problem {
  return { path, message, blocks: false };
}
