import { type DestinationStream, type Logger, pino } from "pino";
import { messageOf, ReviewError } from "../support/errors.ts";

/** GitHub's tokens, and the JSON web tokens that the App signs. */
const CREDENTIAL = /\bgh[a-z]_[\w.-]{8,}|\beyJ[\w-]+\.[\w-]+\.[\w-]+/g;

/** One JSON object a line. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => line.replace(CREDENTIAL, "[redacted]") },
    },
    destination,
  );
}

/** Octokit and ioredis hang whole requests, payloads and passwords on their errors, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  const status = "status" in error ? error.status : undefined;
  const isExpected = error instanceof ReviewError || status !== undefined;
  const cause = typeof error.cause === "string" ? error.cause : undefined;
  return { type: error.name, message: error.message, status, cause, stack: isExpected ? undefined : error.stack };
}
