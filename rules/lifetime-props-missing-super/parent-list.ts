import {
  callsNamed,
  type FunctionInfo,
  flowOf,
  lifetimeFunctionOf,
  macroDefinitions,
  outsideBaseOf,
  parentChainOf,
  registeringFunctionsOf,
} from "../../src/model/index.ts";
import { isEngineClass } from "../../src/unreal/classes.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";

const MENTIONS_PARENT = /(?<!-)\bsuper|parent|base class|inherit|on purpose|intention|deliberate/i;
const DISABLED_CALL = new RegExp(`\\w+\\s*::\\s*${LIFETIME_FUNCTION}\\s*\\(.*\\)\\s*;?`);

/** Whether a `GetLifetimeReplicatedProps` surely leaves out what its parent's would register. */
export function skipsParentList(list: FunctionInfo): boolean {
  const functions = list.owner ? registeringFunctionsOf(list.owner) : [list];
  const mayCallParent = (fn: FunctionInfo): boolean =>
    fn.body.unreadable.length > 0 ||
    callsNamed(fn, LIFETIME_FUNCTION).some(
      ({ expression }) => !expression.receiver && reachesParent(list, expression.scope),
    ) ||
    flowOf(fn).calls.some(
      ({ expression: { name } }) =>
        /^[A-Z0-9_]+$/.test(name) &&
        macroDefinitions(fn.project, name).some(({ replacement }) => replacement.includes(LIFETIME_FUNCTION)),
    );
  return !functions.some(mayCallParent);
}

/** A call may go past parents that have no list of their own. A scope that is no ancestor is taken for an alias. */
function reachesParent({ owner }: FunctionInfo, scope: string): boolean {
  if (!owner?.isA(scope)) return scope !== "";
  const parents = parentChainOf(owner).slice(1);
  const position = parents.findIndex(({ name }) => name === scope);
  if (position >= 0) return !parents.slice(0, position).some(lifetimeFunctionOf);
  const base = outsideBaseOf(owner);
  const skipsEngineList =
    scope !== base && isEngineClass(base) && owner.isA("APawn", "AController", "APlayerState", "AGameStateBase");
  return scope !== owner.name && !skipsEngineList && !parents.some(lifetimeFunctionOf);
}

/** A comment in or just above the function speaks of the parent, or stands beside its commented-out call. */
export function explainsSkipping({ file: { cpp }, definition }: FunctionInfo): boolean {
  const start = cpp.code.slice(0, definition.start).trimEnd().length;
  const lines = cpp.commentsIn({ start, end: definition.end }).flatMap((comment) =>
    cpp.text
      .slice(comment.start, comment.end)
      .split("\n")
      .map((text, index) => ({ text, line: cpp.lineAt(comment.start) + index })),
  );
  const disabled = lines.filter(({ text }) => DISABLED_CALL.test(text));
  return lines.some(({ text, line }) => {
    const prose = text.replace(DISABLED_CALL, "").replace(/\b[A-Z_]+\s*\(.*\);?/, "");
    const isBesideCall = disabled.some((call) => call.line === line || call.line === line + 1);
    return MENTIONS_PARENT.test(prose) || (isBesideCall && /\p{L}/u.test(prose));
  });
}
