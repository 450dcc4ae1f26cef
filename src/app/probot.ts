import type { Logger } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { PROBOT_OCTOKIT_OPTIONS } from "../github/client.ts";
import { DEFAULT_TIMING } from "../github/retry.ts";
import { ReviewError } from "../support/errors.ts";
import type { Settings } from "./settings.ts";

/** Made with a function, because Probot's own options would override plain defaults. */
const Octokit = ProbotOctokit.defaults((options: { auth?: { request?: unknown } }) => {
  // Probot's client for tokens knows no base URL, and would ask github.com even on Enterprise Server.
  const { request: _, ...auth } = options.auth ?? {};
  return { ...options, ...PROBOT_OCTOKIT_OPTIONS, auth };
});

export function createProbot({ appId, privateKey, webhookSecret, github }: Settings, log: Logger): Promise<Probot> {
  return new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: github.apiUrl,
    log,
    Octokit,
    request: { fetch: fetchFrom(github.apiUrl) },
  }).ready();
}

/** Credentials go to the configured host alone, whatever a library or a `Link` header asks for. */
function fetchFrom(apiUrl: string): (url: string, init?: RequestInit) => Promise<Response> {
  const { origin } = new URL(apiUrl);
  return async (url, init) => {
    if (new URL(url).origin !== origin) throw new ReviewError(`Refused to call ${new URL(url).origin}, not ${origin}.`);
    // All of an installation's jobs wait on one request for a token, which Octokit sends without a time limit.
    return fetch(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(DEFAULT_TIMING.requestTimeoutMs) });
  };
}
