import { Command, CommanderError } from "commander";
import { ReviewError } from "../support/errors.ts";
import { packageVersion } from "../support/package-files.ts";
import type { Options } from "./options.ts";
import { COMMANDS, type CommandName, type Example, type Usage } from "./usage.ts";

export type Invocation =
  | { readonly kind: "run"; readonly command: CommandName; readonly options: Options }
  /** The help or the version, as asked. */
  | { readonly kind: "answer"; readonly text: string }
  /** The help, for want of a command. */
  | { readonly kind: "misuse"; readonly text: string };

const USAGES = Object.entries<Usage>(COMMANDS) as [CommandName, Usage][];
const EXIT_CODES = "\nExit codes: 0 passed, 1 blocking findings, 2 could not review.";

/** A mistake in the line throws a ReviewError. */
export function parseArguments(args: readonly string[]): Invocation {
  let [answer, complaint] = ["", ""];
  let run: Invocation | undefined;
  const program = new Command("ue-authority")
    .description("Reviews Unreal Engine multiplayer C++ for authority and replication bugs.")
    .configureOutput({
      writeOut: (text) => {
        answer += text;
      },
      writeErr: (text) => {
        complaint += text;
      },
    })
    .exitOverride()
    .version(packageVersion(), "-V")
    .version(packageVersion(), "-v, --version", "Show the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand("help [COMMAND]", "Show a command's options and examples")
    .addHelpText("after", examplesText(USAGES.flatMap(([, { examples }]) => examples.slice(0, 1))) + EXIT_CODES);
  program.options[0]?.hideHelp();

  for (const [name, { summary, operands = [], flags, examples }] of USAGES) {
    const command = program.command([name, ...operands].join(" ")).description(summary);
    for (const flag of flags) command.addOption(flag);
    const isCheck = flags.some(({ long }) => long === "--fail-on");
    command.addHelpText("after", examplesText(examples) + (isCheck ? EXIT_CODES : ""));
    command.action(() => {
      run = { kind: "run", command: name, options: { ...command.opts(), operands: command.args } };
    });
  }

  try {
    program.parse(normalised(args), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Its exit code cannot tell: for `help`, that is whatever the process has set.
    if (answer !== "") return { kind: "answer", text: answer };
    if (error.code !== "commander.help") throw new ReviewError(refusalOf(error));
  }
  return run ?? { kind: "misuse", text: complaint };
}

/** Flags may come before the command, as in `--rev v1 scan`, and `--help` wins over any mistake in them. */
function normalised(args: readonly string[]): string[] {
  const takingValues = USAGES.flatMap(([, { flags }]) => flags.filter(({ required }) => required));
  const at = args.findIndex(
    (arg, index) => !arg.startsWith("-") && !takingValues.some(({ long }) => long === args[index - 1]),
  );
  const command = args[at];
  if (command === undefined) return [...args];
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const wantsHelp = command !== "help" && flags.some((flag) => flag === "-h" || flag === "--help");
  return wantsHelp ? ["help", command] : [command, ...args.toSpliced(at, 1)];
}

function refusalOf({ code, message }: CommanderError): string {
  const cause = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replaceAll("\n", " ");
  return code === "commander.excessArguments" ? `${cause} Put quotes around a path with spaces.` : cause;
}

function examplesText(examples: readonly Example[]): string {
  const lines = examples.map(([args, effect]) => `  ue-authority ${args}\n      ${effect}\n`);
  return `\nExamples:\n${lines.join("")}`;
}
