import { evidenceOf } from "../../../rules/shared/client-data/evidence.ts";
import { graded } from "../../../rules/shared/client-data/grade.ts";
import { describeOrigin, guardEvidence, routeEvidence } from "../../../rules/shared/evidence.ts";
import { authorityTestFor } from "../../../rules/shared/guard-advice.ts";
import type { Evidence, Prose, Severity } from "../../diagnostic/violation.ts";
import { ancestryOf, type FunctionInfo, reachAt, type Site, typeOf, uncheckedClientDataAt } from "../../model/index.ts";
import { unique } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { splitName } from "../../support/qualified-name.ts";
import { habitatOf } from "../../unreal/classes.ts";
import {
  CLIENTS,
  describeMachines,
  EVERYWHERE,
  except,
  LOCAL_PLAYER,
  type Machines,
  NOWHERE,
  OTHER_CLIENT,
  SERVER,
} from "../../unreal/machines.ts";
import type { HouseRule } from "../config/config.ts";
import type { RuledUse } from "./uses.ts";

/** How one use breaks one of a house rule's demands. */
export interface Breach {
  readonly demand: "only-on" | "only-from" | "no-client-data";
  /** Follows "`Buy` calls `UWallet::Add`". */
  readonly how: Prose;
  readonly advice: Prose;
  /** The steps that lead to the use. */
  readonly evidence: readonly Evidence[];
  /** The highest severity that the proof bears. */
  readonly atMost: Severity;
  readonly facets?: readonly string[];
}

export function breachesOf(use: RuledUse, { onlyOn, onlyFrom, noClientData }: HouseRule): Breach[] {
  const breaches = [
    onlyOn && wrongMachine(use, onlyOn),
    onlyFrom && wrongPlace(use, onlyFrom),
    noClientData && clientData(use),
  ];
  return breaches.flatMap((breach) => breach || []);
}

function clientData({ site }: RuledUse): Breach | undefined {
  const operands = uncheckedClientDataAt(site);
  const [first] = operands;
  if (!first) return undefined;
  const { rpc } = first;
  const flows = operands.filter((operand) => operand.rpc === rpc).map(({ flow }) => flow);
  const names = list(unique(flows.map(({ input }) => code(input.name))));
  const others = unique(operands.map((operand) => code(operand.rpc.name))).slice(1);
  const origin = { path: rpc.path, line: rpc.line, note: `A client sends ${names} in ${code(rpc.name)}` };
  return {
    demand: "no-client-data",
    how: ` with ${names}, which a client sends unchecked in ${code(rpc.name)}${others.length > 0 ? `, and with data from ${list(others)}` : ""}`,
    advice: `Work the value out on the server, or have ${code(rpc.name)} hold ${names} to what the server allows.`,
    // The last step is the use itself, which the rule words.
    evidence: [origin, ...evidenceOf(graded(flows.slice(0, 1))).slice(0, -1)],
    atMost: "error",
    facets: unique(operands.map((operand) => operand.rpc)).map(() => "rpc"),
  };
}

function wrongMachine({ site, binding }: RuledUse, side: NonNullable<HouseRule["onlyOn"]>): Breach | undefined {
  // A delegate's handler runs where the delegate fires, which the binding does not show.
  if (binding && binding.kind !== "input" && binding.kind !== "timer") return undefined;
  const reach = reachAt(site).limitedTo(forbiddenTo(side, objectLivesOn(site)));
  const route = reach.routes.find(({ isProven }) => isProven) ?? reach.routes[0];
  if (!route) return undefined;
  const where = side === "server" ? describeMachines(route.machines) : awayFromPlayer(route.machines);
  const doubt = route.origin.isProven ? "a delegate may fire there" : lowerFirst(describeOrigin(route));
  return {
    demand: "only-on",
    how: route.isProven ? ` on ${where}` : `, and nothing keeps that from ${where}: ${doubt}`,
    advice: side === "server" ? serverAdvice(site.fn, reach.possible) : localAdvice(site.fn),
    evidence: [...routeEvidence(route), ...guardEvidence(site)],
    atMost: route.isProven ? "error" : route.origin.kind === "unseen" ? "notice" : "warning",
  };
}

/** Where the object of a call does not exist, as a game mode on a client, the call is never made. */
function objectLivesOn({ fn, expression }: Site): Machines {
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  return receiver ? habitatOf(ancestryOf(fn, typeOf(fn, receiver))).machines : EVERYWHERE;
}

/** Any client has a controller and a HUD of its own to call, whichever actor's code it runs. */
function forbiddenTo(side: NonNullable<HouseRule["onlyOn"]>, home: Machines): Machines {
  if (side === "local-player") return except(LOCAL_PLAYER) & home;
  return home & CLIENTS ? CLIENTS : NOWHERE;
}

function awayFromPlayer(machines: Machines): Prose {
  return list([
    ...(machines & SERVER ? ["the server"] : []),
    ...(machines & OTHER_CLIENT ? ["other players' clients"] : []),
  ]);
}

/** Leaves a name, such as Blueprint, as it is. */
function lowerFirst(sentence: Prose): Prose {
  return sentence.replace(/^(?:No|The) /, (word) => word.toLowerCase());
}

function serverAdvice(fn: FunctionInfo, machines: Machines): Prose {
  const test = authorityTestFor(fn);
  const guard = test && machines & CLIENTS ? `put it behind ${code(`if (${test})`)}` : "test for authority first";
  return `If a player asks for this, do it in a Server RPC. Otherwise ${guard}.`;
}

function localAdvice({ ancestry, declaration }: FunctionInfo): Prose {
  const isPawn = ancestry.includes("APawn") || ancestry.includes("UGameplayAbility");
  const test = isPawn ? "IsLocallyControlled()" : ancestry.includes("AController") && "IsLocalController()";
  const guard =
    test && !declaration?.isStatic ? `Put it behind ${code(`if (${test})`)}` : "Test for the local player first";
  return `${guard}, or do it in a Client RPC.`;
}

function wrongPlace({ site: { fn } }: RuledUse, places: readonly string[]): Breach | undefined {
  if (places.some((place) => isIn(fn, place))) return undefined;
  const allowed = list(places.map(code), 4, "or");
  return {
    demand: "only-from",
    how: `, which only ${allowed} may do`,
    advice: `Go through ${allowed}.`,
    evidence: [],
    atMost: "error",
  };
}

/** A class covers its subclasses, and a method its overrides. */
function isIn({ ancestry, symbol }: FunctionInfo, place: string): boolean {
  const { scope, name } = splitName(place);
  return scope === undefined ? ancestry.includes(name) || symbol === name : ancestry.includes(scope) && symbol === name;
}
