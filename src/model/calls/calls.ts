import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import { callsNamed, isKind, type Site, siteOf, sitesNamed } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { mayHoldOneOf } from "../symbols/holders.ts";
import { allRpcNames } from "../symbols/network.ts";
import { nearness } from "../symbols/project.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { classInScope, classOf, typeOf } from "../symbols/types.ts";

/**
 * The bodies that a call in `fn` can run on the same machine: the one that it names, then its overrides.
 * Empty for engine functions, and for RPCs, which `rpcCalledBy` gives.
 */
export const calleesOf: (fn: FunctionInfo, call: Call) => readonly FunctionInfo[] = memoizePair(resolve);

export function rpcCalledBy(fn: FunctionInfo, call: Call): Rpc | undefined {
  if (call.variable || !allRpcNames(fn.project).has(call.name)) return undefined;
  return targetClass(fn, call)?.findRpc(call.name);
}

/** The calls that can run this body directly. */
export const callersOf: (callee: FunctionInfo) => readonly Site<Call>[] = memoize((callee: FunctionInfo) => {
  const names = callNamesOf(callee);
  return unique(names.flatMap((name) => possibleUsers(callee, name, CALLED)))
    .flatMap((fn) => callsNamed(fn, ...names))
    .filter((site) => calleesOf(site.fn, site.expression).includes(callee));
});

/** The functions whose text could call or bind this one: all that do, and perhaps more. Nothing is parsed. */
export function possibleUsersOf(target: FunctionInfo): FunctionInfo[] {
  const callers = callNamesOf(target).flatMap((name) => possibleUsers(target, name, CALLED));
  return unique([...callers, ...possibleUsers(target, target.symbol, ADDRESSED)]);
}

/** Whether the text of `user` could call `target`. Nothing is parsed. */
export function mayCall(user: FunctionInfo, target: FunctionInfo): boolean {
  const isNamed = user.mentionsAny([target.name, target.symbol, `Execute_${target.symbol}`]);
  return isNamed && (!target.owner || isKinOf(user.owner, target.owner) || mayHoldOneOf(user, receiversOf(target)));
}

function isKinOf(other: ClassInfo | undefined, owner: ClassInfo): boolean {
  return other !== undefined && (other.lineage.includes(owner) || owner.lineage.includes(other));
}

function callNamesOf(callee: FunctionInfo): string[] {
  return callee.rpc ? [callee.name] : unique([callee.name, callee.symbol, `Execute_${callee.symbol}`]);
}

/** The calls that send an RPC. */
export const sendersOf: (rpc: Rpc) => readonly Site<Call>[] = memoize((rpc: Rpc) =>
  rpc.project
    .functionsMentioning(rpc.name)
    .flatMap((fn) => callsNamed(fn, rpc.name))
    .filter((site) => targetClass(site.fn, site.expression)?.findRpc(rpc.name) === rpc),
);

/** The places that take this function's address, as `&AFoo::OnHit` does, to bind it to something. */
export const referencesTo: (target: FunctionInfo) => readonly Site[] = memoize((target: FunctionInfo) =>
  possibleUsers(target, target.symbol, ADDRESSED)
    .flatMap((fn) => sitesNamed(fn, target.symbol).flatMap(({ parent }) => siteOf(fn, parent) ?? []))
    .filter(
      (site) => isKind(site, "unary") && functionsReferredTo(site.fn, site.expression, target.symbol).includes(target),
    ),
);

/** The bodies that `&AFoo::OnHit` can mean. With `onlyName`, other names are not looked up. */
export function functionsReferredTo(
  fn: FunctionInfo,
  expression: Expression,
  onlyName?: string,
): readonly FunctionInfo[] {
  if (expression.kind !== "unary" || expression.operator !== "&") return [];
  const { operand } = expression;
  if (operand.kind !== "name" || operand.scope === "" || (onlyName ?? operand.name) !== operand.name) return [];
  const named = classInScope(fn, operand.scope);
  return named ? methodsOf(named, operand.name, true) : [];
}

/** How a use of a function is spelled: what follows its name. */
const CALLED = /^\s*[(<]/;
const ADDRESSED = /^\s*[^\s(<]/;
const QUALIFIER = /(?:(->|\.)|(\w+)\s*::)\s*$/;

/** The functions whose text could use `target` in that way. Most mentions of a common name are of some other function. */
function possibleUsers(target: FunctionInfo, name: string, follower: RegExp): readonly FunctionInfo[] {
  const { owner, declaration, project } = target;
  // A private function is for its own class alone, unless it overrides something or the class has friends.
  const isPrivate = declaration?.access === "private" && !declaration.isVirtual && target.name === target.symbol;
  const isSealed = isPrivate && owner?.file.offsetsOf("friend").length === 0;
  const mayMeanTarget = (user: FunctionInfo, offset: number): boolean => {
    const { code } = user.file.cpp;
    if (!follower.test(code.slice(offset + name.length, offset + name.length + 80))) return false;
    const [, access, scope = ""] = QUALIFIER.exec(code.slice(Math.max(0, offset - 120), offset)) ?? [];
    if (access) return follower === CALLED && mayHoldOneOf(user, receiversOf(target));
    return (scope !== "" || follower === CALLED) && (!owner || isKinOf(classInScope(user, scope), owner));
  };
  const users = project.functionsMentioning(name).filter((user) => !isSealed || user.owner === owner);
  if (project.isExhaustive) return users;
  return users.filter((user) => user.offsetsOf(name).some((offset) => mayMeanTarget(user, offset)));
}

/** The classes through which a call can reach this method. */
const receiversOf = memoize(({ owner, name, symbol }: FunctionInfo): readonly ClassInfo[] => {
  const bases = owner?.lineage.slice(1).filter((base) => base.declarerOf(name) ?? base.declarerOf(symbol)) ?? [];
  return owner ? [owner, ...bases, ...owner.descendants] : [];
});

function resolve(fn: FunctionInfo, call: Call): readonly FunctionInfo[] {
  if (call.variable || call.name === "") return [];
  // An interface's event is called as `IUsable::Execute_Use(Target, ...)`.
  const name = call.name.replace(/^Execute_(?!Implementation$)/, "");
  const target = targetClass(fn, call);
  if (target?.declarerOf(name) || target?.declarerOf(`${name}_Implementation`) || name.endsWith("_Implementation")) {
    const isVirtualCall = call.scope === "" || name !== call.name;
    const methods = target && !target.findRpc(name) ? methodsOf(target, name, isVirtualCall) : [];
    return bestOverloads(fn, methods, argumentsOf(call));
  }
  if (call.receiver || call.scope === "Super") return [];
  const functions = fn.project.filesMentioning(name).length === 0 ? [] : freeFunctions(fn, call);
  return bestOverloads(fn, functions, call.arguments);
}

/** The arguments that reach the callee's parameters. */
export function argumentsOf(call: Call): readonly Expression[] {
  return /^Execute_(?!Implementation$)/.test(call.name) ? call.arguments.slice(1) : call.arguments;
}

function targetClass(fn: FunctionInfo, call: Call): ClassInfo | undefined {
  return call.receiver ? classOf(fn, call.receiver) : classInScope(fn, call.scope);
}

function methodsOf(target: ClassInfo, name: string, withOverrides: boolean): FunctionInfo[] {
  const eventBody = `${name}_Implementation`;
  const bodiesIn = (info: ClassInfo): FunctionInfo[] => [...info.definitionsOf(name), ...info.definitionsOf(eventBody)];
  const declares = (info: ClassInfo): boolean =>
    [name, eventBody, name.replace(/_(?:Implementation|Validate)$/, "")].some(
      (method) => info.declarationsOf(method).length > 0,
    );
  const declarer = declares(target) ? target : target.lineage.find(declares);
  if (!declarer) return [];
  const isOverridable = declarer.lineage.some((info) =>
    info
      .declarationsOf(name)
      .some(({ isVirtual, annotation }) => isVirtual || annotation?.specifiers.has("BlueprintNativeEvent")),
  );
  return [...bodiesIn(declarer), ...(withOverrides && isOverridable ? target.descendants.flatMap(bodiesIn) : [])];
}

/** Those of the caller's own file hide the rest, as static helpers of the same name are common. */
function freeFunctions(fn: FunctionInfo, { name, scope }: Call): FunctionInfo[] {
  const mayBeFree = fn.project
    .functionsNamed(name)
    .filter(
      (other) => !other.owner && !other.definition.span.owner && ["", scope || fn.className].includes(other.className),
    );
  const nearest = Math.max(...mayBeFree.map(({ file }) => nearness(file, fn.file)));
  return mayBeFree.filter(({ file }) => nearness(file, fn.file) === nearest);
}

/** Among the overloads of each class, those that fit the arguments best. */
function bestOverloads(
  fn: FunctionInfo,
  candidates: readonly FunctionInfo[],
  values: readonly Expression[],
): FunctionInfo[] {
  const fitting = candidates.filter((candidate) => {
    // A class's only method of a name hides every other, so there is nothing to choose between.
    if (candidate.owner?.declarationsOf(candidate.symbol).length === 1) return true;
    const { parameters } = candidate.declaration ?? candidate.definition;
    const required = parameters.filter(({ defaultValue }) => defaultValue === undefined).length;
    return values.length <= parameters.length && (values.length >= required || !candidate.owner);
  });
  const matchingTypes = ({ definition }: FunctionInfo): number =>
    values.filter((value, index) => typeOf(fn, value)?.name === definition.parameters[index]?.type.name).length;
  return fitting.filter((candidate) => {
    const rivals = fitting.filter((other) => other !== candidate && other.className === candidate.className);
    return rivals.every((rival) => matchingTypes(rival) <= matchingTypes(candidate));
  });
}
