import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, ReviewError } from "../support/errors.ts";
import { GitError, gitText, inRepository } from "./git.ts";

export interface LocalRepository {
  /** The top of the work tree, or the bare repository. */
  readonly root: string;
  /** Where the folder that was asked for lies below the root: empty, or ending in a slash. */
  readonly folder: string;
  readonly hasWorkTree: boolean;
}

export class NotARepositoryError extends ReviewError {
  override readonly name: string = "NotARepositoryError";
}

/** Where a remote names no default branch, the first of these that exists. */
const USUAL_DEFAULT_BRANCHES = ["main", "master", "trunk", "develop"];

function checkFolder(dir: string): void {
  let isFolder: boolean;
  try {
    isFolder = statSync(dir).isDirectory();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ReviewError(
      code === "ENOENT" ? `The folder ${dir} does not exist.` : `Cannot open ${dir}: ${messageOf(error)}`,
    );
  }
  if (!isFolder) throw new ReviewError(`${dir} is a file. Give the folder that holds the code.`);
}

export async function openRepository(dir: string): Promise<LocalRepository> {
  checkFolder(dir);
  try {
    // Outside a work tree git prints fewer lines, and the second is then the repository itself.
    const args = ["rev-parse", "--is-inside-work-tree", "--absolute-git-dir", "--show-prefix"];
    const [isInWorkTree, gitDir = dir, folder = ""] = (await gitText(args, { cwd: dir })).split(/\r?\n/);
    if (isInWorkTree !== "true") return { root: resolve(gitDir), folder: "", hasWorkTree: false };
    const root = folder === "" ? dir : await gitText(["rev-parse", "--show-toplevel"], { cwd: dir });
    return { root: resolve(root), folder, hasWorkTree: true };
  } catch (error) {
    const stderr = error instanceof GitError ? error.stderr : "";
    if (stderr.includes("cannot use bare repository") && existsSync(join(dir, "HEAD"))) {
      return { root: resolve(dir), folder: "", hasWorkTree: false };
    }
    const trust = /git config .*safe\.directory.*/.exec(stderr)?.[0];
    if (trust) throw new ReviewError(`Git refuses a repository that another user owns. If you trust it, run: ${trust}`);
    if (!stderr.includes("not a git repository (or any")) throw error;
    throw new NotARepositoryError(
      `${resolve(dir)} is not in a git repository. \`ue-authority scan\` works without one.`,
    );
  }
}

/** The commit id of each revision, all from one git process. */
export async function resolveCommits(root: string, revisions: readonly string[]): Promise<string[]> {
  const ids = await lookUpCommits(root, revisions);
  const unknown = revisions.find((_, index) => ids[index] === undefined);
  if (unknown === undefined) return ids.flatMap((id) => id ?? []);
  if (unknown === "HEAD") throw new ReviewError("The current branch has no commits yet.");
  const advice = (await isShallow(root)) ? ` ${SHALLOW_ADVICE}` : "";
  throw new ReviewError(`The revision ${JSON.stringify(unknown)} names no commit in ${resolve(root)}.${advice}`);
}

const SHALLOW_ADVICE = "This is a shallow clone: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";

export async function findMergeBase(root: string, base: string, head: string): Promise<string> {
  const id = await gitText(["merge-base", "--end-of-options", base, head], { ...inRepository(root), okStatuses: [1] });
  if (id !== "") return id;
  const advice = (await isShallow(root)) ? SHALLOW_ADVICE : "Give a `--base` from the same history.";
  throw new ReviewError(`The base and the head have no commit in common. ${advice}`);
}

/** The branch that a pull request would go to. Asks no remote. */
export async function findDefaultBranch(root: string): Promise<string> {
  const args = ["for-each-ref", "--format=%(refname) %(symref)", "refs/remotes", "refs/heads"];
  const lines = (await gitText(args, inRepository(root))).split(/\r?\n/).map((line) => line.split(" "));
  const targets = new Map(lines.map(([name = "", target]) => [name, target || name]));
  const remotes = new Set([
    "origin",
    ...[...targets.keys()].flatMap((name) => /^refs\/remotes\/([^/]+)/.exec(name)?.[1] ?? []),
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) =>
      ["HEAD", ...USUAL_DEFAULT_BRANCHES].map((name) => `refs/remotes/${remote}/${name}`),
    ),
    ...USUAL_DEFAULT_BRANCHES.map((name) => `refs/heads/${name}`),
  ];
  const found = candidates.map((name) => targets.get(name)).find((target) => target !== undefined);
  if (found) return found;
  const advice = (await isShallow(root)) ? ` ${SHALLOW_ADVICE}` : "";
  throw new ReviewError(`Cannot tell which branch is the default. Name it with \`--base\`.${advice}`);
}

/** False for a folder that merely lies inside some other project's work tree. */
export async function tracksAnythingIn({ root, folder }: LocalRepository): Promise<boolean> {
  return (await gitText(["ls-files", "--", `:(literal)${folder}`], inRepository(root))) !== "";
}

async function lookUpCommits(root: string, revisions: readonly string[]): Promise<(string | undefined)[]> {
  const input = revisions.map((revision) => `${revision.replace(/[\r\n]/g, " ")}^{commit}\n`).join("");
  const output = await gitText(["cat-file", "--batch-check=%(objectname)"], { ...inRepository(root), input });
  return output.split(/\r?\n/).map((line) => (/^[0-9a-f]+$/.test(line) ? line : undefined));
}

async function isShallow(root: string): Promise<boolean> {
  return (await gitText(["rev-parse", "--is-shallow-repository"], inRepository(root))) === "true";
}
