import { resolve } from "node:path";
import type { Config } from "../review/config/config.ts";
import { loadConfig } from "../review/config/load.ts";
import type { LocalRequest } from "../review/local.ts";
import { findOnDisk } from "../source/listing/disk.ts";
import { ReviewError } from "../support/errors.ts";
import { nearestName } from "../support/nearest.ts";
import type { Options } from "./options.ts";

/** What DIR and `--config` ask for. With no DIR it is the whole repository, from any of its folders. */
export async function requestOf({ operands: [operand], config }: Options): Promise<LocalRequest> {
  const request = { dir: operand ?? ".", wholeRepository: operand === undefined };
  if (config === undefined) return request;
  const file = findOnDisk("", resolve(config));
  if (!file) throw new ReviewError(`The config file ${config} does not exist.`);
  return { ...request, config: await loadConfig({ gitDir: request.dir }, [{ ...file, path: config }]) };
}

/** Applies `--fail-on` and `--rule`. A rule that is asked for runs even when the config turns it off. */
export async function withOverrides(config: Config, { failOn = config.failOn, rule }: Options): Promise<Config> {
  if (rule === undefined) return { ...config, failOn };
  const { RULE_IDS } = await import("../review/catalogue.ts");
  const ruleIds = [...RULE_IDS, ...config.houseRules.map(({ id }) => id)];
  const chosen = rule.map((name) => ruleNamed(name, ruleIds));
  const settings = ruleIds.flatMap((id) => {
    const setting = config.rules[id];
    if (!chosen.includes(id)) return [[id, "off"]];
    return setting === undefined || setting === "off" ? [] : [[id, setting]];
  });
  const overrides = config.overrides.map(({ paths, rules }) => ({
    paths,
    rules: Object.fromEntries(Object.entries(rules).filter(([id]) => chosen.includes(id))),
  }));
  return { ...config, failOn, rules: Object.fromEntries(settings), overrides };
}

export function ruleNamed(name: string, ruleIds: readonly string[]): string {
  if (ruleIds.includes(name)) return name;
  throw new ReviewError(`Unknown rule \`${name}\`. Did you mean \`${nearestName(name, ruleIds)}\`?`);
}
