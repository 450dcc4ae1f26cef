import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  type FunctionInfo,
  flowOf,
  likelyMachinesAt,
  type Property,
  propertyOf,
  readersOf,
  type Site,
  sendersOf,
  storageOf,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { CLIENTS, SERVER } from "../../src/unreal/machines.ts";
import { isLocalClock, isMoment, isSum, sumOf } from "./sums.ts";

/** A member in which clients hold a moment on the server's clock. */
export interface Stamp {
  readonly member: Property;
  /** Where the server reads its clock for it. */
  readonly taken: Site;
}

export function stampIn(fn: FunctionInfo, term: Expression): Stamp | undefined {
  const member = memberBehind(fn, term);
  if (!member) return undefined;
  const writes = writersOf(member).filter(({ operation }) => operation === "=");
  const taken = writes.flatMap((write) => replicatedStamp(write) ?? sentStamp(write) ?? []);
  // A client that takes its own stamp compares like with like.
  const isRestamped = writes.some(({ site, values }) => values.some(isMoment) && likelyMachinesAt(site) & CLIENTS);
  return taken[0] && !isRestamped ? { member, taken: taken[0] } : undefined;
}

function memberBehind(fn: FunctionInfo, term: Expression): Property | undefined {
  if (term.kind !== "call") return propertyOf(fn, term);
  const [getter] = calleesOf(fn, term);
  const [exit, ...others] = getter ? flowOf(getter).exits : [];
  return getter && exit?.value && others.length === 0 ? propertyOf(getter, exit.value) : undefined;
}

function replicatedStamp({ site, storage, values }: Write): Site | undefined {
  const isSent = storage.fields.some(({ property }) => property?.isReplicated);
  return isSent && values.some(isMoment) && likelyMachinesAt(site) & SERVER ? site : undefined;
}

function sentStamp({ site: { fn }, values: [value] }: Write): Site | undefined {
  const given = value && throughLocals(value);
  const position = given?.kind === "name" ? given.variable?.parameterIndex : undefined;
  if (!fn.rpc || fn.rpc.kind === "server" || position === undefined) return undefined;
  return sendersOf(fn.rpc).find(({ expression }) => {
    const argument = expression.arguments[position];
    return argument !== undefined && isMoment(argument);
  });
}

/** The team's own difference between two clocks: worked out from this machine's, and added to it elsewhere. */
export function isClockOffset(fn: FunctionInfo, expression: Expression): boolean {
  const member = storageOf(fn, expression)?.fields.at(-1)?.property;
  if (!member) return false;
  const isDifference = (value: Expression): boolean => {
    const { added, subtracted } = sumOf(value);
    return subtracted.length > 0 && [...added, ...subtracted].some(isLocalClock);
  };
  const adjustsClock = ({ parent }: Site): boolean =>
    parent !== undefined && isSum(parent) && sumOf(parent).added.some(isLocalClock);
  return writersOf(member).some(({ values }) => values.some(isDifference)) && readersOf(member).some(adjustsClock);
}
