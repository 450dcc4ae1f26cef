import { resolve } from "node:path";
import { RULE_IDS } from "../review/catalogue.ts";
import type { Config } from "../review/config/config.ts";
import { loadConfig } from "../review/config/load.ts";
import type { LocalRequest } from "../review/local.ts";
import { findOnDisk } from "../source/listing/disk.ts";
import { ReviewError } from "../support/errors.ts";
import type { Options } from "./arguments.ts";

/** What DIR and `--config` ask for. With no DIR it is the whole repository, from any of its folders. */
export async function requestOf({ operand, config }: Options): Promise<LocalRequest> {
  const request = { dir: operand ?? ".", wholeRepository: operand === undefined };
  if (config === undefined) return request;
  const file = findOnDisk("", resolve(config));
  if (!file) throw new ReviewError(`The config file ${config} does not exist.`);
  return { ...request, config: await loadConfig({ gitDir: request.dir }, { ...file, path: config }) };
}

/** Applies `--fail-on` and `--rule`. A rule that is asked for runs even when the config turns it off. */
export function withOverrides(config: Config, { failOn = config.failOn, rules: chosen }: Options): Config {
  if (chosen.length === 0) return { ...config, failOn };
  const settings = RULE_IDS.flatMap((id) => {
    const setting = config.rules[id];
    if (!chosen.includes(id)) return [[id, "off"]];
    return setting === undefined || setting === "off" ? [] : [[id, setting]];
  });
  return { ...config, failOn, rules: Object.fromEntries(settings) };
}
