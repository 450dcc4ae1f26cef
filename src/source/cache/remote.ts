import { setTimeout as sleep } from "node:timers/promises";
import { ReviewError } from "../../support/errors.ts";
import { GitError, gitText } from "../git.ts";

export interface Remote {
  readonly url: string;
  /** Asked before each fetch. `wasRefused` says that the host turned down the last token that it gave. */
  readonly token?: (wasRefused: boolean) => Promise<string>;
}

interface Contact {
  readonly remote: Remote;
  /** In `Date.now()` time. */
  readonly deadline: number;
  readonly stallSeconds: number;
  readonly retryDelaysMs?: readonly number[];
  readonly signal?: AbortSignal;
}

export interface FetchRequest extends Contact {
  readonly gitDir: string;
  readonly options: readonly string[];
  /** Refspecs or object ids. */
  readonly wants: readonly string[];
}

interface Command {
  readonly args: readonly string[];
  readonly config: GitConfig;
  readonly input?: string;
}

type GitConfig = readonly (readonly [key: string, value: string])[];

const RETRY_DELAYS_MS = [250, 1000, 2500];
/** A failure that took this long is not tried again, so that the check hears of it in good time. */
const SLOW_FAILURE_MS = 10_000;
const LIST_TIMEOUT_MS = 20_000;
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

/** One `git fetch` without blobs, but for those named. */
export async function fetchObjects(request: FetchRequest): Promise<void> {
  const { gitDir, options, wants } = request;
  const quiet = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"];
  await runOnRemote(request, {
    args: ["--git-dir", gitDir, "fetch", ...quiet, ...options, "--filter=blob:none", "--stdin", "origin"],
    input: `${wants.join("\n")}\n`,
    config: [
      ...PARTIAL_CLONE,
      ["remote.origin.url", request.remote.url],
      // Without `--depth` only blobs are wanted, and the commits that we have say nothing about those.
      ["fetch.negotiationAlgorithm", options.includes("--depth=1") ? "consecutive" : "noop"],
      ["core.hooksPath", `${gitDir}/no-hooks`],
    ],
  });
}

export async function listBranches(remote: Remote): Promise<{ name: string; commit: string }[]> {
  const contact = { remote, deadline: Date.now() + LIST_TIMEOUT_MS, stallSeconds: LIST_TIMEOUT_MS / 1000 };
  const listing = await runOnRemote(contact, { args: ["ls-remote", "--heads", remote.url], config: [] });
  return [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", name = ""]) => ({ name, commit }));
}

/** Tries again after a fault that may pass. */
async function runOnRemote(contact: Contact, command: Command): Promise<string> {
  const { remote, deadline, signal, retryDelaysMs = RETRY_DELAYS_MS } = contact;
  const startedAt = Date.now();
  let wasRefused = false;
  for (let attempt = 0; ; attempt++) {
    const config = [...command.config, ...transportConfig(contact, await remote.token?.(wasRefused))];
    try {
      return await gitText(command.args, {
        env: { ...configEnv(config), GIT_ASKPASS: undefined, SSH_ASKPASS: undefined, GIT_TRACE_REDACT: undefined },
        input: command.input,
        timeoutMs: Math.max(Math.ceil((deadline - Date.now()) / 1000), 1) * 1000,
        signal,
      });
    } catch (error) {
      if (!(error instanceof GitError) || signal?.aborted) throw error;
      wasRefused = REFUSED.test(error.stderr);
      const delay = retryDelaysMs[attempt];
      // A 403 is not final: to git, a passing rate limit looks just like a missing permission.
      const isFinal = Date.now() >= deadline || MOVED.test(error.stderr) || GONE.test(error.stderr);
      if (delay === undefined || isFinal || Date.now() - startedAt > SLOW_FAILURE_MS) {
        throw new ReviewError(`Could not fetch the source from ${new URL(remote.url).host}: ${causeOf(error)}`);
      }
      await sleep(delay);
    }
  }
}

function transportConfig({ remote, stallSeconds }: Contact, token: string | undefined): GitConfig {
  return [
    ["protocol.version", "2"],
    ["credential.helper", ""],
    ["core.askPass", ""],
    // Git would send our header on to wherever a redirect points.
    [`http.${remote.url}.followRedirects`, "false"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(stallSeconds)],
    ...(token === undefined ? [] : authorization(remote.url, token)),
  ];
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
  if (FORBIDDEN.test(error.stderr))
    return "it denied access. The Contents read permission may be missing, or a rate limit reached.";
  if (MOVED.test(error.stderr)) return "it answered with a redirect, which is never followed.";
  if (GONE.test(error.stderr)) return "it no longer has a commit of this change, as after a force push.";
  return error.message.replace(/^git \S+ failed: (unable to access '.*?': )?/, "");
}
