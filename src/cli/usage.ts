import { InvalidArgumentError, Option } from "commander";
import { ROLES } from "../app/role.ts";
import { FORMATS } from "./options.ts";

export type Example = readonly [args: string, effect: string];

export interface Usage {
  readonly summary: string;
  /** In commander's notation, such as `[DIR]`. */
  readonly operands?: readonly string[];
  readonly flags: readonly Option[];
  readonly examples: readonly Example[];
}

/** A shell variable that is not set leaves the flag empty, or followed by the next one. */
function given(value: string): string {
  if (value === "" || value.startsWith("--")) throw new InvalidArgumentError("It needs a value.");
  return value;
}

function valued(flag: string, help: string): Option {
  return new Option(flag, help).argParser(given);
}

/** PowerShell hands a script `a,b` as `a b`. */
function collectIds(value: string, earlier: readonly string[] = []): string[] {
  const ids = given(value.trim()).split(/[\s,]+/);
  return [...earlier, ...ids];
}

const CONFIG = valued("--config <FILE>", "Use this config in place of .github/ue-authority.yml");
const BLUEPRINTS = new Option("--blueprints", "Also read every Blueprint, from the disk or the local Git LFS store");
const REPORT_FLAGS = [
  new Option("--format <FORMAT>", "The report's form").choices(FORMATS).default("text"),
  CONFIG,
  new Option("--fail-on <LEVEL>", "The least severity that fails").choices(["error", "warning", "notice", "never"]),
  new Option("--min-severity <LEVEL>", "The least severity that is listed").choices(["error", "warning", "notice"]),
  new Option("--rule <ID>", "Run only this rule. Repeat it, or use commas, for several").argParser(collectIds),
  new Option("--no-cache", "Neither read nor write the cache of parsed code"),
];

function actionName(value: string): string {
  if (!/^[\w.-]+(?:\/[\w.-]+)+@[\w./-]+$/.test(value)) throw new InvalidArgumentError("It must be OWNER/REPO@REF.");
  return value;
}

export const COMMANDS = {
  init: {
    summary: "Write a first config from the project's own settings; it overwrites nothing",
    operands: ["[DIR]"],
    flags: [
      new Option("--workflow", "Write the GitHub Actions workflow too"),
      new Option("--action <OWNER/REPO@REF>", "Write the workflow, with this copy of the Action").argParser(actionName),
    ],
    examples: [
      ["init", "Write .github/ue-authority.yml"],
      ["init --action my-studio/ue-authority@main", "Write that and the workflow"],
    ],
  },
  review: {
    summary: "Show what a pull request would get: only what the change introduces",
    operands: ["[DIR]"],
    flags: [
      valued("--base <REV>", "The branch that the change goes to. By default, the default branch"),
      valued("--head <REV>", "The change's last commit. By default, the working tree"),
      ...REPORT_FLAGS,
    ],
    examples: [
      ["review", "Your branch and uncommitted work, against the default branch"],
      ["review --base HEAD", "Only what is not yet committed"],
      ["review --base main --head topic --format sarif", "Two commits, for code scanning"],
    ],
  },
  scan: {
    summary: "Show the findings in a folder, a commit or some files; it needs no git",
    operands: ["[DIR|FILE...]"],
    flags: [valued("--rev <REV>", "Scan this commit. By default, the files on disk"), BLUEPRINTS, ...REPORT_FLAGS],
    examples: [
      ["scan D:/Work/MyGame", "A whole game, such as a Perforce workspace"],
      ["scan Source/MyGame/Hero.cpp", "One file, with the whole project as context"],
      ["scan --min-severity notice", "List the notices too"],
      ["scan --rule multicast-for-state", "One rule at a time"],
      ["scan --format msvc --fail-on never", "Clickable in Visual Studio and Rider"],
    ],
  },
  where: {
    summary: "Say where a function or line runs, or who writes and reads a member",
    operands: ["<NAME|FILE:LINE>", "[DIR]"],
    flags: [
      valued("--rev <REV>", "Ask about this commit. By default, the files on disk"),
      new Option("--format <FORMAT>", "The answer's form").choices(["text", "json"]).default("text"),
      CONFIG,
    ],
    examples: [
      ["where AHero::Fire", "The machines that run it, and the calls that lead there"],
      ["where Hero.cpp:120", "The same for one line, past the guards above it"],
      ["where AHero::Health", "Who writes it, how it travels, and who reads it"],
    ],
  },
  table: {
    summary: "Write or update the authority table, keeping what people wrote in it",
    operands: ["[DIR]"],
    flags: [new Option("--check", "Write nothing, and exit 1 when the table is stale"), BLUEPRINTS, CONFIG],
    examples: [
      ["table", "Write AUTHORITY.md"],
      ["table --check", "Fail when the table no longer matches the code"],
    ],
  },
  explain: {
    summary: "Describe a rule, or list them all",
    operands: ["[RULE]"],
    flags: [CONFIG],
    examples: [["explain missing-removal", "The harm, examples, limits, and when to allow it"]],
  },
  serve: {
    summary: "Run the GitHub App, with settings from the environment or .env",
    flags: [new Option("--role <ROLE>", "Any but all needs REDIS_URL").choices(ROLES).default("all")],
    examples: [
      ["serve", "Take webhooks and review, in one process"],
      ["serve --role worker", "Only review what receivers have queued"],
    ],
  },
  setup: {
    summary: "Register the GitHub App, and write its credentials to .env",
    flags: [
      valued("--url <URL>", "Where GitHub will reach the App. Required"),
      valued("--org <ORG>", "The organisation that will own the App. By default, you"),
      valued("--name <NAME>", "The App's name, which must be unique on its GitHub host"),
    ],
    examples: [["setup --url https://bot.example.com --org my-studio", "Register it for an organisation"]],
  },
} satisfies Record<string, Usage>;

export type CommandName = keyof typeof COMMANDS;
