import { type Prose, SEVERITY_RANK } from "../../diagnostic/violation.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { settingAt } from "../severity.ts";
import type { Config, HouseRule, Preset, RuleSetting } from "./config.ts";

const PRESET_RANK: Readonly<Record<Preset, number>> = { coop: 0, recommended: 1, strict: 2 };
const MAX_PHRASES = 20;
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

type Names = (config: Config) => readonly string[];

/** What to say of names that a list gains, or loses. */
const LISTS: readonly (readonly [phrase: string, change: "gains" | "loses", names: Names])[] = [
  ["ignores", "gains", ({ ignore }) => ignore.filter((glob) => !glob.startsWith("!"))],
  [
    "no longer brings back",
    "loses",
    ({ ignore }) => ignore.flatMap((glob) => (glob.startsWith("!") ? glob.slice(1) : [])),
  ],
  ["turns off", "loses", (config) => Object.entries(SWITCHES).flatMap(([key, field]) => (config[field] ? key : []))],
  ["trusts as a guard", "gains", ({ guards }) => guards],
  ["trusts as a client guard", "gains", ({ clientGuards }) => clientGuards],
  ["trusts as a local-player guard", "gains", ({ localPlayerGuards }) => localPlayerGuards],
  ["trusts as server-only", "gains", ({ serverOnly }) => serverOnly],
  ["no longer asks for the removal of", "loses", ({ pairs }) => pairs.map(({ add }) => add)],
  ["no longer takes for damage", "loses", ({ damageFunctions }) => damageFunctions],
];

/** Each way in which `after` may pass code that `before` does not, as a phrase that follows "It". */
export function looseningsOf(before: Config, after: Config): Prose[] {
  const bases = unique([before, after].flatMap(({ baseClasses }) => Object.keys(baseClasses)));
  const rebased = bases.filter((name) => before.baseClasses[name] !== after.baseClasses[name]);
  const phrases = [
    failRank(after) > failRank(before) && `moves \`fail-on\` from ${code(before.failOn)} to ${code(after.failOn)}`,
    PRESET_RANK[after.preset] < PRESET_RANK[before.preset] &&
      `lowers the preset from ${code(before.preset)} to ${code(after.preset)}`,
    ...LISTS.map(([phrase, change, of]) =>
      naming(phrase, change === "gains" ? without(of(after), of(before)) : without(of(before), of(after))),
    ),
    before.statesListenServer && !after.statesListenServer && after.listenServer && "no longer says that players host",
    naming("accepts as a removal", without(removalsOf(after, before), removalsOf(before, before))),
    naming("changes the engine class behind", rebased),
    after.authorityTable !== before.authorityTable && `looks for the authority table at ${code(after.authorityTable)}`,
    ...ruleLoosenings(before, after),
    ...before.houseRules.flatMap((rule) => houseRuleLoosenings(rule, after)),
  ].filter((phrase) => phrase !== false);
  const surplus = phrases.length - MAX_PHRASES;
  return surplus > 1 ? [...phrases.slice(0, MAX_PHRASES), `loosens ${surplus} more settings`] : phrases;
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

function ruleLoosenings(before: Config, after: Config): Prose[] {
  const houseIds = ({ houseRules }: Config): string[] => houseRules.map(({ id }) => id);
  const addedOrDeleted = [...without(houseIds(before), houseIds(after)), ...without(houseIds(after), houseIds(before))];
  const overrides = [...before.overrides, ...after.overrides];
  const named = [before, after, ...overrides].flatMap(({ rules }) => Object.keys(rules));
  const globs = unique(overrides.flatMap(({ paths }) => paths.map((glob) => glob.replace(/^!/, ""))));

  return without([...named, ...houseIds(before)], addedOrDeleted).flatMap((id) => {
    const loweringOf = (settingIn: (config: Config) => RuleSetting | undefined): Prose[] => {
      const [was, now] = [before, after].map(
        (config) => settingIn(config) ?? config.houseRules.find((rule) => rule.id === id)?.severity,
      );
      return lowering(id, was, now);
    };
    const everywhere = loweringOf(({ rules }) => rules[id]);
    const inPlaces = (overrides.some(({ rules }) => rules[id]) ? globs : []).flatMap((glob) =>
      without(
        loweringOf((config) => settingAt(config, id, sampleOf(glob))),
        everywhere,
      ).map((phrase) => ({ phrase, glob })),
    );
    const byPhrase = [...groupBy(inPlaces, ({ phrase }) => phrase)];
    return [
      ...everywhere,
      ...byPhrase.flatMap(
        ([phrase, same]) =>
          naming(
            `${phrase} in`,
            same.map(({ glob }) => glob),
          ) || [],
      ),
    ];
  });
}

/** A path that the glob matches, at which to ask both configs what holds. */
function sampleOf(glob: string): string {
  return glob
    .replace(/^\.?\/|\/$/g, "")
    .replace(/\{([^{},]*)[^{}]*\}|\[([^[\]])[^[\]]*\]/g, "$1$2")
    .replace(/\*+|\?/g, "_");
}

function houseRuleLoosenings(was: HouseRule, after: Config): Prose[] {
  const now = after.houseRules.find(({ id }) => id === was.id);
  if (!now) return [`deletes the house rule ${code(was.id)}`];
  const isNarrower =
    without([...was.calls, ...was.writes], [...now.calls, ...now.writes]).length > 0 ||
    (was.noClientData && !now.noClientData) ||
    (was.onlyOn !== undefined && now.onlyOn !== was.onlyOn) ||
    (was.onlyFrom !== undefined && (!now.onlyFrom || without(now.onlyFrom, was.onlyFrom).length > 0));
  return isNarrower ? [`asks less in the house rule ${code(was.id)}`] : [];
}

function failRank({ failOn }: Config): number {
  return failOn === "never" ? Number.POSITIVE_INFINITY : SEVERITY_RANK[failOn];
}

/** Of the additions that `known` pairs. */
function removalsOf({ pairs }: Config, known: Config): string[] {
  const additions = new Set(known.pairs.map(({ add }) => add));
  return pairs.filter(({ add }) => additions.has(add)).flatMap(({ remove }) => remove);
}

function without(items: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return unique(items).filter((item) => !excluded.has(item));
}

function naming(verb: string, names: readonly string[]): Prose | false {
  return names.length > 0 && `${verb} ${list(names.map(code), MAX_NAMES_SHOWN)}`;
}
