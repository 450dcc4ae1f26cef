import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ReviewError } from "../support/errors.ts";

export interface GitOptions {
  /** A work tree, or a folder in one. By default, the current folder. */
  readonly cwd?: string;
  /** A bare repository. Git can be set to refuse one that it merely finds itself in. */
  readonly gitDir?: string;
  /** Added to the environment; `undefined` removes a variable. The place for anything secret. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly input?: string | Buffer;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** Exit statuses other than 0 that are an answer, not a failure. */
  readonly okStatuses?: readonly number[];
  /** Takes the output as it comes, in place of the result. What it throws ends the run. */
  readonly onOutput?: (chunk: Buffer) => void;
}

/** Git ran and failed, or was stopped (then `status` is null). */
export class GitError extends ReviewError {
  override readonly name: string = "GitError";
  readonly status: number | null;
  readonly stderr: string;

  constructor(message: string, status: number | null, stderr: string) {
    super(message);
    this.status = status;
    this.stderr = stderr;
  }
}

export class GitMissingError extends ReviewError {
  override readonly name: string = "GitMissingError";
}

const BASE_ENV: NonNullable<GitOptions["env"]> = {
  // Git sets these for its hooks, where they would override the folder that was asked for.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_PREFIX: undefined,
  // These change what our own arguments mean.
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  // Callers recognise some failures by their English wording.
  LC_ALL: "C",
};

const MAX_STDERR_CHARACTERS = 16_384;

/** Points git at a repository, given the top of its work tree or the bare repository itself. */
export function inRepository(root: string): GitOptions {
  return existsSync(join(root, ".git")) ? { cwd: root } : { gitDir: root };
}

/** Runs git without a shell, and gives its standard output. */
export function runGit(args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { cwd, gitDir, env, input, timeoutMs, signal, okStatuses = [], onOutput } = options;
  const command = `git ${subcommandOf(args)}`;
  if (signal?.aborted) return Promise.reject(new GitError(`${command} was cancelled.`, null, ""));

  return new Promise((resolve, reject) => {
    // With -C rather than a working directory, Windows never looks for git.exe in the reviewed folder.
    const child = spawn("git", [...(cwd ? ["-C", cwd] : []), ...(gitDir ? ["--git-dir", gitDir] : []), ...args], {
      env: { ...process.env, ...BASE_ENV, ...env },
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    let stderr = "";
    let stoppedBy: unknown;

    const stop = (cause: unknown): void => {
      stoppedBy ??= cause;
      child.kill();
      // A transport helper can outlive git and hold the pipes open.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const cancel = (): void => stop(new GitError(`${command} was cancelled.`, null, stderr));
    const timeOut = (): void =>
      stop(new GitError(`${command} did not finish in ${(timeoutMs ?? 0) / 1000} s.`, null, stderr));
    const timer = timeoutMs === undefined ? undefined : setTimeout(timeOut, timeoutMs);
    signal?.addEventListener("abort", cancel);

    child.on("error", (error: NodeJS.ErrnoException) => {
      stoppedBy ??=
        error.code === "ENOENT"
          ? new GitMissingError("git was not found. Install it and put it on the PATH.")
          : new GitError(`${command} could not start: ${error.message}`, null, "");
    });
    child.on("close", (status, killedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      if (stoppedBy !== undefined) reject(stoppedBy);
      else if (status === 0 || (status !== null && okStatuses.includes(status))) resolve(Buffer.concat(chunks));
      else
        reject(new GitError(`${command} failed: ${causeIn(stderr) ?? `exit ${status ?? killedBy}`}`, status, stderr));
    });
    child.stdout.on("data", (chunk: Buffer) => {
      try {
        if (onOutput) onOutput(chunk);
        else chunks.push(chunk);
      } catch (error) {
        stop(error);
      }
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-MAX_STDERR_CHARACTERS);
    });
    // Git may exit before it has read its input; its status tells why.
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Runs git for a short answer, such as a commit id: its output as text, less the final line end. */
export async function gitText(args: readonly string[], options: GitOptions = {}): Promise<string> {
  return (await runGit(args, options)).toString("utf8").replace(/\r?\n$/, "");
}

function subcommandOf(args: readonly string[]): string {
  const takesValue = new Set(["-c", "-C", "--git-dir", "--work-tree"]);
  return args.find((arg, index) => !arg.startsWith("-") && !takesValue.has(args[index - 1] ?? "")) ?? args[0] ?? "";
}

function causeIn(stderr: string): string | undefined {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const line = lines.find((candidate) => candidate.startsWith("fatal: ")) ?? lines[0];
  return line?.replace(/^(fatal|error): /, "");
}
