import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { messageOf, ReviewError } from "../support/errors.ts";

/** In the working folder, where Probot apps keep their settings. */
export const ENV_FILE = ".env";

export function readEnvFile(path: string = ENV_FILE): NodeJS.ProcessEnv {
  try {
    return parseEnv(readFileSync(path, "utf8")) as NodeJS.ProcessEnv;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw new ReviewError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}
