import { execFile } from "node:child_process";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { extname, join, resolve } from "node:path";
import parseDiff from "parse-diff";
import { nextId } from "./records.ts";

/** Paths to their new content; null deletes. */
export type Files = Record<string, string | Uint8Array | null>;

/** Nothing of the user's own git set-up may change what the stand-in serves. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: process.platform === "win32" ? "NUL" : devNull,
  GIT_NO_LAZY_FETCH: "1",
};

function git(args: string[], input?: Buffer): Promise<string> {
  return new Promise((done, fail) => {
    const child = execFile("git", args, { env: GIT_ENV, maxBuffer: 1 << 28 }, (error, stdout) =>
      error ? fail(error) : done(stdout),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The bare repository behind one of the stand-in's repositories. */
export class GitStore {
  readonly dir: string;

  constructor(dir: string) {
    this.dir = dir;
  }

  private run(args: string[], input?: Buffer): Promise<string> {
    return git(["--git-dir", this.dir, ...args], input);
  }

  async create(): Promise<void> {
    await git(["init", "--quiet", "--bare", "--template=", "--initial-branch=main", this.dir]);
  }

  /** Serves a local repository's objects without copying or changing them. */
  async borrowFrom(folder: string): Promise<void> {
    const source = resolve(folder, (await git(["-C", folder, "rev-parse", "--git-common-dir"])).trim());
    writeFileSync(join(this.dir, "objects/info/alternates"), `${join(source, "objects")}\n`);
    if (existsSync(join(source, "shallow"))) copyFileSync(join(source, "shallow"), join(this.dir, "shallow"));
  }

  async commit(parent: string | undefined, files: Files): Promise<string> {
    const id = nextId();
    const data = (content: string | Uint8Array) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
    const stream = [
      `commit refs/made/${id}\nmark :1\ncommitter Author <author@example.com> ${1_700_000_000 + id} +0000\n`,
      ...data(`Change ${id}`),
      parent ? `from ${parent}\n` : "",
      ...Object.entries(files).flatMap(([path, content]) =>
        content === null
          ? [`D ${JSON.stringify(path)}\n`]
          : [`M 100644 inline ${JSON.stringify(path)}\n`, ...data(content)],
      ),
      "get-mark :1\n",
    ];
    return (await this.run(["fast-import", "--quiet"], Buffer.concat(stream.map((part) => Buffer.from(part))))).trim();
  }

  async setRef(ref: string, commit: string): Promise<void> {
    await this.run(["update-ref", ref, commit]);
  }

  resolve(revision: string): Promise<string | undefined> {
    return this.lineOrNothing(["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
  }

  mergeBase(a: string, b: string): Promise<string | undefined> {
    return this.lineOrNothing(["merge-base", a, b]);
  }

  read(commit: string, path: string): Promise<string> {
    return this.run(["cat-file", "blob", `${commit}:${path}`]);
  }

  async differs(from: string, to: string, path: string): Promise<boolean> {
    return (await this.run(["diff", "--name-only", "--no-renames", from, to, "--", `:(literal)${path}`])) !== "";
  }

  /** The hunks that GitHub shows for one file: none if it is unchanged or binary. */
  async hunks(from: string, to: string, path: string, context = 3): Promise<parseDiff.Chunk[]> {
    // Renames are looked for among files of one kind, so that no asset is read.
    const renames = await this.run([
      "diff",
      "-M",
      "-z",
      "--name-status",
      "--diff-filter=R",
      from,
      to,
      "--",
      `*${extname(path)}`,
    ]);
    const fields = renames.split("\0");
    const at = fields.findIndex((field, index) => index % 3 === 2 && field === path);
    const paths = [path, ...(at > 0 ? fields.slice(at - 1, at) : [])].map((name) => `:(literal)${name}`);
    return parseDiff(await this.run(["diff", "-M", `-U${context}`, from, to, "--", ...paths]))[0]?.chunks ?? [];
  }

  private lineOrNothing(args: string[]): Promise<string | undefined> {
    return this.run(args).then(
      (output) => output.trim(),
      () => undefined,
    );
  }
}
