import { execFileSync } from "node:child_process";

/** The newest commits that change C++ and have one parent. */
export function commitsChangingCpp(clone: string, rev: string, count: number, skip = 0): string[] {
  const range = [`--max-count=${count}`, `--skip=${skip}`, "--min-parents=1", "--max-parents=1"];
  const output = execFileSync("git", ["-C", clone, "rev-list", ...range, rev, "--", "*.h", "*.cpp"], {
    encoding: "utf8",
  });
  return output.split("\n").filter(Boolean);
}
