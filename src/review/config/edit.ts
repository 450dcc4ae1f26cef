import { type Prose, SEVERITY_RANK } from "../../diagnostic/violation.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import type { Config, HouseRule, Override, Preset, RuleSetting } from "./config.ts";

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
    ...ruleLoosenings(before, after),
    ...overrideLoosenings(before, after),
    ...before.houseRules.flatMap((rule) => houseRuleLoosenings(rule, after)),
    naming("ignores", added(ignoredGlobs)),
    naming("no longer brings back", removed(restoredGlobs)),
    naming(
      "turns off",
      switchedOff.map(([key]) => key),
    ),
    naming(
      "trusts as a guard",
      added((config) => [...config.guards, ...config.clientGuards, ...config.localPlayerGuards]),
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
    naming(
      "no longer takes for damage",
      removed(({ damageFunctions }) => damageFunctions),
    ),
    naming(
      "drops or changes the base class",
      removed(({ baseClasses }) => Object.entries(baseClasses).map((entry) => entry.join(": "))),
    ),
    after.authorityTable !== before.authorityTable && `looks for the authority table at ${code(after.authorityTable)}`,
  ].filter((phrase) => phrase !== false);
}

function rank(setting: RuleSetting): number {
  return setting === "off" ? 0 : SEVERITY_RANK[setting];
}

/** A built-in rule with no setting grades its own findings, so any of them may be an error, or a notice. */
function lowering(id: string, was: RuleSetting | undefined, now: RuleSetting | undefined): Prose[] {
  if (was === now || rank(now ?? "notice") >= rank(was ?? "error")) return [];
  if (now === undefined) return [`no longer holds ${code(id)} at ${code(was ?? "")}`];
  return [now === "off" ? `turns off ${code(id)}` : `lowers ${code(id)} to ${code(now)}`];
}

function settingOf({ rules, houseRules }: Config, id: string): RuleSetting | undefined {
  return rules[id] ?? houseRules.find((rule) => rule.id === id)?.severity;
}

function ruleLoosenings(before: Config, after: Config): Prose[] {
  const idsOf = ({ houseRules }: Config): string[] => houseRules.map(({ id }) => id);
  const addedOrDeleted = [...without(idsOf(before), idsOf(after)), ...without(idsOf(after), idsOf(before))];
  const ids = without([...Object.keys(before.rules), ...Object.keys(after.rules), ...idsOf(before)], addedOrDeleted);
  return ids.flatMap((id) => lowering(id, settingOf(before, id), settingOf(after, id)));
}

/** Each glob is taken for a place of its own, where the overrides that list it hold. */
function overrideLoosenings(before: Config, after: Config): Prose[] {
  const entriesOf = ({ paths, rules }: Override): { glob: string; id: string }[] =>
    paths.flatMap((glob) => Object.keys(rules).map((id) => ({ glob, id })));
  const settingUnder = (config: Config, glob: string, id: string): RuleSetting | undefined => {
    const override = config.overrides.findLast(({ paths, rules }) => paths.includes(glob) && rules[id]);
    // An exception leaves its files to `rules`, and without it they fall under the override.
    if (!glob.startsWith("!")) return override?.rules[id] ?? settingOf(config, id);
    return (
      (override ? undefined : config.overrides.findLast(({ rules }) => rules[id])?.rules[id]) ?? settingOf(config, id)
    );
  };
  const entries = groupBy(
    [...before.overrides, ...after.overrides].flatMap(entriesOf),
    ({ glob, id }) => `${id} ${glob}`,
  );
  return [...entries.values()].flatMap(([{ glob, id }]) =>
    lowering(id, settingUnder(before, glob, id), settingUnder(after, glob, id)).map(
      (phrase) => `${phrase} in ${code(glob.replace(/^!/, ""))}`,
    ),
  );
}

function houseRuleLoosenings(was: HouseRule, after: Config): Prose[] {
  const now = after.houseRules.find(({ id }) => id === was.id);
  if (!now) return [`deletes the house rule ${code(was.id)}`];
  const isNarrower =
    without([...was.calls, ...was.writes], [...now.calls, ...now.writes]).length > 0 ||
    (was.onlyOn !== undefined && now.onlyOn !== was.onlyOn) ||
    (was.onlyFrom !== undefined && (!now.onlyFrom || without(now.onlyFrom, was.onlyFrom).length > 0));
  return isNarrower ? [`asks less in the house rule ${code(was.id)}`] : [];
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
