import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  callsNamed,
  type FunctionInfo,
  isServerOnly,
  type Need,
  needsAmong,
  type Project,
  type Site,
  usesFrom,
} from "../../src/model/index.ts";
import { groupBy, unique } from "../../src/support/collections.ts";
import { memoizePair } from "../../src/support/memoize.ts";
import { LOOSE_TAG_ADDITION, LOOSE_TAG_SETTERS, TAG_QUERIES } from "../../src/unreal/state.ts";

/** A loose tag that only the server adds, and that a client asks for. */
export interface UnsentTag {
  readonly site: Site<Call>;
  readonly tag: string;
  readonly need: Need;
}

export function unsentTagsIn(fn: FunctionInfo): UnsentTag[] {
  return callsNamed(fn, LOOSE_TAG_ADDITION).flatMap((site) => {
    const tag = tagOf(site);
    if (tag === undefined || !callsByTag(fn.project, LOOSE_TAG_SETTERS).get(tag)?.every(staysOnServer)) return [];
    const queries = callsByTag(fn.project, TAG_QUERIES).get(tag) ?? [];
    const need = needsAmong(usesFrom(queries)).find(({ kind }) => kind !== "shared");
    return need ? [{ site, tag, need }] : [];
  });
}

/** Recent engines take a third argument, which has the tag replicate. */
function staysOnServer(site: Site<Call>): boolean {
  const { name, arguments: values } = site.expression;
  return !name.includes("Replicat") && values.length < 3 && isServerOnly(site);
}

const callsByTag = memoizePair((project: Project, names: readonly string[]) =>
  groupBy(
    unique(names.flatMap((name) => project.functionsMentioning(name))).flatMap((fn) => callsNamed(fn, ...names)),
    tagOf,
  ),
);

/** The name of a tag that is a constant or is requested by its text. */
function tagOf({ expression }: Site<Call>): string | undefined {
  const tag = expression.arguments[0] && throughLocals(expression.arguments[0]);
  if (tag?.kind === "name") return tag.variable ? undefined : tag.name;
  if (tag?.kind === "member") return tag.name;
  return tag?.kind === "call" && tag.name === "RequestGameplayTag" ? /"([^"]+)"/.exec(print(tag))?.[1] : undefined;
}
