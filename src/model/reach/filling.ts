// A member that starts false, null or empty, and that nothing replicates, stays so on the machines that never fill it.
import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { CONTAINER, UNWRAPPER } from "../../unreal/members.ts";
import { calleesOf } from "../calls/calls.ts";
import { conditionOf, type Test } from "../flow/conditions.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import type { Write } from "../flow/writes.ts";
import { writersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { isSetOutsideCpp } from "./blueprint.ts";
import { machinesPassing } from "./guards.ts";
import { machinesReaching } from "./lambdas.ts";

const EMPTY = /^(?:false|0|nullptr|NULL|\{\s*\}|)$/;
const EMPTYING = /^(?:Remove\w*|Empty|Reset|Pop|Dequeue|Sort|StableSort|Swap|FindAndRemoveChecked)$/;
/** True only of a pointer that is set, or of a container that holds something. */
const SHOWS_FILLED = /^(?:IsValid|IsValidIndex|Num|Contains|ContainsByPredicate)$/;
const ASKS = /^(?:Is|Has|Get)[A-Z]/;
/** The text of a getter is no longer than this. */
const MAX_GETTER_LENGTH = 100;

/** The member that a test finds true, set or not empty, when it starts otherwise and only C++ fills it. */
export const memberFilledIn: (fn: FunctionInfo, test: Test) => Property | undefined = memoizePair(
  (fn: FunctionInfo, test: Test) => {
    const filled = test.isAssertion ? undefined : subjectFilled(test);
    return filled && emptyMemberNamed(fn, filled);
  },
);

/** As `memberFilledIn`, for the container whose elements a loop goes through. */
export function memberLoopedOver({ fn, loop }: Site): Property | undefined {
  const container = loop?.elements[0]?.elementOf;
  return container && emptyMemberNamed(fn, container);
}

function subjectFilled({ expression: written, holds }: Test): Expression | undefined {
  const test = throughLocals(written);
  if (test.kind === "binary") {
    const count = throughLocals(test.left);
    const isCount = count.kind === "call" && count.name === "Num" && test.right.kind === "literal";
    const isNonZero = holds ? /^(?:>|!=)$/.test(test.operator) : /^(?:==|<=)$/.test(test.operator);
    return isCount && isNonZero && test.right.value === "0" ? count.receiver : undefined;
  }
  if (test.kind === "call" && test.name === "IsEmpty") return holds ? undefined : test.receiver;
  if (!holds) return undefined;
  return test.kind === "call" && SHOWS_FILLED.test(test.name) ? (test.receiver ?? test.arguments[0]) : test;
}

function emptyMemberNamed(fn: FunctionInfo, written: Expression, followsGetter = true): Property | undefined {
  const value = throughLocals(written);
  if (value.kind === "cast") return emptyMemberNamed(fn, value.operand, followsGetter);
  if (value.kind !== "call") {
    const member = propertyOf(fn, value);
    return member && startsEmpty(member) ? member : undefined;
  }
  if (value.receiver && UNWRAPPER.test(value.name)) return emptyMemberNamed(fn, value.receiver, followsGetter);
  const mayBeGetter = followsGetter && value.arguments.length === 0 && ASKS.test(value.name);
  const [getter, ...overrides] = mayBeGetter ? calleesOf(fn, value) : [];
  if (!getter || overrides.length > 0 || getter.name !== getter.symbol) return undefined;
  const { start, end } = getter.definition.body;
  const [exit, ...others] = end - start <= MAX_GETTER_LENGTH ? flowOf(getter).exits : [];
  return exit?.value && others.length === 0 ? emptyMemberNamed(getter, exit.value, false) : undefined;
}

/** A struct's field goes wherever the struct is copied or sent, so only an object's members count. */
export function startsEmpty(member: Property): boolean {
  const { name, type, owner, declaration } = member;
  const canBeEmpty = type.isPointer || type.name === "bool" || /^b[A-Z]/.test(name) || CONTAINER.test(type.name);
  if (!canBeEmpty || member.isReplicated || declaration.isStatic || !/^[AU][A-Z]/.test(owner.name)) return false;
  if (isSetOutsideCpp(member) || member.hasSpecifier("SaveGame", "Instanced")) return false;
  return EMPTY.test(declaration.initialValue ?? "") && !isGivenByInitializerList(member);
}

function isGivenByInitializerList({ name, owner }: Property): boolean {
  return owner.constructors.some(({ file, definition: { start, body }, signatureWords }) => {
    if (!signatureWords.has(name)) return false;
    const given = new RegExp(`\\b${name}\\s*[({]([^)}]*)`).exec(file.cpp.code.slice(start, body.start))?.[1];
    return !EMPTY.test(given?.trim() ?? "");
  });
}

/** The writes that can leave the member true, set or not empty. */
export const fillingsOf: (member: Property) => readonly Write[] = memoize((member: Property) =>
  writersOf(member).filter(
    ({ operation, values: [value] }) =>
      !EMPTYING.test(operation) && !(operation === "=" && value?.kind === "literal" && EMPTY.test(value.value)),
  ),
);

/** The machines on which one write can fill its member, by its function's own tests. It covers `bIsServer = HasAuthority()`. */
export function machinesFilledBy({ site, operation, values }: Write): Machines {
  const whenFilled = operation === "=" ? values.map((value) => conditionOf(value, true)) : [];
  return machinesReaching(site) & machinesPassing(site.fn, whenFilled);
}

/** Whether some code fills the member, and none of it outside `side`. */
export function isFilledOnlyOn(member: Property, side: Machines, possibleAt: (site: Site) => Machines): boolean {
  const outside = EVERYWHERE & ~side;
  const isBuiltWith = (fn: FunctionInfo): boolean =>
    fn.words.has(member.name) && fn.words.has("CreateDefaultSubobject");
  // Most tested members are components, and this spares the search for their writers.
  if (member.type.isPointer && member.owner.constructors.some(isBuiltWith)) return false;
  const fillings = fillingsOf(member);
  return (
    fillings.length > 0 &&
    fillings.every((write) => {
      const machines = outside & machinesFilledBy(write);
      return machines === NOWHERE || (machines & possibleAt(write.site)) === NOWHERE;
    })
  );
}
