import { setTimeout as sleep } from "node:timers/promises";
import { ReviewError } from "../../support/errors.ts";
import { GitError, runGit } from "../git.ts";

export interface Remote {
  readonly url: string;
  /** Asked before each fetch. `wasRefused` says that the host turned down the last token that it gave. */
  readonly token?: (wasRefused: boolean) => Promise<string>;
}

export interface FetchRequest {
  readonly gitDir: string;
  readonly remote: Remote;
  readonly options: readonly string[];
  /** Refspecs or object ids. */
  readonly wants: readonly string[];
  /** In `Date.now()` time. */
  readonly deadline: number;
  readonly stallSeconds: number;
  readonly signal: AbortSignal | undefined;
}

type GitConfig = readonly (readonly [key: string, value: string])[];

const RETRY_DELAYS_MS = [250, 1000, 2500];
/** A failure that took this long is not tried again, so that the check hears of it in good time. */
const SLOW_FAILURE_MS = 10_000;
const REFUSED = /Authentication failed|could not read Username|returned error: 401/;
const FORBIDDEN = /returned error: 40[34]|repository .* not found/i;
const MOVED = /returned error: 30\d/;
const GONE = /not our ref|unadvertised object|couldn't find remote ref/;

/** Never stored in the repository: to any other command it has no remote, so nothing can be fetched lazily. */
export const PARTIAL_CLONE: GitConfig = [
  ["remote.origin.promisor", "true"],
  ["remote.origin.partialCloneFilter", "blob:none"],
];

/** Settings for one git command, after any that the environment already holds. */
export function configEnv(config: GitConfig): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = { GIT_CONFIG_COUNT: String(first + config.length) };
  config.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  });
  return env;
}

/** One `git fetch` without blobs (but for those named), tried again after a fault that may pass. */
export async function fetchObjects(request: FetchRequest): Promise<void> {
  const startedAt = Date.now();
  let wasRefused = false;
  for (let attempt = 0; ; attempt++) {
    const token = await request.remote.token?.(wasRefused);
    try {
      return await fetchOnce(request, token);
    } catch (error) {
      if (!(error instanceof GitError) || request.signal?.aborted) throw error;
      wasRefused = REFUSED.test(error.stderr);
      const delay = RETRY_DELAYS_MS[attempt];
      const isFinal = error.status === null || [FORBIDDEN, MOVED, GONE].some((cause) => cause.test(error.stderr));
      if (delay === undefined || isFinal || Date.now() - startedAt > SLOW_FAILURE_MS) {
        throw new ReviewError(`Could not fetch the source from ${new URL(request.remote.url).host}: ${causeOf(error)}`);
      }
      await sleep(delay);
    }
  }
}

async function fetchOnce(request: FetchRequest, token: string | undefined): Promise<void> {
  const { gitDir, remote, options, wants, deadline, stallSeconds, signal } = request;
  const config: GitConfig = [
    ...PARTIAL_CLONE,
    ["remote.origin.url", remote.url],
    ["protocol.version", "2"],
    // Without `--depth` only blobs are wanted, and the commits that we have say nothing about those.
    ["fetch.negotiationAlgorithm", options.includes("--depth=1") ? "consecutive" : "noop"],
    ["credential.helper", ""],
    ["core.askPass", ""],
    ["core.hooksPath", `${gitDir}/no-hooks`],
    // Git would send our header on to wherever a redirect points.
    [`http.${remote.url}.followRedirects`, "false"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(stallSeconds)],
    ...(token === undefined ? [] : authorization(remote.url, token)),
  ];
  const quiet = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"];
  await runGit(["--git-dir", gitDir, "fetch", ...quiet, ...options, "--filter=blob:none", "--stdin", "origin"], {
    env: { ...configEnv(config), GIT_ASKPASS: undefined, SSH_ASKPASS: undefined, GIT_TRACE_REDACT: undefined },
    input: `${wants.join("\n")}\n`,
    timeoutMs: Math.max(Math.ceil((deadline - Date.now()) / 1000), 1) * 1000,
    signal,
  });
}

/** The header is bound to this URL. The empty value first clears any that the machine's own config adds. */
function authorization(url: string, token: string): GitConfig {
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  return [
    [`http.${url}.extraHeader`, ""],
    [`http.${url}.extraHeader`, `Authorization: Basic ${credentials}`],
  ];
}

function causeOf(error: GitError): string {
  if (REFUSED.test(error.stderr)) return "it refused the token.";
  if (FORBIDDEN.test(error.stderr)) return "the repository was not found, or the Contents read permission is missing.";
  if (MOVED.test(error.stderr)) return "it answered with a redirect, which is never followed.";
  if (GONE.test(error.stderr)) return "it no longer has a commit of this change, as after a force push.";
  return error.message.replace(/^git fetch failed: (unable to access '.*?': )?/, "");
}
