import { type ClassInfo, configuredBaseOf, type FunctionInfo, outsideBaseOf, parentChainOf } from "../model/index.ts";
import { groupBy, unique } from "../support/collections.ts";
import { code, list } from "../support/prose.ts";
import { isEngineClass } from "../unreal/classes.ts";
import type { Problem } from "./report.ts";

const NAMED_LIKE_SERVER_RPC = /^Server\w+_Implementation$|_Validate$/;

/**
 * Names the base classes that were not found and may have RPCs, and the bodies that may belong to one of those RPCs.
 * With `areChanged`, such a body is code that the change alters unreviewed.
 */
export function missingClassProblems(
  classes: readonly ClassInfo[],
  functions: readonly FunctionInfo[],
  areChanged: boolean,
): Problem[] {
  const orphans = groupBy(functions.filter(mayBeUndeclaredRpc), (fn) => fn.owner ?? `${fn.path} ${fn.className}`);
  const unjudged = [...orphans.values()].map((bodies): Problem => {
    const [{ owner, className, path, line }] = bodies;
    const names = unique(bodies.map(({ symbol }) => code(symbol)));
    const missing = owner ? `${code(outsideBaseOf(owner))}, a base of ${code(className)},` : code(className);
    const message = `${missing} was not found, so ${list(names, 4)} could not be judged as ${names.length > 1 ? "RPCs" : "an RPC"}.`;
    return { path, line, message, blocks: false, ...(areChanged && { isUnreviewed: true }) };
  });
  const named = new Set([...orphans.values()].map(([{ owner }]) => owner && outsideBaseOf(owner)));
  const byBase = groupBy(classes.filter(lacksNetworkedBase), outsideBaseOf);
  const guessed = [...byBase]
    .filter(([base]) => !named.has(base))
    .map(([base, [info]]): Problem => {
      const message = `${code(base)}, a base of ${code(info.name)}, was not found, so its RPCs and replicated properties are unknown. If it is the engine's or cannot be read, name its own base under \`base-classes\` in the config.`;
      return { path: info.path, line: info.line, message, blocks: false };
    });
  return [...unjudged, ...guessed];
}

/** Most classes that are not listed are the engine's helpers. Only an actor or a component has RPCs of its own. */
function lacksNetworkedBase(info: ClassInfo): boolean {
  return (
    lacksBase(info) &&
    configuredBaseOf(info.project, outsideBaseOf(info)) === undefined &&
    parentChainOf(info).some(({ declaration }) => declaration.annotation !== undefined) &&
    info.isA("AActor", "UActorComponent")
  );
}

function lacksBase(info: ClassInfo): boolean {
  const base = outsideBaseOf(info);
  return base !== "" && !isEngineClass(base);
}

function mayBeUndeclaredRpc(fn: FunctionInfo): boolean {
  const { owner, name, symbol, className } = fn;
  if (symbol === name || className === "") return false;
  if (!owner) return NAMED_LIKE_SERVER_RPC.test(name);
  if (!lacksBase(owner) || owner.declarerOf(symbol) || fn.rpc) return false;
  return NAMED_LIKE_SERVER_RPC.test(name) || lacksNetworkedBase(owner);
}
