// What belongs to a machine and not to an actor: its devices, its viewport and its game instance.
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  callsNamed,
  deliveryOf,
  type FunctionInfo,
  isPlayerZero,
  isUnused,
  type Property,
  type Route,
  reachAt,
  type Site,
  type Use,
  usesOf,
  writersOf,
  writesOf,
} from "../../src/model/index.ts";
import { DEVICE_READS, PAWN_CHOICE } from "../../src/unreal/actions.ts";
import { PLAYERS_CHOICE } from "../../src/unreal/conventions/players.ts";
import { SERVER, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { isOpenOn } from "../shared/local-state.ts";

/** A read of the cursor, the keys or the viewport, in answer to a remote player's request. */
export interface DeviceRead {
  readonly site: Site<Call>;
  readonly route: Route;
  /** It is the first player's that is read, who is the host. */
  readonly isHosts: boolean;
}

interface ScreenBoundMember extends Pick<DeviceRead, "site" | "route"> {
  readonly member: Property;
  readonly use: Use;
}

export function deviceReadIn(fn: FunctionInfo): DeviceRead | undefined {
  for (const site of callsNamed(fn, ...DEVICE_READS)) {
    const route = reachAt(site)
      .limitedTo(SERVER_FOR_REMOTE)
      .routes.find((each) => each.origin.kind === "server-rpc" && each.isProven && !isUnused(each.start));
    if (!route || !isOpenOn(route, site)) continue;
    const { receiver, arguments: values, name } = site.expression;
    const player = receiver ?? values[0];
    return { site, route, isHosts: name === "GetViewportSize" || (player !== undefined && isPlayerZero(player)) };
  }
  return undefined;
}

/** A member that every machine works out from its own screen, and by which the server decides an outcome for a remote player. */
export function screenBoundMemberIn(fn: FunctionInfo): ScreenBoundMember | undefined {
  const [site] = callsNamed(fn, ...DEVICE_READS).filter((read) => reachAt(read).proven & SERVER_FOR_REMOTE);
  const route = site && reachAt(site).provenRouteTo(SERVER_FOR_REMOTE);
  if (!site || !route || !isOpenOn(route, site)) return undefined;
  for (const write of writesOf(fn)) {
    const member = write.site.order > site.order ? write.storage.fields[0]?.property : undefined;
    if (member?.type.name.startsWith("FVector") !== true) continue;
    if (!deliveryOf(member).changes.every((change) => change.site.fn === fn)) continue;
    const use = usesOf(member).find(
      (each) => each.purpose === "outcome" && reachAt(each.site).proven & each.machines & SERVER_FOR_REMOTE,
    );
    if (use) return { site, route, member, use };
  }
  return undefined;
}

/** The server's use, for some player, of a choice that each player's menu keeps in their own game instance. */
export function strandedChoiceOf(member: Property): { readonly use: Use; readonly route: Route } | undefined {
  if (!PLAYERS_CHOICE.test(member.name) || /^T(?:Map|Array|Set)$/.test(member.type.name)) return undefined;
  const isServers = ({ site }: { readonly site: Site }): boolean => (reachAt(site).proven & SERVER_FOR_REMOTE) !== 0;
  if (writersOf(member).some((write) => !write.site.fn.isConstructor && isServers(write))) return undefined;
  for (const use of usesOf(member)) {
    const reach = reachAt(use.site).limitedTo(use.machines);
    const route = reach.isOnly(SERVER) ? reach.provenRouteTo(SERVER_FOR_REMOTE) : undefined;
    if (route && isAboutOnePlayer(use)) return { use, route };
  }
  return undefined;
}

function isAboutOnePlayer({ effect, isTest, site: { fn } }: Use): boolean {
  if (PAWN_CHOICE.test(fn.symbol)) return true;
  if (isTest || !effect) return false;
  if (effect.kind !== "write")
    return /^(?:SetPlayerName|ChangeName)$/.test(effect.name) || (effect.name === "SpawnActor" && takesController(fn));
  const { property } = effect.write.storage.fields[0] ?? {};
  return property?.isReplicated === true && property.owner.isA("APlayerState", "APawn", "APlayerController");
}

function takesController(fn: FunctionInfo): boolean {
  return fn.definition.parameters.some(({ type }) => ancestryOf(fn, type).includes("AController"));
}
