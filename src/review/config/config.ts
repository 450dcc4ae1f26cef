import type { Severity } from "../../diagnostic/violation.ts";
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

/** A config file with every default and its preset's policy filled in. */
export interface Config extends Policy {
  readonly preset: Preset;
  /** Only what the file itself sets; a preset's severities depend on the finding, so the engine applies them. */
  readonly rules: RuleSettings;
  readonly overrides: readonly Override[];
  readonly ignore: readonly string[];
  readonly listenServer: boolean;
  readonly lateJoin: boolean;
  /** Whether Blueprint assets are read. */
  readonly blueprints: boolean;
  readonly authorityTable: string;
  /** Functions or macros that are true only with authority, as `Name` or `Class::Name`. */
  readonly guards: readonly string[];
  /** Functions that only the server runs, as `Name` or `Class::Name`. */
  readonly serverOnly: readonly string[];
  readonly pairs: readonly { readonly add: string; readonly remove: readonly string[] }[];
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
  lateJoin: true,
  blueprints: true,
  authorityTable: "AUTHORITY.md",
  guards: [],
  serverOnly: [],
  pairs: [],
};
