export type Permissions = Partial<Record<string, "read" | "write">>;

export interface Installation {
  id: number;
  account: string;
  /** Tokens minted after a change carry the change. */
  permissions: Permissions;
}

export interface Token {
  installationId: number;
  /** Who its writes are by. */
  login: string;
  permissions: Permissions;
  expiresAt: number;
}

export interface Comment {
  id: number;
  reviewId: number;
  author: string;
  body: string;
  path: string;
  side: "LEFT" | "RIGHT";
  /** Undefined once the comment is outdated. */
  line: number | undefined;
  startLine: number | undefined;
  originalLine: number;
  commit: string;
  originalCommit: string;
  replyTo?: number;
  /** On the whole file. GitHub then gives its line as 1. */
  isOnFile?: boolean;
  /** How often its body was replaced. */
  edits: number;
}

export interface Review {
  id: number;
  author: string;
  body: string;
  commit: string;
  state: "COMMENTED" | "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED" | "PENDING";
}

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  annotation_level: string;
  title?: string;
  message: string;
}

export interface CheckRun {
  id: number;
  appId: number;
  name: string;
  head: string;
  externalId: string;
  status: string;
  conclusion: string | null;
  title: string | null;
  summary: string | null;
  text: string | null;
  annotations: Annotation[];
}

export interface LoggedRequest {
  /** The OpenAPI operation id, `git` for git's own requests, or `unknown`. */
  operation: string;
  method: string;
  path: string;
  /** `OWNER/REPO`, or empty. */
  repository: string;
  body: unknown;
  /** 0 while unanswered, and for a dropped connection. */
  status: number;
  at: number;
}

/** What GitHub answers instead of doing what was asked. */
export class Refusal extends Error {
  readonly status: number;
  readonly errors: string[] | undefined;

  constructor(status: number, message: string, errors?: string[]) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

export function invalid(reason: string): Refusal {
  return new Refusal(422, "Unprocessable Entity", [reason]);
}

let lastId = 1000;

export function nextId(): number {
  return ++lastId;
}
