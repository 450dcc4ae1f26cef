import * as z from "zod/mini";
import { RULE_IDS } from "../catalogue.ts";
import type { RuleSettings } from "./config.ts";

function described<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<z.ZodMiniNullable<Schema>> {
  // A key whose items are all commented out has the value null, and means the same as no key.
  const key = z.optional(z.nullable(schema));
  z.globalRegistry.add(key, { description });
  return key;
}

const ruleSetting = z.enum(["off", "notice", "warning", "error"]).register(z.globalRegistry, { id: "ruleSetting" });
const functionName = z
  .string()
  .check(z.regex(/^[A-Za-z_]\w*(::[A-Za-z_]\w*)?$/, "must be `Name` or `Class::Name`, with no brackets or arguments"));
const glob = z.string().check(z.regex(/^!?(?!!)(?![./]*$)[^\\]{1,1000}$/, "must be a glob with forward slashes"));
const tablePath = z
  .string()
  .check(
    z.regex(
      /^(?!.*(^|\/)\.\.(\/|$))[^/\\:][^\\:]*\.([mM][dD]|markdown)$/,
      "must be the path of a Markdown file inside the repository, with forward slashes",
    ),
  );

const className = z.string().check(z.regex(/^[A-Za-z_]\w*$/, "must be a class's name"));
const memberName = z.string().check(z.regex(/^[A-Za-z_]\w*::[A-Za-z_]\w*$/, "must be `Class::Member`"));
const sentence = z
  .string()
  .check(z.regex(/\S/, "must not be empty"), z.maxLength(1000, "must be at most 1,000 characters"));

/** A pull request's own config is compared with the base's, which has to stay quick whatever it holds. */
function atMost(count: number): z.core.$ZodCheckMaxLength {
  return z.maxLength(count, `must have at most ${count} items`);
}

function oneOrMore(item: z.ZodMiniString<string>, what: string): z.ZodMiniType<string | string[]> {
  const items = z.array(item).check(z.minLength(1, `must name at least one ${what}`));
  return z.union([item, items], `must be a ${what}'s name, or a list of them`);
}

const checklist = z.strictObject({
  enabled: described("Whether to keep the checklist in the description.", z.boolean()),
  require: described("Whether an unticked box fails the check.", z.boolean()),
});
const pair = z.strictObject({ add: functionName, remove: oneOrMore(functionName, "function") });
const houseRule = z.strictObject({
  id: z
    .string()
    .check(
      z.regex(
        /^(?=.{1,60}$)[a-z][a-z\d]*(-[a-z\d]+)*$/,
        "must be lowercase words with hyphens, in at most 60 characters",
      ),
    ),
  calls: described("The functions whose calls it is about.", oneOrMore(functionName, "function")),
  writes: described("The members whose writes it is about.", oneOrMore(memberName, "member")),
  "only-on": described("The machine on which that may happen.", z.enum(["server", "local-player"])),
  "only-from": described("The classes or functions that may do it.", oneOrMore(functionName, "class or function")),
  "no-client-data": described("True when no unchecked argument of a Server RPC may reach it.", z.boolean()),
  severity: described("By default, warning.", z.enum(["notice", "warning", "error"])),
  message: described("Why the rule exists. It opens each finding.", sentence),
  advice: described("What to do instead, in place of the general advice.", sentence),
});

/** The one description of the config file: it checks files, and the JSON Schema for editors is made from it. */
export function configSchema(ruleSettings: z.ZodMiniType<RuleSettings>) {
  return z.strictObject({
    version: described("The version of this format.", z.literal([1, "1"])),
    preset: described(
      "recommended: only near-certain bugs block. strict: every checklist finding blocks. coop: trusting the client is a notice.",
      z.enum(["recommended", "strict", "coop"]),
    ),
    "fail-on": described("The least severity that fails the check.", z.enum(["error", "warning", "notice", "never"])),
    rules: described("The severity of single rules, over the preset's.", ruleSettings),
    overrides: described(
      "The severity of single rules in some files, over `rules`. The last that matches wins.",
      z.array(z.strictObject({ paths: oneOrMore(glob, "path"), rules: ruleSettings })).check(atMost(50)),
    ),
    ignore: described(
      "Globs of files to leave out, added to the defaults. One that starts with ! brings files back.",
      z.array(glob),
    ),
    "listen-server": described("False when the game only ever runs on dedicated servers.", z.boolean()),
    "late-join": described("False when the game admits nobody once a match has begun.", z.boolean()),
    blueprints: described("False to leave Blueprint assets unread.", z.boolean()),
    checklist: described("The checklist in the pull request's description.", checklist),
    "allow-needs-approval": described(
      "Whether a new allow comment on an error needs the approval of someone else with write access.",
      z.boolean(),
    ),
    "authority-table": described("Where the authority table is, from the repository's root.", tablePath),
    guards: described(
      "The project's own functions or macros that are true only with authority.",
      z.array(functionName),
    ),
    "server-only": described("The project's own functions that only the server runs.", z.array(functionName)),
    pairs: described(
      "The project's own calls that add something, each with the calls that remove it again.",
      z.array(pair),
    ),
    "client-guards": described(
      "The project's own functions or macros that are true only without authority.",
      z.array(functionName),
    ),
    "local-player-guards": described(
      "The project's own functions or macros that are true only on the controlling player's machine.",
      z.array(functionName),
    ),
    "damage-functions": described("The project's own functions that deal damage.", z.array(functionName)),
    "base-classes": described(
      "For each base class whose source is not in the repository, the engine class behind it.",
      z.record(className, className),
    ),
    "house-rules": described("The team's own rules.", z.array(houseRule).check(atMost(200))),
  });
}

export type ConfigFile = z.infer<ReturnType<typeof configSchema>>;

export function settingsOfRules(
  ids: readonly string[],
): z.ZodMiniObject<Record<string, z.ZodMiniOptional<typeof ruleSetting>>> {
  return z.strictObject(Object.fromEntries(ids.map((id) => [id, z.optional(ruleSetting)])));
}

export const TOP_KEYS: readonly string[] = Object.keys(configSchema(settingsOfRules([])).shape);
export const NESTED_KEYS: Readonly<Record<string, readonly string[]>> = {
  checklist: Object.keys(checklist.shape),
  pairs: Object.keys(pair.shape),
  overrides: ["paths", "rules"],
  "house-rules": Object.keys(houseRule.shape),
};

/** An editor cannot know the ids of house rules, so here any id is taken. */
export function configJsonSchema(): z.core.JSONSchema.BaseSchema {
  const ruleSettings = z.catchall(settingsOfRules(RULE_IDS), ruleSetting);
  return { title: "ue-authority config", ...z.toJSONSchema(configSchema(ruleSettings), { target: "draft-7" }) };
}
