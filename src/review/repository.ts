import type { ObjectStore } from "../source/blobs.ts";
import type { Entry } from "../source/listing/entry.ts";
import { compare, readChange } from "../source/read-change.ts";
import { type Selection, select } from "../source/selection.ts";
import type { Skipped } from "../source/skipped.ts";
import type { Change } from "../source/snapshot.ts";
import { type AssetChange, loadAssetChange } from "./blueprints/load.ts";
import { CONFIG_PATHS, type Config, DEFAULT_CONFIG } from "./config/config.ts";
import { ConfigError } from "./config/config-error.ts";
import { configEditIn, editProblems, mendedProblem } from "./config/for-change.ts";
import { configFilesIn, loadConfig, tryConfig } from "./config/load.ts";
import type { Problem, Report } from "./report.ts";

export interface ChangeRequest extends ObjectStore {
  /** The tip of the branch that the change goes to. The config comes from here. */
  readonly baseTip: string;
  readonly mergeBase: string;
  /** Without it, the work tree. */
  readonly head?: string;
  /** Reads only the C++ below this folder, which ends in a slash. */
  readonly folder?: string;
  /** Used in place of the base's. */
  readonly config?: Config;
}

/** All that the engine needs. */
export interface PreparedChange {
  readonly change: Change;
  /** Absent when the config turns Blueprints off. */
  readonly assets?: AssetChange;
  readonly config: Config;
  readonly problems: readonly Problem[];
  /** The config file that the change edits validly, when it is reviewed without that edit. */
  readonly unusedConfig?: string;
}

/** Reviews a pull request's commits. A broken config at the base that the head does not mend throws a ConfigError. */
export async function reviewCommits(
  request: ChangeRequest & { readonly head: string; readonly cacheFile?: string },
): Promise<Report> {
  // The engine loads while git works.
  const [{ change, assets, config, problems }, { reviewChange }] = await Promise.all([
    prepareChange(request),
    import("./engine.ts"),
  ]);
  return reviewChange(change, config, { assets, problems, cacheFile: request.cacheFile });
}

export async function prepareChange(request: ChangeRequest): Promise<PreparedChange> {
  const atBase = await configFilesIn(request, request.baseTip);
  const baseConfig = request.config ?? (await tryConfig(request, atBase));
  const { config, problems: mended } =
    baseConfig instanceof ConfigError ? await mendedConfig(request, baseConfig, atBase) : { config: baseConfig };
  const selection = selectionFor(config, request.folder);
  const comparison = await compare(request, request.mergeBase, request.head, selection);

  const edit = configEditIn(comparison.differences, atBase);
  const [{ change, skipped }, ofConfig, assets] = await Promise.all([
    readChange(request, comparison, selection, request.baseTip),
    mended ?? (edit ? editProblems(request, edit, config) : []),
    config.blueprints ? loadAssetChange(request, selection) : undefined,
  ]);
  const isEditUnused = !request.config && !mended && !edit?.isDeletion && !ofConfig.some(({ blocks }) => blocks);
  const problems = [...ofConfig, ...skipped.map(skippedProblem)];
  return { change, assets, config, problems, unusedConfig: isEditUnused ? edit?.files[0]?.path : undefined };
}

export function selectionFor(config: Config, folder?: string): Selection {
  return select({ ignore: config.ignore, table: config.authorityTable, folder, alsoList: CONFIG_PATHS });
}

export function skippedProblem({ path, message, isChanged }: Skipped): Problem {
  return { path, message, blocks: false, ...(isChanged && { isUnreviewed: true }) };
}

/** The one case in which a change's own config is obeyed: otherwise a broken config could never be mended. */
async function mendedConfig(
  request: ChangeRequest,
  baseError: ConfigError,
  atBase: readonly Entry[],
): Promise<{ readonly config: Config; readonly problems?: readonly Problem[] }> {
  const { differences } = await compare(request, request.mergeBase, request.head, selectionFor(DEFAULT_CONFIG));
  const edit = configEditIn(differences, atBase);
  if (!edit)
    throw new ConfigError(baseError.path, baseError.faults, "This is the base branch's config: mend it there.");
  const config = await loadConfig(request, edit.files);
  return { config, problems: [mendedProblem(baseError, edit, config)] };
}
