import type { Prose } from "../../diagnostic/violation.ts";
import { type FunctionInfo, type Project, type Route, reachAt, type Site } from "../../model/index.ts";
import type { Place } from "../../support/place.ts";
import { list } from "../../support/prose.ts";
import {
  CLIENTS,
  DEDICATED_SERVER,
  EVERYWHERE,
  except,
  HOST_FOR_ITSELF,
  HOST_FOR_OTHERS,
  LISTEN_HOST,
  type Machines,
  NOWHERE,
  OTHER_CLIENT,
  OWNING_CLIENT,
  SERVER,
} from "../../unreal/machines.ts";
import type { Access, MachineName, Named, RunsOn } from "./answer.ts";

const NAMES: readonly (readonly [Machines, MachineName])[] = [
  [DEDICATED_SERVER, "dedicated-server"],
  [HOST_FOR_ITSELF, "host-own-actor"],
  [HOST_FOR_OTHERS, "host-other-actor"],
  [OWNING_CLIENT, "owning-client"],
  [OTHER_CLIENT, "other-client"],
];

/** Widest first. Unlike a finding, an answer never rounds a set of machines up. */
const PHRASES: readonly (readonly [Machines, Prose])[] = [
  [SERVER, "the server"],
  [DEDICATED_SERVER, "a dedicated server"],
  [LISTEN_HOST, "a listen host"],
  [HOST_FOR_ITSELF, "a listen host (for its own player)"],
  [HOST_FOR_OTHERS, "a listen host (for other players)"],
  [CLIENTS, "every client"],
  [OWNING_CLIENT, "the owning client"],
  [OTHER_CLIENT, "clients that do not own the actor"],
];

export function machinesInUse({ settings }: Project): Machines {
  return settings.listenServer ? EVERYWHERE : except(LISTEN_HOST);
}

export function namesOf(machines: Machines): MachineName[] {
  return NAMES.filter(([bit]) => machines & bit).map(([, name]) => name);
}

export function phraseOf(machines: Machines): Prose {
  const parts: Prose[] = [];
  let left = machines;
  for (const [group, phrase] of PHRASES) {
    if ((left & group) !== group) continue;
    parts.push(phrase);
    left &= ~group;
  }
  return list(parts) || "no machine";
}

export function runsOn(project: Project, routes: readonly Pick<Route, "machines" | "isProven">[]): RunsOn {
  const union = (some: typeof routes): Machines =>
    some.reduce((all, { machines }) => all | machines, NOWHERE) & machinesInUse(project);
  const proven = union(routes.filter(({ isProven }) => isProven));
  const possible = union(routes) & ~proven;
  const perhaps = proven
    ? `${phraseOf(proven)}, and perhaps on ${phraseOf(possible)}`
    : `${phraseOf(possible)}, perhaps`;
  const summary = possible ? perhaps : phraseOf(proven);
  return { proven: namesOf(proven), possible: namesOf(possible), summary };
}

export function namedAt({ className, symbol }: FunctionInfo, { path, line }: Place): Named {
  return { class: className, symbol, path, line };
}

export function accessAt(site: Site): Access {
  return { ...namedAt(site.fn, site), runsOn: runsOn(site.fn.project, reachAt(site).routes) };
}
