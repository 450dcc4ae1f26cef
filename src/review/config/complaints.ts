// What is wrong with a config that is valid YAML, in words.
import type * as z from "zod/mini";
import { nearestName } from "../../support/nearest.ts";
import { code, list } from "../../support/prose.ts";
import { isEngineClass } from "../../unreal/classes.ts";
import { isRuleId } from "../catalogue.ts";
import type { KeyPath } from "./mentions.ts";
import { type ConfigFile, NESTED_KEYS, TOP_KEYS } from "./schema.ts";

export interface Complaint {
  readonly at: KeyPath;
  readonly message: string;
}

const MAX_OVERRIDE_PATHS = 300;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: "a set of `key: value` lines",
  record: "a set of `key: value` lines",
  array: "a list",
  boolean: "`true` or `false`",
  string: "text",
};

function keyAt(at: KeyPath): string {
  return at.filter((key) => typeof key === "string").join(".");
}

export function complaintsOf(issue: z.core.$ZodIssue, ruleIds: readonly string[]): Complaint[] {
  const at = issue.path;
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => ({ at: [...at, key], message: unknownKey(key, at, ruleIds) }));

  const subject = at.length === 0 ? "The config" : code(keyAt(at));
  const found = issue.input === "" || typeof issue.input === "object" ? "" : `, not ${code(String(issue.input))}`;
  if (issue.input === undefined) return [{ at, message: `${subject} is missing.` }];
  if (at[0] === "version")
    return [{ at, message: `This release reads config version \`1\`${found}. Update ue-authority.` }];
  if (issue.code === "invalid_key") return [{ at, message: `${code(String(at.at(-1)))} is not a class's name.` }];
  if (issue.code === "invalid_type")
    return [{ at, message: `${subject} must be ${TYPE_NAMES[issue.expected]}${found}.` }];
  if (issue.code !== "invalid_value") return [{ at, message: `${subject} ${issue.message}${found}.` }];
  const values = issue.values.map((value) => code(String(value)));
  return [{ at, message: `${subject} must be ${list(values, values.length, "or")}${found}.` }];
}

function unknownKey(key: string, parent: KeyPath, ruleIds: readonly string[]): string {
  const isRule = parent.at(-1) === "rules";
  if (!isRule && ruleIds.includes(key)) return `The rule ${code(key)} belongs under \`rules\`, indented.`;
  if (parent.length > 0 && TOP_KEYS.includes(key)) return `The key ${code(key)} belongs at the top level, unindented.`;
  const nearest = nearestName(key, isRule ? ruleIds : (NESTED_KEYS[String(parent[0])] ?? TOP_KEYS));
  return `Unknown ${isRule ? "rule" : "key"} ${code(key)}. Did you mean ${code(nearest)}?`;
}

/** The mistakes that a file of the right shape can still hold. */
export function contradictionsIn(file: ConfigFile): Complaint[] {
  const houseRules = file["house-rules"] ?? [];
  const ofRules = houseRules.flatMap((rule, index) => {
    const name = `The house rule ${code(rule.id)}`;
    const messages = [
      isRuleId(rule.id) && `${name} has the id of a built-in rule. Rename it.`,
      houseRules.findIndex(({ id }) => id === rule.id) < index && `${name} is declared twice.`,
      !rule.calls && !rule.writes && `${name} needs \`calls\` or \`writes\`.`,
      !rule["only-on"] &&
        !rule["only-from"] &&
        !rule["no-client-data"] &&
        `${name} needs \`only-on\`, \`only-from\` or \`no-client-data: true\`.`,
    ];
    return messages.flatMap((message) => (message ? [{ at: ["house-rules", index, "id"], message }] : []));
  });
  const ofBases = Object.entries(file["base-classes"] ?? {}).flatMap(([name, base]) => {
    const message = `${code(base)} is not an engine class that ue-authority knows. Name one further up, such as \`ACharacter\`, \`AActor\` or \`UActorComponent\`.`;
    return isEngineClass(base) ? [] : [{ at: ["base-classes", name], message }];
  });
  const isLong = (file.overrides ?? []).flatMap(({ paths }) => paths).length > MAX_OVERRIDE_PATHS;
  const ofLength = isLong
    ? [{ at: ["overrides"], message: `\`overrides\` may hold ${MAX_OVERRIDE_PATHS} paths in all. Use wider globs.` }]
    : [];
  return [...ofRules, ...ofBases, ...ofLength];
}
