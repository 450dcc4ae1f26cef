import type { Files } from "./git-store.ts";
import { type CheckRun, type Comment, found, nextId, type Review } from "./records.ts";
import type { Repository } from "./repository.ts";
import { commentJson, commitJson, pullJson, reviewJson } from "./resources.ts";
import type { Delivery } from "./webhooks.ts";

export interface PullOptions {
  /** Committed on top of the base branch, unless `head` names a commit. */
  files?: Files;
  head?: string;
  base?: string;
  title?: string;
  body?: string | null;
  author?: string;
  draft?: boolean;
  /** The owner of the fork that the head is in. */
  fork?: string;
}

/** A pull request, and what people do to one. Each deed sends its webhook, and resolves once that is answered. */
export class Pull {
  readonly id = nextId();
  readonly repository: Repository;
  readonly number: number;
  readonly title: string;
  readonly author: string;
  readonly branch: string;
  readonly forkOwner: string | undefined;
  readonly comments: Comment[] = [];
  readonly reviews: Review[] = [];
  state: "open" | "closed" = "open";
  isDraft: boolean;
  body: string | null;
  head: string;
  base: string;
  /** GitHub's `base.sha`, which does not follow the base branch. */
  staleBaseTip: string;
  /** Orders pull requests by their last activity. */
  updated = nextId();

  constructor(repository: Repository, number: number, baseTip: string, head: string, options: PullOptions) {
    this.repository = repository;
    this.number = number;
    this.title = options.title ?? `Change ${number}`;
    this.author = options.author ?? options.fork ?? "author";
    this.branch = `topic/${number}`;
    this.forkOwner = options.fork;
    this.isDraft = options.draft ?? false;
    this.body = options.body ?? null;
    this.head = head;
    this.base = options.base ?? "main";
    this.staleBaseTip = baseTip;
  }

  /** The check that GitHub goes by for the present head. */
  get check(): CheckRun | undefined {
    return this.repository.checksOn(this.head).at(-1);
  }

  async mergeBase(head = this.head): Promise<string> {
    return found(await this.repository.git.mergeBase(`refs/heads/${this.base}`, head));
  }

  async open(): Promise<Delivery> {
    await this.setRefs(this.head);
    return this.emit("opened");
  }

  async push(files: Files): Promise<Delivery> {
    return this.moveTo(await this.repository.git.commit(this.head, files));
  }

  /** Replaces the branch with one commit on the present tip of the base. */
  async forcePush(files: Files): Promise<Delivery> {
    return this.moveTo(await this.repository.git.commit(await this.repository.tip(this.base), files));
  }

  async moveTo(after: string): Promise<Delivery> {
    const before = this.head;
    await this.setRefs(after);
    for (const comment of this.comments) await this.carry(comment, after);
    this.head = after;
    return this.emit("synchronize", { before, after });
  }

  async retarget(base: string): Promise<Delivery> {
    const changes = { base: { ref: { from: this.base }, sha: { from: this.staleBaseTip } } };
    this.staleBaseTip = await this.repository.tip(base);
    this.base = base;
    return this.emit("edited", { changes });
  }

  markReady(): Promise<Delivery> {
    this.isDraft = false;
    return this.emit("ready_for_review");
  }

  close(): Promise<Delivery> {
    this.state = "closed";
    return this.emit("closed");
  }

  reopen(): Promise<Delivery> {
    this.state = "open";
    return this.emit("reopened");
  }

  edit(body: string | null, sender = this.author): Promise<Delivery> {
    const changes = { body: { from: this.body ?? "" } };
    this.body = body;
    return this.emit("edited", { changes }, sender);
  }

  /** Ticks the boxes whose line holds `text`, by default all. Like a browser, it saves with CRLF. */
  tick(text = ""): Promise<Delivery> {
    return this.setBoxes(text, "[ ]", "[x]");
  }

  untick(text = ""): Promise<Delivery> {
    return this.setBoxes(text, "[x]", "[ ]");
  }

  approve(author = "maintainer"): Promise<Review> {
    return this.submitReview(author, "APPROVED");
  }

  async submitReview(author: string, state: Review["state"]): Promise<Review> {
    const review = { id: nextId(), author, body: "", commit: this.head, state };
    this.reviews.push(review);
    await this.emitReview("submitted", review, author);
    return review;
  }

  dismiss(review: Review): Promise<Delivery> {
    review.state = "DISMISSED";
    return this.emitReview("dismissed", review, "maintainer");
  }

  reply(to: Comment, body: string, author = this.author): Comment {
    return this.addComment({ ...to, body, author, replyTo: to.id });
  }

  /** As `reply`, with its webhook. */
  async sendReply(to: Comment, body: string, author = "maintainer"): Promise<Comment> {
    const comment = this.reply(to, body, author);
    await this.emitComment("created", comment);
    return comment;
  }

  editComment(comment: Comment, body: string): Promise<Delivery> {
    const changes = { body: { from: comment.body } };
    comment.body = body;
    return this.emitComment("edited", comment, { changes });
  }

  deleteComment(comment: Comment, sender = comment.author): Promise<Delivery> {
    this.comments.splice(this.comments.indexOf(comment), 1);
    return this.emitComment("deleted", comment, {}, sender);
  }

  /** Starts a thread of someone else's. */
  comment(path: string, line: number, body: string, author = "maintainer"): Comment {
    const place = { path, line, side: "RIGHT", startLine: undefined, originalLine: line } as const;
    return this.addComment({ ...place, body, author, commit: this.head, originalCommit: this.head });
  }

  rerun(what: "check_run" | "check_suite" = "check_run"): Promise<Delivery> {
    return this.repository.rerun(this.head, what);
  }

  /** Puts the pull request in the merge queue, as its files squashed onto the base. */
  async enqueue(files: Files): Promise<{ head: string; base: string; queuedPull: number }> {
    const { git } = this.repository;
    const base = await this.repository.tip(this.base);
    const head = await git.commit(base, files);
    const headRef = `refs/heads/gh-readonly-queue/${this.base}/pr-${this.number}-${base}`;
    await git.setRef(headRef, head);
    const group = {
      head_sha: head,
      head_ref: headRef,
      head_commit: commitJson(head),
      base_sha: base,
      base_ref: `refs/heads/${this.base}`,
    };
    await this.repository.emit("merge_group", { action: "checks_requested", merge_group: group }, "maintainer");
    return { head, base, queuedPull: this.number };
  }

  /** A lone comment gets a review of its own, with no text. */
  addComment(comment: Omit<Comment, "id" | "reviewId" | "edits">): Comment {
    const review = { id: nextId(), author: comment.author, body: "", commit: this.head, state: "COMMENTED" } as const;
    const added = { ...comment, id: nextId(), reviewId: review.id, edits: 0 };
    this.reviews.push(review);
    this.comments.push(added);
    this.updated = nextId();
    return added;
  }

  private setBoxes(text: string, from: string, to: string): Promise<Delivery> {
    const lines = (this.body ?? "").split(/\r?\n/);
    const isWanted = (line: string) => line.trimStart().startsWith(`- ${from}`) && line.includes(text);
    if (!lines.some(isWanted)) throw new Error(`The description has no ${from} box for "${text}".`);
    return this.edit(lines.map((line) => (isWanted(line) ? line.replace(from, to) : line)).join("\r\n"));
  }

  private async setRefs(head: string): Promise<void> {
    await this.repository.git.setRef(`refs/pull/${this.number}/head`, head);
    if (!this.forkOwner) await this.repository.setBranch(this.branch, head);
  }

  /** A comment follows its lines through a push, and is outdated once one of them is edited. */
  private async carry(comment: Comment, head: string): Promise<void> {
    const { line, startLine = line, side, path } = comment;
    if (line === undefined || startLine === undefined || comment.isOnFile) return;
    const { git } = this.repository;
    const hunks = side === "RIGHT" ? await git.hunks(comment.commit, head, path, 0) : [];
    const isEdited = hunks.some(
      (hunk) => hunk.oldLines > 0 && hunk.oldStart <= line && hunk.oldStart + hunk.oldLines > startLine,
    );
    const shifted = (at: number) =>
      hunks.filter(({ oldStart }) => oldStart < at).reduce((sum, hunk) => sum + hunk.newLines - hunk.oldLines, at);
    comment.line = isEdited ? undefined : shifted(line);
    comment.startLine = isEdited || comment.startLine === undefined ? undefined : shifted(startLine);
    if (!isEdited) comment.commit = head;
  }

  private emitComment(
    action: string,
    comment: Comment,
    extra: object = {},
    sender = comment.author,
  ): Promise<Delivery> {
    const payload = { action, comment: commentJson(comment), pull_request: pullJson(this, "pull-request-simple") };
    return this.repository.emit("pull_request_review_comment", { ...payload, ...extra }, sender);
  }

  private emitReview(action: string, review: Review, sender: string): Promise<Delivery> {
    const payload = { action, review: { ...reviewJson(review), state: review.state.toLowerCase() } };
    return this.repository.emit(
      "pull_request_review",
      { ...payload, pull_request: pullJson(this, "pull-request-simple") },
      sender,
    );
  }

  private emit(action: string, extra: object = {}, sender = this.author): Promise<Delivery> {
    this.updated = nextId();
    return this.repository.emit(
      "pull_request",
      { action, number: this.number, pull_request: pullJson(this), ...extra },
      sender,
    );
  }
}
