import type { ObjectStore } from "../source/blobs.ts";
import { findInCommit } from "../source/listing/commit.ts";
import { type Comparison, compare, readChange } from "../source/read-change.ts";
import type { Skipped } from "../source/read-snapshot.ts";
import { type Selection, select } from "../source/selection.ts";
import type { Change } from "../source/snapshot.ts";
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from "./config/config.ts";
import { ConfigError } from "./config/config-error.ts";
import { loadConfig, tryConfig } from "./config/load.ts";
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
  readonly config: Config;
  readonly problems: readonly Problem[];
  /** The change edits the config validly, and is reviewed without that edit. */
  readonly hasUnusedConfigEdit: boolean;
}

/** Reviews a pull request's commits. A broken config at the base that the head does not mend throws a ConfigError. */
export async function reviewCommits(request: ChangeRequest & { readonly head: string }): Promise<Report> {
  // The engine loads while git works.
  const [{ change, config, problems }, { reviewChange }] = await Promise.all([
    prepareChange(request),
    import("./engine.ts"),
  ]);
  return reviewChange(change, config, { problems });
}

export async function prepareChange(request: ChangeRequest): Promise<PreparedChange> {
  const baseConfig =
    request.config ?? (await tryConfig(request, await findInCommit(request, request.baseTip, CONFIG_PATH)));
  const isBaseBroken = baseConfig instanceof ConfigError;
  const config = isBaseBroken ? await mendedConfig(request, baseConfig) : baseConfig;
  const selection = selectionFor(config, request.folder);
  const comparison = await compare(request, request.mergeBase, request.head, selection);

  const edit = isBaseBroken ? undefined : configEditIn(comparison);
  const [{ change, skipped }, edited] = await Promise.all([
    readChange(request, comparison, selection),
    edit && tryConfig(request, edit.head),
  ]);
  const problems = [
    ...(isBaseBroken ? [mendedProblem(baseConfig)] : []),
    ...(edited instanceof ConfigError ? brokenEditProblems(edited) : []),
    ...skipped.map(skippedProblem),
  ];
  const hasUnusedConfigEdit = !request.config && edited !== undefined && !(edited instanceof ConfigError);
  return { change, config, problems, hasUnusedConfigEdit };
}

export function selectionFor(config: Config, folder?: string): Selection {
  return select({ ignore: config.ignore, table: config.authorityTable, folder, alsoList: [CONFIG_PATH] });
}

export function skippedProblem({ path, message }: Skipped): Problem {
  return { path, message, blocks: false };
}

/** The one case in which a change's own config is obeyed: otherwise a broken config could never be mended. */
async function mendedConfig(request: ChangeRequest, baseError: ConfigError): Promise<Config> {
  const edit = configEditIn(await compare(request, request.mergeBase, request.head, selectionFor(DEFAULT_CONFIG)));
  if (!edit) throw new ConfigError(CONFIG_PATH, baseError.faults, "This is the base branch's config: mend it there.");
  return loadConfig(request, edit.head);
}

function configEditIn({ differences }: Comparison): Comparison["differences"][number] | undefined {
  return differences.find(({ path }) => path === CONFIG_PATH);
}

function mendedProblem({ faults }: ConfigError): Problem {
  const message = `The base branch's config is broken, so this change's own was used. At the base: ${faults[0]?.message}`;
  return { path: CONFIG_PATH, message, blocks: false };
}

function brokenEditProblems({ faults }: ConfigError): Problem[] {
  return faults.map(({ line, message }) => ({ path: CONFIG_PATH, line, message, blocks: true }));
}
