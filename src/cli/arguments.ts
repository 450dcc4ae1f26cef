import { parseArgs } from "node:util";
import type { Role } from "../app/role.ts";
import { isRuleId, RULE_IDS } from "../review/catalogue.ts";
import type { FailOn } from "../review/report.ts";
import { ReviewError } from "../support/errors.ts";
import { nearestName } from "../support/nearest.ts";
import { COMMANDS, type Command, type CommandName, FLAGS, type Flag, type FlagName, type FORMATS } from "./usage.ts";

export type Format = (typeof FORMATS)[number];

export interface Options {
  readonly operand?: string;
  readonly base?: string;
  readonly head?: string;
  readonly rev?: string;
  readonly format: Format;
  readonly config?: string;
  readonly failOn?: FailOn;
  /** Empty for all of them. */
  readonly rules: readonly string[];
  readonly check: boolean;
  readonly role: Role;
  readonly url?: string;
  readonly org?: string;
  readonly name?: string;
}

export type Invocation =
  | { readonly kind: "help"; readonly command?: CommandName }
  | { readonly kind: "version" }
  | { readonly kind: "run"; readonly command: CommandName; readonly options: Options };

interface GivenFlag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
}

export function parseArguments(args: readonly string[]): Invocation {
  const types = Object.entries<Flag>(FLAGS).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" }]);
  // Not strict, because Node's own messages run to several lines and suggest nothing.
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const flags = tokens.filter((token) => token.kind === "option");
  const has = (...names: string[]): boolean => flags.some(({ name }) => names.includes(name));
  const [first, ...operands] = positionals;

  if (has("version", "v", "V")) return { kind: "version" };
  if (first === "help" || has("help", "h")) {
    const topic = first === "help" ? operands[0] : first;
    return { kind: "help", command: topic === undefined ? undefined : commandNamed(topic) };
  }
  if (first === undefined)
    throw new ReviewError("Name a command, such as `review` or `scan`. See `ue-authority --help`.");

  const command = commandNamed(first);
  for (const flag of flags) checkFlag(flag, command);
  checkOperands(operands, command);
  return { kind: "run", command, options: optionsOf(operands[0], flags) };
}

export function ruleNamed(name: string): string {
  if (isRuleId(name)) return name;
  throw new ReviewError(`Unknown rule \`${name}\`. Did you mean \`${nearestName(name, RULE_IDS)}\`?`);
}

function commandNamed(name: string): CommandName {
  if (Object.hasOwn(COMMANDS, name)) return name as CommandName;
  const nearest = nearestName(name, Object.keys(COMMANDS));
  throw new ReviewError(`Unknown command \`${name}\`. Did you mean \`${nearest}\`? See \`ue-authority --help\`.`);
}

function checkFlag({ name, rawName, value }: GivenFlag, command: CommandName): void {
  const { flags }: Command = COMMANDS[command];
  if (!flags.some((flag) => flag === name)) {
    const isMistyped = !Object.hasOwn(FLAGS, name) && flags.length > 0;
    const hint = isMistyped
      ? `Did you mean \`--${nearestName(name, flags)}\`?`
      : `See \`ue-authority ${command} --help\`.`;
    throw new ReviewError(`\`${command}\` has no option \`${rawName}\`. ${hint}`);
  }
  const flag: Flag = FLAGS[name as FlagName];
  if (!flag.value && value !== undefined) throw new ReviewError(`\`${rawName}\` takes no value.`);
  if (flag.value && (!value || value.startsWith("--")))
    throw new ReviewError(`\`${rawName}\` needs a value: \`${rawName} ${flag.value}\`.`);
  if (value && flag.choices?.includes(value) === false) {
    throw new ReviewError(`\`${rawName}\` must be one of ${flag.choices.join(", ")}, not \`${value}\`.`);
  }
}

function checkOperands(operands: readonly string[], command: CommandName): void {
  const { operand }: Command = COMMANDS[command];
  const surplus = operands[operand ? 1 : 0];
  if (surplus === undefined) return;
  const hint = operand === "DIR" ? "Put quotes around a path with spaces." : `See \`ue-authority ${command} --help\`.`;
  throw new ReviewError(`Unexpected argument \`${surplus}\`. ${hint}`);
}

function optionsOf(operand: string | undefined, flags: readonly GivenFlag[]): Options {
  const all = (wanted: FlagName): string[] =>
    flags.filter(({ name }) => name === wanted).map(({ value }) => value ?? "");
  const last = (wanted: FlagName): string | undefined => all(wanted).at(-1);
  const choice = <Choice extends string>(wanted: FlagName, choices: readonly Choice[]): Choice | undefined =>
    choices.find((candidate) => candidate === last(wanted));
  return {
    operand,
    base: last("base"),
    head: last("head"),
    rev: last("rev"),
    format: choice("format", FLAGS.format.choices) ?? "text",
    config: last("config"),
    failOn: choice("fail-on", FLAGS["fail-on"].choices),
    // PowerShell hands a script `a,b` as `a b`.
    rules: all("rule").flatMap((value) =>
      value
        .trim()
        .split(/[\s,]+/)
        .map(ruleNamed),
    ),
    check: all("check").length > 0,
    role: choice("role", FLAGS.role.choices) ?? "all",
    url: last("url"),
    org: last("org"),
    name: last("name"),
  };
}
