import { setFlagsFromString } from "node:v8";

/** For a process that analyses once and exits. Inlining costs the compiler more than it saves in a few seconds. */
export function tuneForShortRun(): void {
  setFlagsFromString("--no-turbo-inlining");
}
