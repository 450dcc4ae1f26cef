import { COMMANDS, type Command, type CommandName, FLAGS, type Flag } from "./usage.ts";

type Row = readonly [string, string];

const HELP_ROW: Row = ["-h, --help", "Show this help"];
const EXIT_CODES = "Exit codes: 0 passed, 1 blocking findings, 2 could not review.";

export function generalHelp(): string {
  const commands: [string, Command][] = Object.entries(COMMANDS);
  return paragraphs([
    "Reviews Unreal Engine multiplayer C++ for authority and replication bugs.",
    "Usage: ue-authority COMMAND [options]",
    section(
      "Commands",
      commands.map(([name, command]) => [synopsis(name, command), command.summary]),
    ),
    section("Options of review and scan", flagRows([...new Set([...COMMANDS.review.flags, ...COMMANDS.scan.flags])])),
    section("Other options", [
      ["-h, --help", "Show this help, or after a command, its own"],
      ["-v, --version", "Show the version"],
    ]),
    examples([COMMANDS.review, COMMANDS.scan, COMMANDS.explain].map((command) => command.examples[0])),
    EXIT_CODES,
  ]);
}

export function commandHelp(name: CommandName): string {
  const command: Command = COMMANDS[name];
  return paragraphs([
    `${command.summary}.`,
    `Usage: ue-authority ${synopsis(name, command)}${command.flags.length > 0 ? " [options]" : ""}`,
    section("Options", [...flagRows(command.flags), HELP_ROW]),
    examples(command.examples),
    ...(command.flags.includes("fail-on") ? [EXIT_CODES] : []),
  ]);
}

function flagRows(names: Command["flags"]): Row[] {
  return names.map((name) => {
    const { value, choices, help }: Flag = FLAGS[name];
    return [value ? `--${name} ${value}` : `--${name}`, choices ? `${choices.join(" | ")}. ${help}` : help];
  });
}

function synopsis(name: string, { operand }: Command): string {
  return operand ? `${name} [${operand}]` : name;
}

function examples(rows: readonly Row[]): string {
  return section(
    "Examples",
    rows.map(([args, effect]) => [`ue-authority ${args}`, effect]),
  );
}

function section(title: string, rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return [`${title}:`, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)].join("\n");
}

function paragraphs(parts: readonly string[]): string {
  return `${parts.join("\n\n")}\n`;
}
