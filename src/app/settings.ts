import { createPrivateKey } from "node:crypto";
import { availableParallelism } from "node:os";
import { getPrivateKey } from "@probot/get-private-key";
import { cacheDirOf } from "../review/cache/cache-folder.ts";
import { messageOf, ReviewError } from "../support/errors.ts";
import { type GitHubHost, readGitHubHost } from "./github-host.ts";
import type { Role } from "./role.ts";

const MEGABYTE = 1024 * 1024;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const SETUP_HINT = "`ue-authority setup` registers the App and writes it to .env.";
/** Node's timers fire at once when given more than about 24 days. */
const LONGEST_SECONDS = 7 * 24 * 3600;

export interface Settings {
  readonly role: Role;
  readonly appId: number;
  readonly privateKey: string;
  readonly webhookSecret: string;
  readonly github: GitHubHost;
  readonly host: string;
  readonly port: number;
  readonly logLevel: string;
  readonly redisUrl: string | undefined;
  readonly cacheDir: string;
  readonly cacheBytes: number;
  readonly concurrency: number;
  readonly analysis: { readonly processes: number; readonly timeoutMs: number; readonly memoryMb: number };
  readonly sweepIntervalMs: number;
  readonly rulePages: string | undefined;
}

/** An empty variable counts as unset, since that is what compose files and templates leave behind. */
export function readSettings(role: Role, env: NodeJS.ProcessEnv): Settings {
  if (!env.APP_ID?.trim()) throw new ReviewError(`APP_ID is not set. ${SETUP_HINT}`);
  if (!env.WEBHOOK_SECRET?.trim()) {
    throw new ReviewError(`WEBHOOK_SECRET is not set, so anyone could forge a webhook. ${SETUP_HINT}`);
  }
  return {
    role,
    appId: readWhole(env, "APP_ID", 0),
    privateKey: readPrivateKey(env),
    webhookSecret: env.WEBHOOK_SECRET,
    github: readGitHubHost(env),
    host: env.HOST || "localhost",
    port: readPort(env),
    logLevel: readLogLevel(env),
    redisUrl: readRedisUrl(role, env),
    cacheDir: cacheDirOf(env),
    cacheBytes: readWhole(env, "CACHE_MAX_MB", 2048) * MEGABYTE,
    concurrency: readWhole(env, "CONCURRENCY", 8),
    analysis: {
      processes: readWhole(env, "ANALYSIS_PROCESSES", Math.min(availableParallelism(), 4)),
      timeoutMs: readWhole(env, "ANALYSIS_TIMEOUT_SECONDS", 90, 1, LONGEST_SECONDS) * 1000,
      memoryMb: readWhole(env, "ANALYSIS_MEMORY_MB", 2048, 128),
    },
    sweepIntervalMs: readWhole(env, "SWEEP_INTERVAL_SECONDS", 600, 1, LONGEST_SECONDS) * 1000,
    rulePages: readRulePages(env),
  };
}

export function readPort(env: NodeJS.ProcessEnv): number {
  return readWhole(env, "PORT", 3000, 0, 65535);
}

function readWhole(env: NodeJS.ProcessEnv, name: string, fallback: number, least = 1, most?: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= (most ?? Number.MAX_SAFE_INTEGER)) return value;
  throw new ReviewError(
    `${name} must be a whole number ${most ? `from ${least} to ${most}` : `of at least ${least}`}.`,
  );
}

function readPrivateKey(env: NodeJS.ProcessEnv): string {
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) {
    throw new ReviewError(`Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. ${SETUP_HINT}`);
  }
  try {
    const key = getPrivateKey({ env }) ?? "";
    createPrivateKey(key);
    return key;
  } catch (error) {
    const variable = env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH";
    const cause = messageOf(error).replace(/^\[.*?\] /, "");
    throw new ReviewError(`${variable} does not give the App's private key (a .pem file): ${cause}`);
  }
}

function readLogLevel(env: NodeJS.ProcessEnv): string {
  const level = env.LOG_LEVEL || "info";
  if (!LOG_LEVELS.includes(level)) throw new ReviewError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
  return level;
}

function readRulePages(env: NodeJS.ProcessEnv): string | undefined {
  const url = env.RULE_PAGES_URL?.trim() || undefined;
  if (url && !(/^https?:\/\//.test(url) && URL.canParse(url))) {
    throw new ReviewError("RULE_PAGES_URL must look like https://github.com/OWNER/ue-authority/blob/main/rules.");
  }
  return url;
}

function readRedisUrl(role: Role, env: NodeJS.ProcessEnv): string | undefined {
  const url = env.REDIS_URL || undefined;
  if (!url && role !== "all") {
    throw new ReviewError(`The ${role} role needs REDIS_URL: receivers and workers share their queue through Redis.`);
  }
  if (url && !(/^rediss?:\/\//.test(url) && URL.canParse(url))) {
    throw new ReviewError("REDIS_URL must look like redis://HOST:PORT or rediss://HOST:PORT.");
  }
  return url;
}
