import { ROLES } from "../app/role.ts";

export const FORMATS = ["text", "json", "markdown", "sarif", "msvc"] as const;
const FAIL_ON_LEVELS = ["error", "warning", "notice", "never"] as const;

export interface Flag {
  /** The value's name in the help; a flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly help: string;
}

export const FLAGS = {
  base: { value: "REV", help: "The branch that the change goes to. By default, the default branch" },
  head: { value: "REV", help: "The change's last commit. By default, the working tree" },
  rev: { value: "REV", help: "Scan this commit. By default, the files on disk" },
  format: { value: "FORMAT", choices: FORMATS, help: "By default, text" },
  config: { value: "FILE", help: "Use this config in place of .github/ue-authority.yml" },
  "fail-on": { value: "LEVEL", choices: FAIL_ON_LEVELS, help: "The least severity that fails" },
  rule: { value: "ID", help: "Run only this rule. Repeat it, or use commas, for several" },
  check: { help: "Write nothing, and exit 1 when the table is stale" },
  role: { value: "ROLE", choices: ROLES, help: "By default, all; the others need REDIS_URL" },
  url: { value: "URL", help: "Where GitHub will reach the App. Required" },
  org: { value: "ORG", help: "The organisation that will own the App. By default, you" },
  name: { value: "NAME", help: "The App's name, which must be unique on its GitHub host" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export interface Command {
  readonly summary: string;
  /** The one operand that it may take. */
  readonly operand?: "DIR" | "RULE";
  readonly flags: readonly FlagName[];
  /** Arguments, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
}

const REPORT_FLAGS = ["format", "config", "fail-on", "rule"] as const;

export const COMMANDS = {
  review: {
    summary: "Show what a pull request would get: only what the change introduces",
    operand: "DIR",
    flags: ["base", "head", ...REPORT_FLAGS],
    examples: [
      ["review", "Your branch and uncommitted work, against the default branch"],
      ["review --base HEAD", "Only what is not yet committed"],
      ["review --base main --head topic --format sarif", "Two commits, for code scanning"],
    ],
  },
  scan: {
    summary: "Show every finding in a folder or a commit; it needs no git",
    operand: "DIR",
    flags: ["rev", ...REPORT_FLAGS],
    examples: [
      ["scan D:/Work/MyGame", "A whole game, such as a Perforce workspace"],
      ["scan --rule multicast-for-state", "One rule at a time"],
      ["scan --format msvc --fail-on never", "Clickable in Visual Studio and Rider"],
    ],
  },
  table: {
    summary: "Write or update the authority table, keeping what people wrote in it",
    operand: "DIR",
    flags: ["check", "config"],
    examples: [
      ["table", "Write AUTHORITY.md"],
      ["table --check", "Fail when the table no longer matches the code"],
    ],
  },
  explain: {
    summary: "Describe a rule, or list them all",
    operand: "RULE",
    flags: [],
    examples: [["explain missing-removal", "The harm, examples, limits, and when to allow it"]],
  },
  serve: {
    summary: "Run the GitHub App, with settings from the environment or .env",
    flags: ["role"],
    examples: [
      ["serve", "Take webhooks and review, in one process"],
      ["serve --role worker", "Only review what receivers have queued"],
    ],
  },
  setup: {
    summary: "Register the GitHub App, and write its credentials to .env",
    flags: ["url", "org", "name"],
    examples: [["setup --url https://bot.example.com --org my-studio", "Register it for an organisation"]],
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const EXIT = { passed: 0, blocked: 1, couldNotReview: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
