// The stand-in's records as GitHub's API and webhooks spell them.
import { crc32 } from "node:zlib";
import { APP_ID, APP_PERMISSIONS, APP_SLUG } from "./credentials.ts";
import { padded } from "./openapi/description.ts";
import type { Pull } from "./pull.ts";
import type { CheckRun, Comment, Installation, Review } from "./records.ts";
import type { Repository } from "./repository.ts";

const SOME_TIME = "2025-01-01T00:00:00Z";
const DATES = { created_at: SOME_TIME, updated_at: SOME_TIME };

export function userJson(login: string) {
  return padded("simple-user", {
    login,
    id: crc32(login),
    gravatar_id: "",
    type: login.endsWith("[bot]") ? "Bot" : "User",
  });
}

export function appJson(id = APP_ID) {
  const slug = id === APP_ID ? APP_SLUG : "another-app";
  return padded("integration", {
    id,
    slug,
    name: slug,
    owner: userJson("studio"),
    permissions: APP_PERMISSIONS,
    ...DATES,
  });
}

export function installationJson({ id, account, permissions }: Installation) {
  const app = { app_id: APP_ID, app_slug: APP_SLUG };
  return padded("installation", {
    id,
    // The description demands the fields of both a user and an enterprise.
    account: { ...userJson(account), name: account, slug: account, ...DATES },
    permissions,
    target_type: "Organization",
    ...app,
    ...DATES,
  });
}

export function repositoryJson(repository: Repository, forkOwner?: string) {
  const owner = forkOwner ?? repository.owner;
  const fullName = `${owner}/${repository.name}`;
  return padded("repository", {
    id: forkOwner ? crc32(fullName) : repository.id,
    name: repository.name,
    full_name: fullName,
    owner: userJson(owner),
    private: true,
    fork: forkOwner !== undefined,
    default_branch: "main",
    visibility: "private",
    topics: [],
    has_discussions: false,
    pushed_at: SOME_TIME,
    url: `${repository.github.apiUrl}/repos/${fullName}`,
    html_url: `${repository.github.url}/${fullName}`,
    clone_url: `${repository.github.url}/${fullName}.git`,
    ...DATES,
  });
}

export function pullJson(pull: Pull, schema = "pull-request") {
  const { repository, forkOwner } = pull;
  const end = (ref: string, sha: string, owner?: string) => ({
    ref,
    sha,
    label: `${owner ?? repository.owner}:${ref}`,
    user: userJson(owner ?? repository.owner),
    repo: repositoryJson(repository, owner),
  });
  return padded(schema, {
    id: pull.id,
    number: pull.number,
    url: `${repository.github.apiUrl}/repos/${repository.fullName}/pulls/${pull.number}`,
    html_url: `${repository.url}/pull/${pull.number}`,
    state: pull.state,
    title: pull.title,
    body: pull.body,
    draft: pull.isDraft,
    assignees: [],
    requested_reviewers: [],
    requested_teams: [],
    active_lock_reason: null,
    user: userJson(pull.author),
    head: end(pull.branch, pull.head, forkOwner),
    base: end(pull.base, pull.staleBaseTip),
    ...DATES,
    updated_at: new Date(Date.parse(SOME_TIME) + pull.updated * 1000).toISOString(),
  });
}

export function commentJson(comment: Comment) {
  return padded("pull-request-review-comment", {
    id: comment.id,
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment.replyTo,
    user: userJson(comment.author),
    body: comment.body,
    path: comment.path,
    html_url: `https://github.example/discussion_r${comment.id}`,
    subject_type: comment.isOnFile ? "file" : "line",
    side: comment.side,
    line: comment.line ?? null,
    start_line: comment.startLine ?? null,
    original_line: comment.originalLine,
    commit_id: comment.commit,
    original_commit_id: comment.originalCommit,
    ...DATES,
  });
}

export function reviewJson({ id, author, body, commit, state }: Review) {
  return padded("pull-request-review", {
    id,
    user: userJson(author),
    body,
    commit_id: commit,
    state,
    submitted_at: SOME_TIME,
  });
}

export function commitJson(id: string) {
  const author = { name: "Author", email: "author@example.com" };
  return { id, tree_id: "", message: "Change", timestamp: SOME_TIME, author, committer: author };
}

export function checkSuiteJson(run: ReturnType<typeof checkRunJson>) {
  const { check_suite, app, pull_requests, head_sha } = run;
  const head = { head_sha, head_branch: pull_requests[0]?.head.ref ?? null, head_commit: commitJson(head_sha) };
  const state = { status: "queued", conclusion: null, before: null, after: head_sha, latest_check_runs_count: 1 };
  return { ...check_suite, node_id: "", url: "", check_runs_url: "", app, pull_requests, ...head, ...state, ...DATES };
}

export function checkRunJson(repository: Repository, run: CheckRun) {
  const end = (ref: string, sha: string) => ({ ref, sha, repo: { id: repository.id, name: repository.name, url: "" } });
  // GitHub does not tie a check to a fork's pull request.
  const pulls = repository.pulls.filter(
    ({ head, state, forkOwner }) => head === run.head && state === "open" && !forkOwner,
  );
  return padded("check-run", {
    id: run.id,
    name: run.name,
    head_sha: run.head,
    external_id: run.externalId,
    status: run.status,
    conclusion: run.conclusion,
    html_url: `${repository.url}/runs/${run.id}`,
    details_url: repository.url,
    started_at: SOME_TIME,
    completed_at: run.conclusion ? SOME_TIME : null,
    app: appJson(run.appId),
    check_suite: { id: crc32(run.head) },
    output: { title: run.title, summary: run.summary, text: run.text, annotations_count: run.annotations.length },
    pull_requests: pulls.map(({ id, number, branch, head, base, staleBaseTip }) => ({
      id,
      number,
      url: "",
      head: end(branch, head),
      base: end(base, staleBaseTip),
    })),
  });
}
