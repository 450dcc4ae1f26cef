import type { ObjectStore } from "../../source/blobs.ts";
import type { Difference, Entry } from "../../source/listing/entry.ts";
import type { Problem } from "../report.ts";
import { CONFIG_PATH, CONFIG_PATHS, type Config, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError } from "./config-error.ts";
import { looseningsOf } from "./edit.ts";
import { tryConfig } from "./load.ts";

/** What a change does to the config. */
export interface ConfigEdit {
  /** The file that it writes, or else the one that it deletes. */
  readonly path: string;
  readonly isDeletion: boolean;
  /** The config files that the base branch will have once the change is merged. */
  readonly files: readonly Entry[];
  /** Those that the change started from. */
  readonly filesBefore: readonly Entry[];
}

/** `atBase` are the config files at the base's tip. */
export function configEditIn(differences: readonly Difference[], atBase: readonly Entry[]): ConfigEdit | undefined {
  const edits = differences.filter(({ path }) => CONFIG_PATHS.includes(path));
  if (edits.length === 0) return undefined;
  const untouched = atBase.filter((file) => !edits.some(({ path }) => path === file.path));
  const written = edits.flatMap(({ head }) => head ?? []);
  const files = [...written, ...untouched];
  return {
    path: (written[0] ?? edits[0])?.path ?? CONFIG_PATH,
    isDeletion: files.length === 0,
    files,
    filesBefore: [...edits.flatMap(({ base }) => base ?? []), ...untouched],
  };
}

/** The faults of a broken edit, or else a note of what it loosens: a green check must not hide that. */
export async function editProblems(store: ObjectStore, edit: ConfigEdit, inForce: Config): Promise<Problem[]> {
  const { path } = edit;
  const [before, after] = await Promise.all([tryConfig(store, edit.filesBefore), tryConfig(store, edit.files)]);
  if (after instanceof ConfigError) return after.faults.map((fault) => ({ ...fault, path: after.path, blocks: true }));
  const loosenings = looseningsOf(before instanceof ConfigError ? inForce : before, after);
  const effect = loosenings.length > 0 ? `loosens later reviews: it ${loosenings.join("; ")}` : "loosens nothing";
  const message = `This change ${edit.isDeletion ? "deletes" : "edits"} the config. Once merged, that ${effect}.`;
  return [{ path, message, blocks: false, configEdit: loosenings.length > 0 ? "loosens" : "keeps" }];
}

/** For a change that mends the base's broken config, and so is reviewed with its own. */
export function mendedProblem({ faults }: ConfigError, { path }: ConfigEdit, config: Config): Problem {
  const loosenings = looseningsOf(DEFAULT_CONFIG, config);
  const cause = `The base branch's config is broken, so this change's own was used. At the base: ${faults[0]?.message}`;
  if (loosenings.length === 0) return { path, message: cause, blocks: false, configEdit: "keeps" };
  const message = `${cause} Against the defaults, this one ${loosenings.join("; ")}.`;
  return { path, message, blocks: false, configEdit: "loosens" };
}
