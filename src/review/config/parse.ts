import { posix } from "node:path";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod/mini";
import { messageOf } from "../../support/errors.ts";
import { nearestName } from "../../support/nearest.ts";
import { code, list } from "../../support/prose.ts";
import { isRuleId, RULE_IDS } from "../catalogue.ts";
import { type Config, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError, type ConfigFault } from "./config-error.ts";
import { type ConfigFile, configSchema } from "./schema.ts";

type KeyPath = readonly PropertyKey[];

interface Complaint {
  readonly at: KeyPath;
  readonly message: string;
}

/** Throws a ConfigError, which `path` only labels. */
export function parseConfig(text: string, path: string): Config {
  const lineCounter = new LineCounter();
  // A sample copied from a web page or a chat can carry no-break spaces, which look the same and break YAML.
  const document = parseDocument(text.replaceAll("\u00a0", " "), {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  // Later syntax errors mostly follow from the first. A warning is an unknown tag, such as an unquoted `!glob`.
  const [syntaxError] = [...document.errors, ...document.warnings];
  if (syntaxError) {
    const { line } = lineCounter.linePos(syntaxError.pos[0]);
    throw new ConfigError(path, [{ line, message: invalidYaml(syntaxError.message) }]);
  }

  const result = configSchema.safeParse(plainValueOf(document, lineCounter, path) ?? {}, { reportInput: true });
  if (result.success) return configOf(result.data);
  const complaints = result.error.issues.flatMap(complaintsOf);
  // A newer format's other keys are not worth listing.
  const version = complaints.filter(({ at }) => at[0] === "version");
  const faults = (version.length > 0 ? version : complaints).map(({ at, message }) => ({
    line: lineCounter.linePos(offsetOf(document.contents, at)).line,
    message,
  }));
  throw new ConfigError(
    path,
    faults.sort((left, right) => left.line - right.line),
  );
}

function plainValueOf(document: Document, lineCounter: LineCounter, path: string): unknown {
  let fault: ConfigFault | undefined;
  visit(document, {
    Alias: (_, alias) => {
      if (alias.resolve(document)) return undefined;
      fault = { line: lineCounter.linePos(alias.range?.[0] ?? 0).line, message: invalidYaml("Unknown alias") };
      return visit.BREAK;
    },
  });
  if (fault) throw new ConfigError(path, [fault]);
  try {
    return document.toJS();
  } catch (error) {
    throw new ConfigError(path, [{ message: invalidYaml(messageOf(error)) }]);
  }
}

function invalidYaml(cause: string): string {
  if (cause.includes("multiple documents")) return "This is not valid YAML: a config is one document.";
  const hint = /alias|tag/i.test(cause) ? " Put quotes around a glob that starts with `*` or `!`." : "";
  return `This is not valid YAML: ${cause.replace(/\s+/g, " ")}.${hint}`;
}

function configOf(file: ConfigFile): Config {
  const preset = file.preset ?? DEFAULT_CONFIG.preset;
  const isStrict = preset === "strict";
  return {
    preset,
    failOn: file["fail-on"] ?? DEFAULT_CONFIG.failOn,
    checklistEnabled: file.checklist?.enabled ?? DEFAULT_CONFIG.checklistEnabled,
    checklistRequired: file.checklist?.require ?? isStrict,
    allowNeedsApproval: file["allow-needs-approval"] ?? isStrict,
    rules: file.rules ?? {},
    overrides: file.overrides ?? [],
    ignore: [...DEFAULT_CONFIG.ignore, ...(file.ignore ?? [])],
    listenServer: file["listen-server"] ?? DEFAULT_CONFIG.listenServer,
    lateJoin: file["late-join"] ?? DEFAULT_CONFIG.lateJoin,
    blueprints: file.blueprints ?? DEFAULT_CONFIG.blueprints,
    authorityTable: posix.normalize(file["authority-table"] ?? DEFAULT_CONFIG.authorityTable),
    guards: file.guards ?? [],
    serverOnly: file["server-only"] ?? [],
    pairs: (file.pairs ?? []).map(({ add, remove }) => ({ add, remove: [remove].flat() })),
  };
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: "a set of `key: value` lines",
  array: "a list",
  boolean: "`true` or `false`",
  string: "text",
};

function complaintsOf(issue: z.core.$ZodIssue): Complaint[] {
  const at = issue.path;
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => ({ at: [...at, key], message: unknownKey(key, at) }));

  const subject = at.length === 0 ? "The config" : code(at.filter((key) => typeof key === "string").join("."));
  const found = issue.input === "" || typeof issue.input === "object" ? "" : `, not ${code(String(issue.input))}`;
  if (issue.input === undefined) return [{ at, message: `${subject} is missing.` }];
  if (at[0] === "version")
    return [{ at, message: `This release reads config version \`1\`${found}. Update ue-authority.` }];
  if (issue.code === "invalid_type")
    return [{ at, message: `${subject} must be ${TYPE_NAMES[issue.expected]}${found}.` }];
  if (issue.code !== "invalid_value") return [{ at, message: `${subject} ${issue.message}${found}.` }];
  const values = issue.values.map((value) => code(String(value)));
  return [{ at, message: `${subject} must be ${list(values, values.length, "or")}${found}.` }];
}

const NESTED_KEYS: Readonly<Record<string, readonly string[]>> = {
  rules: RULE_IDS,
  checklist: ["enabled", "require"],
  pairs: ["add", "remove"],
};

function unknownKey(key: string, parent: KeyPath): string {
  const topKeys = Object.keys(configSchema.shape);
  if (parent.length === 0 && isRuleId(key)) return `The rule ${code(key)} belongs under \`rules\`, indented.`;
  if (parent.length > 0 && topKeys.includes(key)) return `The key ${code(key)} belongs at the top level, unindented.`;
  const nearest = nearestName(key, NESTED_KEYS[String(parent[0])] ?? topKeys);
  return `Unknown ${parent[0] === "rules" ? "rule" : "key"} ${code(key)}. Did you mean ${code(nearest)}?`;
}

/** Where the last key or item of `path` is written, or else the nearest one above it. */
function offsetOf(node: unknown, [step, ...rest]: KeyPath, fallback = 0): number {
  if (step === undefined) return fallback;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  const item = isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
  const written = pair?.key ?? item;
  return isNode(written) ? offsetOf(pair ? pair.value : item, rest, written.range?.[0]) : fallback;
}
