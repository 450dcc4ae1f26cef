import { print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { CLIENTS, isWithin, type Machines, NOWHERE, SERVER } from "../../unreal/machines.ts";
import { EMPTY_VALUE, REMOVING_METHOD } from "../../unreal/state.ts";
import type { Site } from "../flow/sites.ts";
import { type Write, writesOf } from "../flow/writes.ts";
import { guardedTo } from "../reach/reach.ts";
import { sendsIn } from "../reach/senders.ts";
import { type Path, pathsTo } from "../state/client-paths.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";

/**
 * The ways in which a site is taken to run. Where C++ shows who calls a function, its being open to Blueprint as well
 * is left aside, unless it is written for clients to call. Dead code has none.
 */
export const likelyPathsTo: (site: Site) => readonly Path[] = memoize((site: Site) => {
  const paths = pathsTo(site);
  const isOffer = ({ route: { origin, start } }: Path): boolean =>
    (origin.kind === "blueprint" || origin.kind === "console") && !expectsClients(start);
  const used = paths.filter(({ route: { origin } }) => origin.kind !== "unseen" || origin.isOverride);
  const shown = used.filter((path) => !isOffer(path));
  if (shown.length > 0) return shown;
  // The outermost function is the one that is meant for Blueprint.
  const longest = Math.max(...used.map(({ route }) => route.steps.length));
  return used.filter(({ route }) => route.steps.length === longest);
});

/** It has a branch for clients, in which it asks the server. */
function expectsClients(fn: FunctionInfo): boolean {
  return sendsIn(fn).some(({ rpc, site }) => rpc.kind === "server" && isWithin(guardedTo(site), CLIENTS));
}

/** The machines on which a site is taken to run. */
export function likelyMachinesAt(site: Site): Machines {
  return likelyPathsTo(site).reduce((machines, { route }) => machines | route.machines, NOWHERE);
}

/** Whether the site runs on the server and nowhere else, by its own guard or by every likely way to it. */
export function isServerOnly(site: Site): boolean {
  return isWithin(guardedTo(site), SERVER) || isWithin(likelyMachinesAt(site), SERVER);
}

/** Whether a write only puts back what a new object has, and so tells a machine nothing that it lacked. */
export function restoresDefault(property: Property, { operation, values: [value], storage }: Write): boolean {
  if (operation !== "=") return REMOVING_METHOD.test(operation);
  const given = value && spelling(value);
  const initial = storage.fields.at(-1)?.property === property ? defaultSpellingOf(property) : undefined;
  if (given === undefined || initial === undefined) return given !== undefined && EMPTY_VALUE.test(given);
  return given === initial || (EMPTY_VALUE.test(given) && EMPTY_VALUE.test(initial));
}

const defaultSpellingOf = memoize((property: Property): string | undefined => {
  const [constructed] =
    property.owner.constructors
      .filter(({ words }) => words.has(property.name))
      .flatMap(writesOf)
      .findLast(({ storage }) => storage.fields.at(-1)?.property === property)?.values ?? [];
  return constructed ? spelling(constructed) : property.declaration.initialValue;
});

function spelling(value: Expression): string {
  return print(throughLocals(value));
}
