import type { Rule } from "../diagnostic/rule.ts";
import { Facts } from "../facts/facts.ts";
import type { Change, Snapshot } from "../source/snapshot.ts";
import { counters } from "../support/counters.ts";
import type { AssetChange, Assets } from "./blueprints/load.ts";
import { reviewBlueprints, scanBlueprints } from "./blueprints/review.ts";
import { withCacheFile } from "./cache/cache-file.ts";
import { RULES } from "./catalogue.ts";
import { review } from "./change/review.ts";
import type { Config } from "./config/config.ts";
import { ruleOf } from "./house-rules/rule.ts";
import type { Problem, Report } from "./report.ts";
import type { AnalysisOptions } from "./run.ts";
import { scan } from "./scan.ts";
import { isOnAnywhere } from "./severity.ts";
import { judge, type Unjudged } from "./verdict.ts";

export interface EngineOptions {
  /** Found before the engine ran, such as in the config. */
  readonly problems?: readonly Problem[];
  readonly onProgress?: (done: number, total: number) => void;
  /** Where facts and findings are kept between runs. Without it, nothing is. */
  readonly cacheFile?: string;
  /** In place of the whole catalogue. */
  readonly rules?: readonly Rule[];
  /** Parses everything and gives every rule every subject, to check that no shortcut costs a finding. */
  readonly isExhaustive?: boolean;
}

/** Every finding in one snapshot. */
export function scanSnapshot(
  snapshot: Snapshot,
  config: Config,
  options: EngineOptions & { readonly assets?: Assets } = {},
): Promise<Report> {
  const analyse = async (settings: AnalysisOptions): Promise<Unjudged> => {
    const report = await scan(snapshot, settings);
    return options.assets ? scanBlueprints(report, snapshot, options.assets, settings) : report;
  };
  return run(analyse, snapshot, config, options);
}

/** What a change introduces and fixes: the same as comparing a scan of its base with a scan of its head. */
export function reviewChange(
  change: Change,
  config: Config,
  options: EngineOptions & { readonly assets?: AssetChange } = {},
): Promise<Report> {
  const analyse = async (settings: AnalysisOptions): Promise<Unjudged> => {
    const report = await review(change, settings);
    return options.assets ? reviewBlueprints(report, change, options.assets, settings) : report;
  };
  return run(analyse, change.head, config, options);
}

function run(
  analyse: (settings: AnalysisOptions) => Promise<Unjudged>,
  { files }: Snapshot,
  config: Config,
  options: EngineOptions,
): Promise<Report> {
  const { isExhaustive = false, onProgress, problems = [], cacheFile } = options;
  const rules = [...(options.rules ?? RULES), ...config.houseRules.map(ruleOf)];
  const runWith = async (facts: Facts): Promise<Report> => {
    const report = await analyse({
      rules: rules.filter(({ id }) => isOnAnywhere(config, id)),
      ruleIds: [...RULES, ...rules].map(({ id }) => id),
      config,
      facts,
      isExhaustive,
      onProgress,
    });
    counters.blobsParsed += facts.parsedIds.size;
    return judge({
      ...report,
      problems: [...problems, ...report.problems].map((problem) => underPreset(problem, config)),
    });
  };
  const characters = files.reduce((sum, { text }) => sum + text.length, 0);
  return cacheFile === undefined ? runWith(new Facts()) : withCacheFile(cacheFile, characters, runWith);
}

function underPreset(problem: Problem, { preset }: Config): Problem {
  return preset === "strict" && problem.isUnreviewed ? { ...problem, blocks: true } : problem;
}
