import { isJudgedByReaders } from "../../model/client-data/stored.ts";
import { flowOf, type Site } from "../../model/flow/sites.ts";
import { writeAt } from "../../model/flow/writes.ts";
import { mayWrite, usersOf } from "../../model/state/writers.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import type { Property } from "../../model/symbols/property.ts";
import type { Rpc } from "../../model/symbols/rpc.ts";
import { propertyOf } from "../../model/symbols/types.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";

export function sitesNaming(fn: FunctionInfo, name: string): Site[] {
  return flowOf(fn).sites.filter(({ expression }) => "name" in expression && expression.name === name);
}

/** The repository's members that the sites name, each with whether one of the sites changes it. */
export function membersAt(sites: readonly Site[]): Map<Property, boolean> {
  const members = new Map<Property, boolean>();
  for (const site of sites) {
    const named = propertyOf(site.fn, site.expression);
    if (named && !members.has(named)) members.set(named, false);
    for (const { property } of writeAt(site)?.storage.fields ?? []) if (property) members.set(property, true);
  }
  return members;
}

/** The functions that are judged by how others read a member: those that store it, and those that use it on one side only. */
export function judgedByReadsOf({ owner, name }: Property): FunctionInfo[] {
  const names = new Set([name]);
  return owner.functions.filter((fn) => fn.words.has(name) && (mayWrite(fn, names) || fn.mentionsAny(AUTHORITY_WORDS)));
}

/** The Server RPCs that may store a client's value in the member, and are graded by what its readers do. */
export function rpcsGradedByReadsOf(property: Property): Rpc[] {
  const rpcs = property.owner.rpcs.filter(({ kind }) => kind === "server");
  return rpcs.length > 0 && isJudgedByReaders(property) ? rpcs : [];
}

/** All that write the member, and perhaps more. Nothing is parsed. */
export function writersByText(property: Property): FunctionInfo[] {
  return usersOf(property).filter((user) => mayWrite(user, new Set([property.name])));
}
