import type { ObjectStore } from "../../source/blobs.ts";
import { readContent } from "../../source/contents.ts";
import { findInCommit } from "../../source/listing/commit.ts";
import { findOnDisk } from "../../source/listing/disk.ts";
import type { Entry } from "../../source/listing/entry.ts";
import { code } from "../../support/prose.ts";
import { CONFIG_PATHS, type Config, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError } from "./config-error.ts";

/** Parsing is linear, but a config has no use for more. */
const MAX_CONFIG_CHARACTERS = 256 * 1024;

export async function configFilesIn(store: ObjectStore, commit: string): Promise<Entry[]> {
  const found = await Promise.all(CONFIG_PATHS.map((path) => findInCommit(store, commit, path)));
  return found.filter((file) => file !== undefined);
}

export function configFilesOnDisk(root: string): Entry[] {
  return CONFIG_PATHS.flatMap((path) => findOnDisk(root, path) ?? []);
}

/** The config in the one file, or the defaults when there is none. The parsers load only when there is one. */
export async function loadConfig(store: ObjectStore, [file, rival]: readonly Entry[]): Promise<Config> {
  if (!file) return DEFAULT_CONFIG;
  if (rival)
    throw new ConfigError(file.path, [{ message: `There is a second config, ${code(rival.path)}. Keep one.` }]);
  const [content, { parseConfig }] = await Promise.all([readContent(store, file), import("./parse.ts")]);
  const refusal = (reason: string): ConfigError =>
    new ConfigError(file.path, [{ message: `The config cannot be read: ${reason}.` }]);
  if (file.kind !== "file") throw refusal("it is a symbolic link");
  if ("reason" in content) throw refusal(content.reason);
  if (content.text.length > MAX_CONFIG_CHARACTERS) throw refusal(`it is over ${MAX_CONFIG_CHARACTERS / 1024} KiB`);
  return parseConfig(content.text, file.path);
}

/** As `loadConfig`, but a broken config is an answer. */
export async function tryConfig(store: ObjectStore, files: readonly Entry[]): Promise<Config | ConfigError> {
  try {
    return await loadConfig(store, files);
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}
