import { ProbotOctokit } from "probot";
import { expect, onTestFinished } from "vitest";
import { checkMergeGroup, checkPullRequest } from "../../src/github/check/check.ts";
import { type ClientOptions, GitHubClient, PROBOT_OCTOKIT_OPTIONS } from "../../src/github/client.ts";
import type { Analyse } from "../../src/github/result.ts";
import { readCommentMarker } from "../../src/report/markdown/markers.ts";
import type { Finding } from "../../src/review/report.ts";
import { prepareChange } from "../../src/review/repository.ts";
import type { Unjudged } from "../../src/review/verdict.ts";
import type { Snapshot } from "../../src/source/snapshot.ts";
import { allowed, finding, report } from "../report/sample.ts";
import { APP_ID, PRIVATE_KEY } from "../stand-in/credentials.ts";
import type { Files } from "../stand-in/git-store.ts";
import type { Pull } from "../stand-in/pull.ts";
import { startStandIn } from "../stand-in/stand-in.ts";

export const PATH = "Source/Arena/Vendor.cpp";
export const QUICK = { backoffMs: [1, 1, 1, 1], writeSpacingMs: 0 };

/** Forty quiet lines, with the given ones replaced. */
export function source(lines: Record<number, string> = {}, length = 40) {
  return Array.from({ length }, (_, index) => `${lines[index + 1] ?? `int Quiet${index + 1};`}\n`).join("");
}

export function file(lines: Record<number, string>): Files {
  return { [PATH]: source(lines) };
}

export const states = (pull: Pull) => pull.comments.map(({ body }) => readCommentMarker(body)?.state);

export function many(count: number, severity = "error", name = "Bug") {
  return Array.from({ length: count }, (_, index) => `${severity}(${name}${index});\n`).join("");
}

/** Stands for the rules: `error(Name);` or `warning(Name, shape);` is a finding, and a trailing comment allows it. */
function findingsIn(snapshot: Snapshot) {
  return snapshot.files.flatMap(({ path, text }) => {
    const seen: string[] = [];
    return text.split("\n").flatMap((code, index) => {
      const [, severity, symbol, shape = symbol, reason] =
        /^(error|warning|notice)\((\w+)(?:, (\w+))?\);(?: \/\/ (.+))?/.exec(code) ?? [];
      if (!symbol) return [];
      const fingerprint = `${symbol}-${seen.filter((name) => name === symbol).length}`;
      seen.push(symbol);
      const place = { path, line: index + 1, evidence: [{ path, line: index + 1, note: "here" }] };
      const found = finding({ severity: severity as Finding["severity"], symbol, fingerprint, shape, ...place });
      return [{ ...found, message: `\`${symbol}\` is wrong.`, reason }];
    });
  });
}

export async function startBench(files: Files = file({})) {
  const github = await startStandIn();
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repo = await github.createRepository("studio/arena", { files });
  const octokit = new ProbotOctokit({
    ...PROBOT_OCTOKIT_OPTIONS,
    baseUrl: github.apiUrl,
    auth: { appId: APP_ID, privateKey: PRIVATE_KEY, installationId: repo.installation.id },
    log: { debug() {}, info() {}, warn() {}, error() {} },
  });

  const analyse: Analyse = async (commits) => {
    await bench.duringAnalysis?.();
    const { change } = await prepareChange({ gitDir: repo.git.dir, ...commits });
    const old = new Set(findingsIn(change.base).map(({ fingerprint }) => fingerprint));
    const found = findingsIn(change.head).filter(({ fingerprint }) => !old.has(fingerprint));
    const open = found.filter(({ reason }) => !reason).map(({ reason: _, ...rest }) => ({ ...rest, ...bench.each }));
    return report({
      findings: ["error", "warning", "notice"].flatMap((level) => open.filter(({ severity }) => severity === level)),
      allowed: found.filter(({ reason }) => reason).map((it) => allowed(it)),
      diff: change.files,
      ...bench.report,
    });
  };
  const app = (options: Partial<ClientOptions> = {}) => {
    const client = new GitHubClient({ octokit, owner: repo.owner, repo: repo.name, timing: QUICK, ...options });
    return { client, appId: APP_ID, analyse };
  };

  const bench = {
    github,
    repo,
    app,
    /** Laid over each report, and over each finding in it. */
    report: {} as Partial<Unjudged>,
    each: {} as Partial<Finding>,
    duringAnalysis: undefined as (() => unknown) | undefined,
    review: (pull: Pull, options?: Partial<ClientOptions>) => checkPullRequest(app(options), pull.number),
    reviewGroup: (group: { head: string; base: string; queuedPull?: number }) =>
      checkMergeGroup(app(), { ...group, repositoryUrl: repo.url }),
    sent: (operation: string) => github.requests.filter((request) => request.operation === operation),
    /** Runs `deed` during the next analysis only. */
    meanwhile(deed: () => unknown) {
      bench.duringAnalysis = () => {
        bench.duringAnalysis = undefined;
        return deed();
      };
    },
    async reviewed(files: Files, options: object = {}) {
      const pull = await repo.openPull({ files, ...options });
      await bench.review(pull);
      return pull;
    },
  };
  return bench;
}
