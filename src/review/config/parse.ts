import { posix } from "node:path";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { messageOf } from "../../support/errors.ts";
import { RULE_IDS } from "../catalogue.ts";
import { type Complaint, complaintsOf, contradictionsIn } from "./complaints.ts";
import { type Config, DEFAULT_CONFIG, type HouseRule } from "./config.ts";
import { ConfigError, type ConfigFault } from "./config-error.ts";
import { type KeyPath, namesIn } from "./mentions.ts";
import { type ConfigFile, configSchema, settingsOfRules } from "./schema.ts";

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

  const lineOf = (at: KeyPath): number => lineCounter.linePos(offsetOf(document.contents, at)).line;
  const refusal = (complaints: readonly Complaint[]): ConfigError => {
    // A newer format's other keys are not worth listing.
    const version = complaints.filter(({ at }) => at[0] === "version");
    const faults = (version.length > 0 ? version : complaints).map(({ at, message }) => ({
      line: lineOf(at),
      message,
    }));
    return new ConfigError(
      path,
      faults.sort((left, right) => left.line - right.line),
    );
  };

  const value = plainValueOf(document, lineCounter, path) ?? {};
  const ruleIds = [...RULE_IDS, ...houseRuleIdsIn(document)];
  const { data, error } = configSchema(settingsOfRules(ruleIds)).safeParse(value, { reportInput: true });
  if (error) throw refusal(error.issues.flatMap((issue) => complaintsOf(issue, ruleIds)));
  const contradictions = contradictionsIn(data);
  if (contradictions.length > 0) throw refusal(contradictions);
  const mentions = namesIn(data).map(({ kind, name, at }) => ({
    kind,
    name,
    key: String(at[0]),
    path,
    line: lineOf(at),
  }));
  return { ...configOf(data), mentions };
}

/** Read before the file is checked, since `rules` may name them. */
function houseRuleIdsIn(document: Document): string[] {
  const rules = document.get("house-rules");
  const ids = isSeq(rules) ? rules.items.map((rule) => isMap(rule) && rule.get("id")) : [];
  return ids.filter((id) => typeof id === "string");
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

function configOf(file: ConfigFile): Omit<Config, "mentions"> {
  const preset = file.preset ?? DEFAULT_CONFIG.preset;
  const isStrict = preset === "strict";
  return {
    preset,
    failOn: file["fail-on"] ?? DEFAULT_CONFIG.failOn,
    checklistEnabled: file.checklist?.enabled ?? DEFAULT_CONFIG.checklistEnabled,
    checklistRequired: file.checklist?.require ?? isStrict,
    allowNeedsApproval: file["allow-needs-approval"] ?? isStrict,
    rules: file.rules ?? {},
    overrides: (file.overrides ?? []).map(({ paths, rules }) => ({ paths: [paths].flat(), rules })),
    ignore: [...DEFAULT_CONFIG.ignore, ...(file.ignore ?? [])],
    listenServer: file["listen-server"] ?? DEFAULT_CONFIG.listenServer,
    statesListenServer: file["listen-server"] === true,
    lateJoin: file["late-join"] ?? DEFAULT_CONFIG.lateJoin,
    blueprints: file.blueprints ?? DEFAULT_CONFIG.blueprints,
    authorityTable: posix.normalize(file["authority-table"] ?? DEFAULT_CONFIG.authorityTable),
    guards: file.guards ?? [],
    clientGuards: file["client-guards"] ?? [],
    localPlayerGuards: file["local-player-guards"] ?? [],
    damageFunctions: file["damage-functions"] ?? [],
    baseClasses: file["base-classes"] ?? {},
    houseRules: (file["house-rules"] ?? []).map(houseRuleOf),
    serverOnly: file["server-only"] ?? [],
    pairs: (file.pairs ?? []).map(({ add, remove }) => ({ add, remove: [remove].flat() })),
  };
}

function houseRuleOf(rule: NonNullable<ConfigFile["house-rules"]>[number]): HouseRule {
  return {
    id: rule.id,
    calls: [rule.calls ?? []].flat(),
    writes: [rule.writes ?? []].flat(),
    onlyOn: rule["only-on"] ?? undefined,
    onlyFrom: rule["only-from"] ? [rule["only-from"]].flat() : undefined,
    noClientData: rule["no-client-data"] ?? false,
    severity: rule.severity ?? "warning",
    message: rule.message ? asSentence(rule.message) : undefined,
    advice: rule.advice ? asSentence(rule.advice) : undefined,
  };
}

/** One line with a full stop, and no unpaired backtick that would turn the words after it into code. */
function asSentence(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  const paired = line.split("`").length % 2 === 1 ? line : line.replaceAll("`", "'");
  return /\p{Sentence_Terminal}$/u.test(paired) ? paired : `${paired}.`;
}

/** Where the last key or item of `path` is written, or else the nearest one above it. */
function offsetOf(node: unknown, [step, ...rest]: KeyPath, fallback = 0): number {
  if (step === undefined) return fallback;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  const item = isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
  const written = pair?.key ?? item;
  return isNode(written) ? offsetOf(pair ? pair.value : item, rest, written.range?.[0]) : fallback;
}
