import type { ObjectStore } from "../../source/blobs.ts";
import { readContent } from "../../source/contents.ts";
import type { Entry } from "../../source/listing/entry.ts";
import { type Config, DEFAULT_CONFIG } from "./config.ts";
import { ConfigError } from "./config-error.ts";

/** Parsing is linear, but a config has no use for more. */
const MAX_CONFIG_CHARACTERS = 256 * 1024;

/** The config in a file, or the defaults when there is no file. The parsers load only when there is one. */
export async function loadConfig(store: ObjectStore, file: Entry | undefined): Promise<Config> {
  if (!file) return DEFAULT_CONFIG;
  const [content, { parseConfig }] = await Promise.all([readContent(store, file), import("./parse.ts")]);
  const refusal = (reason: string): ConfigError =>
    new ConfigError(file.path, [{ message: `The config cannot be read: ${reason}.` }]);
  if (file.kind !== "file") throw refusal("it is a symbolic link");
  if ("reason" in content) throw refusal(content.reason);
  if (content.text.length > MAX_CONFIG_CHARACTERS) throw refusal(`it is over ${MAX_CONFIG_CHARACTERS / 1024} KiB`);
  return parseConfig(content.text, file.path);
}

/** As `loadConfig`, but a broken config is an answer. */
export async function tryConfig(store: ObjectStore, file: Entry | undefined): Promise<Config | ConfigError> {
  try {
    return await loadConfig(store, file);
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}
