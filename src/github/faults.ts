import { z } from "zod";
import { messageOf, ReviewError } from "../support/errors.ts";

export type FaultKind = "transient" | "bad-token" | "no-permission" | "refused";

/** A request that GitHub did not carry out, or whose answer was lost. */
export class GitHubError extends ReviewError {
  override readonly name: string = "GitHubError";
  readonly kind: FaultKind;
  /** Absent when nothing was answered. */
  readonly status: number | undefined;

  constructor(message: string, kind: FaultKind, status?: number) {
    super(message);
    this.kind = kind;
    this.status = status;
  }
}

/** No request can succeed before `retryAt`, a failed check included, so the work has to be done again then. */
export class RateLimited extends ReviewError {
  override readonly name: string = "RateLimited";
  /** Milliseconds since the epoch. */
  readonly retryAt: number;

  constructor(retryAt: number) {
    super(`GitHub's rate limit is used up until ${new Date(retryAt).toISOString()}.`);
    this.retryAt = retryAt;
  }
}

/** What a request was for, in words that finish "Could not ...". */
export interface Purpose {
  readonly deed: string;
  /** Named when GitHub says that a permission is missing, but not which. */
  readonly permission: string;
}

/** GitHub's advice for a limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;
/** The reset time is in whole seconds, on another machine's clock. */
const RESET_MARGIN_MS = 1000;
const MAX_DETAIL_LENGTH = 300;

const Answered = z.object({
  response: z.object({
    status: z.number(),
    headers: z.record(z.string(), z.coerce.string()),
    data: z.unknown(),
  }),
});
type Answer = z.infer<typeof Answered>["response"];

const Explanation = z.object({
  message: z.string(),
  errors: z.array(z.union([z.string(), z.object({ message: z.string().optional() })])).catch([]),
});

/** Names the cause of whatever Octokit threw. The request is left behind, so that no token travels with the error. */
export function faultOf(error: unknown, { deed, permission }: Purpose): ReviewError {
  if (error instanceof ReviewError) return error;
  const answer = Answered.safeParse(error).data?.response;
  if (!answer) return new GitHubError(`Could not ${deed}: no answer from GitHub (${messageOf(error)}).`, "transient");

  const { status, headers } = answer;
  const detail = detailOf(answer);
  const wait = rateLimitWait(answer, detail);
  if (wait !== undefined) return new RateLimited(Date.now() + wait);
  if (status === 403 && /not accessible by/i.test(detail)) {
    const needed = headers["x-accepted-github-permissions"]?.split(";")[0]?.replaceAll("=", ": ") ?? permission;
    return new GitHubError(`Could not ${deed}: the permission \`${needed}\` is missing.`, "no-permission", status);
  }
  const kind = status === 401 ? "bad-token" : status >= 500 || status === 408 ? "transient" : "refused";
  return new GitHubError(`Could not ${deed}: GitHub answered ${status}${detail && ` (${detail})`}.`, kind, status);
}

/** GitHub understood the request and said no, so sending it again would not help. */
export function isRefusal(error: unknown): error is GitHubError {
  return error instanceof GitHubError && (error.kind === "refused" || error.kind === "no-permission");
}

export function isNotFound(error: unknown): boolean {
  return error instanceof GitHubError && error.status === 404;
}

/** For an answer that the work can do without. */
export function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error: unknown) => {
    if (isRefusal(error)) return undefined;
    throw error;
  });
}

/** For a write to something that a person may have deleted since it was listed. */
export async function unlessGone(write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
}

/** A proxy's HTML error page says nothing that its status does not. */
function detailOf({ data }: Answer): string {
  const { message = "", errors = [] } = Explanation.safeParse(data).data ?? {};
  const parts = [message, ...errors.map((entry) => (typeof entry === "string" ? entry : entry.message))];
  return parts.filter(Boolean).join(": ").replace(/\s+/g, " ").slice(0, MAX_DETAIL_LENGTH);
}

function rateLimitWait({ status, headers }: Answer, detail: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers["x-ratelimit-reset"]) * 1000;
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) {
    const now = Date.parse(headers.date ?? "") || Date.now();
    return Math.max(reset - now, 0) + RESET_MARGIN_MS;
  }
  return status === 429 || /rate limit|abuse detection/i.test(detail) ? UNSTATED_WAIT_MS : undefined;
}
