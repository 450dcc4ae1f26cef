import { hash } from "node:crypto";
import { join } from "node:path";
import { APP_ID } from "./credentials.ts";
import { type Files, GitStore } from "./git-store.ts";
import { Pull, type PullOptions } from "./pull.ts";
import { type CheckRun, found, type Installation, nextId } from "./records.ts";
import { checkRunJson, checkSuiteJson, repositoryJson, userJson } from "./resources.ts";
import type { StandIn } from "./stand-in.ts";
import type { Delivery } from "./webhooks.ts";

export class Repository {
  readonly id = nextId();
  readonly github: StandIn;
  readonly installation: Installation;
  readonly owner: string;
  readonly name: string;
  readonly fullName: string;
  readonly url: string;
  readonly git: GitStore;
  readonly pulls: Pull[] = [];
  readonly checkRuns: CheckRun[] = [];
  /** By SHA-256. */
  readonly lfsObjects = new Map<string, Uint8Array>();
  /** Anyone else can only read. */
  readonly collaborators = new Map<string, "admin" | "write" | "read">([
    ["author", "write"],
    ["maintainer", "write"],
  ]);

  constructor(github: StandIn, installation: Installation, name: string) {
    this.github = github;
    this.installation = installation;
    this.owner = installation.account;
    this.name = name;
    this.fullName = `${this.owner}/${name}`;
    this.url = `${github.url}/${this.fullName}`;
    this.git = new GitStore(join(github.root, `${this.fullName}.git`));
  }

  /** Stores a file in Git LFS, and gives the pointer to commit in its place. */
  inLfs(bytes: Uint8Array): string {
    const oid = hash("sha256", bytes);
    this.lfsObjects.set(oid, bytes);
    return `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${bytes.length}\n`;
  }

  async tip(branch: string): Promise<string> {
    return found(await this.git.resolve(`refs/heads/${branch}`));
  }

  setBranch(branch: string, commit: string): Promise<void> {
    return this.git.setRef(`refs/heads/${branch}`, commit);
  }

  /** Commits straight to a branch. A new branch starts from main. */
  async commit(branch: string, files: Files): Promise<string> {
    const parent = (await this.git.resolve(`refs/heads/${branch}`)) ?? (await this.git.resolve("refs/heads/main"));
    const commit = await this.git.commit(parent, files);
    await this.setBranch(branch, commit);
    return commit;
  }

  async openPull(options: PullOptions): Promise<Pull> {
    const baseTip = await this.tip(options.base ?? "main");
    const head = options.head ?? (await this.git.commit(baseTip, options.files ?? {}));
    const pull = new Pull(this, this.pulls.length + 1, baseTip, head, options);
    this.pulls.push(pull);
    await pull.open();
    return pull;
  }

  /** The App's check runs on a commit, oldest first. The last is the one that GitHub goes by. */
  checksOn(commit: string): CheckRun[] {
    return this.checkRuns.filter(({ head, appId }) => head === commit && appId === APP_ID);
  }

  /** Presses "Re-run" on a commit's check, or "Re-run all checks" on its suite. */
  rerun(commit: string, what: "check_run" | "check_suite" = "check_run"): Promise<Delivery> {
    const run = checkRunJson(this, found(this.checksOn(commit).at(-1)));
    const suite = checkSuiteJson(run);
    const subject = what === "check_run" ? { ...run, check_suite: suite } : suite;
    return this.emit(what, { action: "rerequested", [what]: subject }, "maintainer");
  }

  emit(event: string, payload: object, sender: string): Promise<Delivery> {
    return this.github.webhooks.emit(event, {
      ...payload,
      repository: repositoryJson(this),
      installation: { id: this.installation.id, node_id: "" },
      sender: userJson(sender),
    });
  }
}
