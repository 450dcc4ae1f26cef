import { execFile } from "node:child_process";
import { resolve } from "node:path";

/** `BUILD_DIR` tests another build than dist. */
export const CLI = resolve(process.env.BUILD_DIR ?? "dist", "cli.js");

export function runCli(args: string[], { cwd = process.cwd(), env = {} } = {}) {
  const options = { cwd, env: { ...process.env, NO_COLOR: "", FORCE_COLOR: "", ...env }, maxBuffer: 1 << 28 };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** The exit code, the JSON report, and each finding as `STATUS RULE PATH:LINE`. */
export async function reportOf(args: string[], options = {}) {
  const { code, stdout, stderr } = await runCli([...args, "--format", "json"], options);
  const report = JSON.parse(stdout);
  return {
    code,
    stderr,
    report,
    found: report.findings.map(({ status, rule, path, line }) => `${status} ${rule} ${path}:${line}`),
  };
}
