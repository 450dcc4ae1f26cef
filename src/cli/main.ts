#!/usr/bin/env node
import { messageOf, ReviewError } from "../support/errors.ts";
import { tuneForShortRun } from "../support/short-run.ts";
import { parseArguments } from "./arguments.ts";
import { review, scan } from "./commands/report.ts";
import { EXIT, type ExitCode } from "./exit-codes.ts";
import type { Options } from "./options.ts";
import { say, write } from "./terminal.ts";
import type { CommandName } from "./usage.ts";

/** What `review` and `scan` do not need is imported late: the App's libraries take longer to load than a review runs. */
const HANDLERS: Readonly<Record<CommandName, (options: Options) => Promise<ExitCode>>> = {
  review,
  scan,
  table: async (options) => (await import("./commands/table.ts")).table(options),
  where: async (options) => (await import("./commands/where.ts")).where(options),
  init: async (options) => (await import("./commands/init.ts")).init(options),
  explain: async (options) => (await import("./commands/explain.ts")).explain(options),
  serve: async ({ role = "all" }) => {
    await (await import("../app/serve.ts")).serve({ role });
    return EXIT.passed;
  },
  setup: async ({ url, org, name }) => {
    if (url === undefined) throw new ReviewError("`setup` needs `--url URL`: where GitHub will reach the App.");
    await (await import("../app/setup.ts")).setup({ webhookUrl: url, org, name });
    return EXIT.passed;
  },
};

async function run(args: readonly string[]): Promise<ExitCode> {
  const invocation = parseArguments(args);
  if (invocation.kind === "run") {
    if (invocation.command !== "serve") tuneForShortRun();
    return HANDLERS[invocation.command](invocation.options);
  }
  const isAsked = invocation.kind === "answer";
  await write(isAsked ? process.stdout : process.stderr, invocation.text);
  return isAsked ? EXIT.passed : EXIT.couldNotReview;
}

/** Node would exit 1, which means findings. */
async function fail(error: unknown): Promise<never> {
  try {
    const isExplained = error instanceof ReviewError || (error instanceof Error && "syscall" in error);
    await say(isExplained ? messageOf(error) : `This is a bug in ue-authority: ${messageOf(error)}`);
    if (!isExplained && error instanceof Error) await write(process.stderr, `${error.stack}\n`);
  } finally {
    process.exit(EXIT.couldNotReview);
  }
}

// Each write reports its own failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", fail);
// Holds if the run ends early for want of anything to wait on.
process.exitCode = EXIT.couldNotReview;
run(process.argv.slice(2)).then((code) => process.exit(code), fail);
