// Where code runs, put into words.
import type { Evidence } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  type Confinement,
  type FunctionInfo,
  lastGuardBefore,
  type Route,
  type Site,
  type Step,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { describeMachines } from "../../src/unreal/machines.ts";

/** Nobody reads more hops than this at either end of a route. */
const HOPS_AT_EACH_END = 8;

/** A route as evidence, from its origin down. */
export function routeEvidence(route: Route): Evidence[] {
  const { steps } = route;
  const { path, line } = route.origin.site ?? route.start;
  const between = steps.length - 2 * HOPS_AT_EACH_END;
  const hops =
    between > 1
      ? [
          ...steps.slice(0, HOPS_AT_EACH_END).map(hopEvidence),
          ...steps
            .slice(HOPS_AT_EACH_END, HOPS_AT_EACH_END + 1)
            .map((step) => ({ ...hopEvidence(step), note: `${between} more calls follow` })),
          ...steps.slice(-HOPS_AT_EACH_END).map(hopEvidence),
        ]
      : steps.map(hopEvidence);
  return [{ path, line, note: describeOrigin(route) }, ...hops];
}

function hopEvidence(step: Step): Evidence {
  const { path, line, fn } = step.entrance.site;
  return { path, line, note: `${code(fn.symbol)} ${describeStep(step)}` };
}

/** The last test of the machine before the site, if there is one. */
export function guardEvidence(site: Site): Evidence[] {
  const guard = lastGuardBefore(site);
  if (!guard) return [];
  const note = `Past this test, ${code(site.fn.symbol)} runs only on ${describeMachines(guard.passing)}`;
  return [{ path: site.path, line: guard.line, note }];
}

export function confinementEvidence({ route, site }: Confinement): Evidence[] {
  return [...(route ? routeEvidence(route) : []), ...guardEvidence(site)];
}

export function callEvidence({ fn, expression, path, line }: Site<Call>): Evidence {
  return { path, line, note: `${code(fn.symbol)} calls ${code(expression.name)}` };
}

/** A function's name as prose, with its class if the same sentence names a namesake from another. */
export function nameBeside(other: FunctionInfo, { symbol, className }: FunctionInfo): string {
  const isAmbiguous = symbol === other.symbol && className !== other.className && className !== "";
  return code(isAmbiguous ? `${className}::${symbol}` : symbol);
}

const RPC_NAMES = { "server-rpc": "Server RPC", "client-rpc": "Client RPC", "multicast-rpc": "multicast" } as const;

/** What starts a route, as a sentence without its full stop. */
export function describeOrigin({ origin, start }: Pick<Route, "origin" | "start">): string {
  const name = code(start.symbol);
  const where = describeMachines(origin.machines);
  switch (origin.kind) {
    case "input":
      return `${name} is bound to player input`;
    case "class":
      return `${code(start.className)} is ${habitatOf(start.ancestry).description}`;
    case "configured":
      return `${name} is listed as server-only in the config`;
    case "server-rpc":
    case "client-rpc":
    case "multicast-rpc":
      return start.rpc
        ? `${name} is a ${RPC_NAMES[origin.kind]}, which runs on ${where}`
        : `${name} is an inherited ${RPC_NAMES[origin.kind]}`;
    case "constructor":
      return `${name} is a constructor`;
    case "console":
      return `${name} is a console command`;
    case "blueprint":
      return `Blueprint can call ${name}`;
    case "unseen":
      return origin.isOverride
        ? `${name} overrides a function that the engine calls`
        : `No C++ in this repository calls ${name}`;
    default:
      if (origin.property) return `${name} is the notify of ${code(origin.property.name)}, which runs on clients`;
      if (origin.isBySignature) return `${name} handles an overlap or a hit, which every machine sees`;
      return start.name.startsWith("~") ? `${name} is a destructor` : `The engine calls ${name} on ${where}`;
  }
}

function describeStep({ entrance: { kind, binding, site }, fn }: Step): string {
  const name = nameBeside(site.fn, fn);
  if (kind === "call") return `calls ${name}`;
  if (kind === "timer") return `sets a timer for ${name}`;
  return binding?.delegate ? `binds ${code(print(binding.delegate))} to ${name}` : `hands over ${name} to run later`;
}
