import { execFileSync } from "node:child_process";

/** End-to-end tests run the built entry points, so they must not be stale. `SKIP_BUILD=1` suits unit tests. */
export default function buildFirst() {
  if (process.env.SKIP_BUILD) return;
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
