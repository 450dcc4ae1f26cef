import { appendFileSync } from "node:fs";
import { conclusionOf, isFailed, outputOf, type Result } from "../github/result.ts";
import { tuneForShortRun } from "../support/short-run.ts";
import { logLines } from "./commands.ts";
import { readContext } from "./context.ts";
import { review } from "./review.ts";

/** A step's summary holds 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const EXIT = { passed: 0, blocked: 1, notReviewed: 2 } as const;

async function run(): Promise<Result> {
  try {
    return { ...(await review(readContext(process.env))), maxBytes: SUMMARY_BYTES };
  } catch (error) {
    return { error };
  }
}

tuneForShortRun();
// The job is the required check, so it fails unless the last line is reached.
process.exitCode = EXIT.notReviewed;
const result = await run();
const { GITHUB_STEP_SUMMARY, GITHUB_OUTPUT } = process.env;
console.log(logLines(result).join("\n"));
if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, outputOf(result).summary);
if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `conclusion=${conclusionOf(result)}\n`);
if (!isFailed(result)) process.exitCode = conclusionOf(result) === "failure" ? EXIT.blocked : EXIT.passed;
