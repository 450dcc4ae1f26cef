import type { Logger } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { PROBOT_OCTOKIT_OPTIONS } from "../github/client.ts";
import { DEFAULT_TIMING } from "../github/retry.ts";
import type { Settings } from "./settings.ts";

export function createProbot({ appId, privateKey, webhookSecret, github }: Settings, log: Logger): Promise<Probot> {
  return new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: github.apiUrl,
    log,
    Octokit: ProbotOctokit.defaults(PROBOT_OCTOKIT_OPTIONS),
    request: { fetch: fetchInTime },
  }).ready();
}

/** All of an installation's jobs wait on one request for a token, which Octokit sends without a time limit. */
function fetchInTime(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(DEFAULT_TIMING.requestTimeoutMs) });
}
