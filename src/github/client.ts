import { setTimeout as sleep } from "node:timers/promises";
import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { faultOf, GitHubError, type Purpose } from "./faults.ts";
import { type Attempt, DEFAULT_TIMING, Retrier, type Timing } from "./retry.ts";

/** Probot's own retries would post twice, and its throttle would sleep through a rate limit in a worker. */
export const PROBOT_OCTOKIT_OPTIONS = { retry: { enabled: false }, throttle: { enabled: false } } as const;

export interface ClientOptions {
  /** From @octokit/rest, or Probot's installation client made with `PROBOT_OCTOKIT_OPTIONS`. */
  readonly octokit: Pick<Octokit, "request" | "auth">;
  readonly owner: string;
  readonly repo: string;
  /** Stops the work where it is, and leaves its check unfinished for a later job. */
  readonly signal?: AbortSignal;
  readonly timing?: Partial<Timing>;
}

export interface Endpoint<T> extends Purpose {
  /** Its path is below the repository's. */
  readonly route: `${"GET" | "POST" | "PATCH" | "PUT" | "DELETE"} /${string}`;
  /** Demands only the fields that we cannot do without, since Enterprise Server versions and proxies differ. */
  readonly reply: z.ZodType<T>;
}

type Parameters = Readonly<Record<string, unknown>>;

const PAGE_SIZE = 100;
/** An ordinary review makes no more writes than this, and is not slowed. */
const UNSPACED_WRITES = 6;
const RENEW_TOKEN: Purpose = { deed: "get a new token", permission: "metadata: read" };
const GET_APP: Purpose = { deed: "look up the App's name", permission: "metadata: read" };
const App = z.object({ slug: z.string() });

/** One job's line to one repository. `send` and `sendPaged` try once, so that a step can be retried as a whole. */
export class GitHubClient {
  readonly signal: AbortSignal | undefined;
  readonly timing: Timing;
  readonly #options: ClientOptions;
  readonly #retrier: Retrier;
  #writes = 0;

  constructor(options: ClientOptions) {
    this.signal = options.signal;
    this.#options = options;
    this.timing = { ...DEFAULT_TIMING, ...options.timing };
    const refreshToken = (): Promise<unknown> =>
      this.call(RENEW_TOKEN, () => options.octokit.auth({ type: "installation", refresh: true }));
    this.#retrier = new Retrier({ timing: this.timing, refreshToken, signal: options.signal });
  }

  retrying<T>(attempt: Attempt<T>): Promise<T> {
    return this.#retrier.run(attempt);
  }

  /** The check is worth more tries, even after faults have used up the review's. */
  renewPatience(): void {
    this.#retrier.renewPatience();
  }

  /** For a request that is harmless to repeat. */
  sendRetrying<T>(endpoint: Endpoint<T>, parameters: Parameters): Promise<T> {
    return this.retrying(() => this.send(endpoint, parameters));
  }

  async send<T>(endpoint: Endpoint<T>, parameters: Parameters): Promise<T> {
    return (await this.#exchange(endpoint, parameters)).value;
  }

  async sendPaged<T>(endpoint: Endpoint<T[]>, parameters: Parameters): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; ; page++) {
      const { value, hasMore } = await this.#exchange(endpoint, { ...parameters, per_page: PAGE_SIZE, page });
      items.push(...value);
      if (!hasMore || value.length === 0) return items;
    }
  }

  /** Only an App's client can ask. */
  appSlug(): Promise<string> {
    const { octokit } = this.#options;
    return this.retrying(async () => {
      const { data } = await this.call(GET_APP, (signal) =>
        octokit.request("GET /app", { request: { signal, retries: 0 } }),
      );
      return readReply(App, data, GET_APP).slug;
    });
  }

  /** Bounds any use of Octokit in time, and names its fault. */
  async call<T>(purpose: Purpose, use: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.signal?.throwIfAborted();
    const stopper = new AbortController();
    const stop = (): void => stopper.abort(new Error("timed out"));
    const timer = setTimeout(stop, this.timing.requestTimeoutMs);
    this.signal?.addEventListener("abort", stop);
    // Octokit does not pass the signal on to its own request for a token.
    const stopped = new Promise<never>((_, reject) => {
      stopper.signal.addEventListener("abort", () => reject(stopper.signal.reason));
    });
    try {
      return await Promise.race([use(stopper.signal), stopped]);
    } catch (error) {
      this.signal?.throwIfAborted();
      throw faultOf(error, purpose);
    } finally {
      clearTimeout(timer);
      this.signal?.removeEventListener("abort", stop);
    }
  }

  async #exchange<T>(endpoint: Endpoint<T>, parameters: Parameters): Promise<{ value: T; hasMore: boolean }> {
    const { octokit, owner, repo } = this.#options;
    if (!endpoint.route.startsWith("GET") && ++this.#writes > UNSPACED_WRITES) {
      await sleep(this.timing.writeSpacingMs, undefined, { signal: this.signal });
    }
    const route = endpoint.route.replace(" /", " /repos/{owner}/{repo}/");
    const { data, headers } = await this.call(endpoint, (signal) =>
      octokit.request(route, { owner, repo, ...parameters, request: { signal, retries: 0 } }),
    );
    return { value: readReply(endpoint.reply, data, endpoint), hasMore: /rel="next"/.test(headers.link ?? "") };
  }
}

/** Octokit passes a body that was cut short as a success. */
function readReply<T>(schema: z.ZodType<T>, data: unknown, { deed }: Purpose): T {
  const reply = schema.safeParse(data);
  if (reply.success) return reply.data;
  const field = reply.error.issues[0]?.path.join(".");
  const fault = field ? `had no usable \`${field}\`` : "was garbled";
  throw new GitHubError(`Could not ${deed}: GitHub's answer ${fault}.`, "transient");
}
