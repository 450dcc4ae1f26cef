import { type Prose, SEVERITY_RANK, type Severity } from "../../diagnostic/violation.ts";
import { unique } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import type { Config, Preset } from "./config.ts";

const PRESET_RANK: Readonly<Record<Preset, number>> = { coop: 0, recommended: 1, strict: 2 };
const MAX_NAMES_SHOWN = 8;

/** Switches that ask for more when on. */
const SWITCHES = {
  "listen-server": "listenServer",
  "late-join": "lateJoin",
  blueprints: "blueprints",
  "checklist.enabled": "checklistEnabled",
  "checklist.require": "checklistRequired",
  "allow-needs-approval": "allowNeedsApproval",
} as const satisfies Record<string, keyof Config>;

/** Each way in which `after` may pass code that `before` does not, as a phrase that follows "It". */
export function looseningsOf(before: Config, after: Config): Prose[] {
  const added = (of: (config: Config) => readonly string[]): string[] => without(of(after), of(before));
  const removed = (of: (config: Config) => readonly string[]): string[] => without(of(before), of(after));
  const switchedOff = Object.entries(SWITCHES).filter(([, field]) => before[field] && !after[field]);
  return [
    failRank(after) > failRank(before) && `moves \`fail-on\` from ${code(before.failOn)} to ${code(after.failOn)}`,
    PRESET_RANK[after.preset] < PRESET_RANK[before.preset] &&
      `lowers the preset from ${code(before.preset)} to ${code(after.preset)}`,
    ...ruleLoosenings(before.rules, after.rules),
    naming("ignores", added(ignoredGlobs)),
    naming("no longer brings back", removed(restoredGlobs)),
    naming(
      "turns off",
      switchedOff.map(([key]) => key),
    ),
    naming(
      "trusts as a guard",
      added(({ guards }) => guards),
    ),
    naming(
      "trusts as server-only",
      added(({ serverOnly }) => serverOnly),
    ),
    naming(
      "no longer asks for the removal of",
      removed(({ pairs }) => pairs.map(({ add }) => add)),
    ),
    naming("accepts as a removal", without(removalsOf(after, before), removalsOf(before, before))),
    after.authorityTable !== before.authorityTable && `looks for the authority table at ${code(after.authorityTable)}`,
  ].filter((phrase) => phrase !== false);
}

/** A rule with no setting grades its own findings, so any of them may be an error, or a notice. */
function ruleLoosenings(before: Config["rules"], after: Config["rules"]): Prose[] {
  const rank = (setting: Severity | "off"): number => (setting === "off" ? 0 : SEVERITY_RANK[setting]);
  return unique([...Object.keys(before), ...Object.keys(after)]).flatMap((id) => {
    const [was, now] = [before[id], after[id]];
    if (rank(now ?? "notice") >= rank(was ?? "error")) return [];
    if (now === undefined) return `no longer holds ${code(id)} at ${code(was ?? "")}`;
    return now === "off" ? `turns off ${code(id)}` : `lowers ${code(id)} to ${code(now)}`;
  });
}

function failRank({ failOn }: Config): number {
  return failOn === "never" ? Number.POSITIVE_INFINITY : SEVERITY_RANK[failOn];
}

function ignoredGlobs({ ignore }: Config): string[] {
  return ignore.filter((glob) => !glob.startsWith("!"));
}

function restoredGlobs({ ignore }: Config): string[] {
  return ignore.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
}

/** Of the additions that `known` pairs. */
function removalsOf({ pairs }: Config, known: Config): string[] {
  return pairs.filter(({ add }) => known.pairs.some((pair) => pair.add === add)).flatMap(({ remove }) => remove);
}

function without(items: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return unique(items).filter((item) => !excluded.has(item));
}

function naming(verb: string, names: readonly string[]): Prose | false {
  return names.length > 0 && `${verb} ${list(names.map(code), MAX_NAMES_SHOWN)}`;
}
