import type { Prose, Severity } from "../../diagnostic/violation.ts";
import type { ProjectSettings } from "../../model/index.ts";
import type { Place } from "../../support/place.ts";
import type { Policy } from "../report.ts";

export const CONFIG_PATH = ".github/ue-authority.yml";
export const CONFIG_PATHS: readonly string[] = [CONFIG_PATH, ".github/ue-authority.yaml"];

export type Preset = "recommended" | "strict" | "coop";

export type RuleSetting = Severity | "off";
export type RuleSettings = Readonly<Partial<Record<string, RuleSetting>>>;

/** Settings for the findings in some files. */
export interface Override {
  readonly paths: readonly string[];
  readonly rules: RuleSettings;
}

/** A rule that a team declares. It has at least one target, and at least one demand. */
export interface HouseRule {
  readonly id: string;
  readonly calls: readonly string[];
  readonly writes: readonly string[];
  readonly onlyOn?: "server" | "local-player";
  readonly onlyFrom?: readonly string[];
  readonly noClientData: boolean;
  readonly severity: Severity;
  readonly message?: Prose;
  readonly advice?: Prose;
}

/** A name of the project's code, and where the config writes it. */
export interface Mention extends Place {
  readonly kind: "function" | "member" | "class or function" | "unread base class" | "file";
  readonly key: string;
  readonly name: string;
}

/** A config file with every default and its preset's policy filled in. */
export interface Config extends Policy, ProjectSettings {
  readonly preset: Preset;
  /** Only what the file itself sets; a preset's severities depend on the finding, so the engine applies them. */
  readonly rules: RuleSettings;
  readonly overrides: readonly Override[];
  readonly ignore: readonly string[];
  /** Whether Blueprint assets are read. */
  readonly blueprints: boolean;
  readonly authorityTable: string;
  readonly houseRules: readonly HouseRule[];
  readonly mentions: readonly Mention[];
}

export const DEFAULT_CONFIG: Config = {
  preset: "recommended",
  failOn: "error",
  checklistEnabled: true,
  checklistRequired: false,
  allowNeedsApproval: false,
  rules: {},
  overrides: [],
  ignore: ["**/ThirdParty/**", "**/Intermediate/**", "**/*.generated.h", "**/*.gen.cpp"],
  listenServer: true,
  statesListenServer: false,
  lateJoin: true,
  blueprints: true,
  authorityTable: "AUTHORITY.md",
  guards: [],
  clientGuards: [],
  localPlayerGuards: [],
  damageFunctions: [],
  baseClasses: {},
  houseRules: [],
  mentions: [],
  serverOnly: [],
  pairs: [],
};
