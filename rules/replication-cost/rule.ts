import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  callsNamed,
  type FunctionInfo,
  namesSpelled,
  type Project,
  type Property,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { COSMETIC_TYPE, GRAPH_INSTALLER, GRAPH_SWITCH, SETTING_SPELLINGS } from "../../src/unreal/replication.ts";
import { abilityModeNotices } from "./ability-mode.ts";
import { relevancyNotices } from "./relevancy.ts";

const CLASS_WORDS: readonly string[] = [
  ...["bReplicates", "SetReplicates", "IAbilitySystemInterface", "UAbilitySystemComponent"],
  ...SETTING_SPELLINGS.alwaysRelevant,
  ...SETTING_SPELLINGS.cullDistance,
  ...SETTING_SPELLINGS.abilityMode,
];
const CREATED_ABILITY_SYSTEM = /DefaultSubobject\s*<\s*(\w*(?:Abilit|ASC)\w*)/g;

const GRAPH_ADVICE = "Test which actors each client sees, with the graph set as it will ship.";

export const replicationCost: Rule = {
  id: "replication-cost",
  group: "Replicated state",
  checklist: ["replication-chosen"],
  class: {
    mentioning: (project: Project): string[] => [...CLASS_WORDS, ...namesSpelled(project, CREATED_ABILITY_SYSTEM)],
    check: (info: ClassInfo): Violation[] =>
      info.isA("AActor") ? [...abilityModeNotices(info), ...relevancyNotices(info)] : [],
  },
  function: { mentioning: [GRAPH_INSTALLER], check: graphInstalled },
  plainProperty: {
    mentioning: (project: Project): string[] => namesSpelled(project, GRAPH_SWITCH),
    check: graphSwitched,
  },
  replicatedProperty: cosmeticState,
};

function* graphInstalled(fn: FunctionInfo): Iterable<Violation> {
  const binding = callsNamed(fn, GRAPH_INSTALLER).find(
    ({ parent }) => parent?.kind === "call" && /^Bind/.test(parent.name),
  );
  if (!binding) return;
  yield {
    severity: "notice",
    at: binding,
    about: "graph",
    message: `${code(fn.symbol)} installs a replication driver. While a replication graph runs, it decides relevancy, and \`IsNetRelevantFor\` is not asked.`,
    advice: GRAPH_ADVICE,
  };
}

function* graphSwitched(property: Property): Iterable<Violation> {
  const { name, declaration } = property;
  const value = declaration.initialValue;
  if (name.match(GRAPH_SWITCH) === null || (value !== "true" && value !== "false")) return;
  const isOn = (value === "true") !== name.includes("Disable");
  yield {
    severity: "notice",
    at: property,
    about: isOn ? "graph on" : "graph off",
    message: isOn
      ? `${code(name)} switches the replication graph on by default. That changes which actors each client sees.`
      : `${code(name)} switches the replication graph off by default. Unless a config file says otherwise, its routing never runs and is untested.`,
    advice: GRAPH_ADVICE,
  };
}

function* cosmeticState(property: Property): Iterable<Violation> {
  const { name, type } = property;
  const held = type.arguments[0] ?? type;
  if (!COSMETIC_TYPE.test(held.name)) return;
  yield {
    severity: "notice",
    at: property,
    about: "cosmetic",
    message: `${code(name)} replicates a ${code(held.name)}, which is only presentation. The server has to hold it, and compares it on every update.`,
    advice: "Replicate the choice, such as an id or a tag, and let each client pick the asset.",
  };
}
