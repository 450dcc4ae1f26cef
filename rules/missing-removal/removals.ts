import { print } from "../../src/facts/cpp/expressions.ts";
import { type Addition, areKin, type Removal, undoes } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { memoize } from "../../src/support/memoize.ts";
import type { Pair } from "../../src/unreal/pairs.ts";
import { type Identity, keepersOf, keepersOfVariable, type Label, merged, sourcesOf, valuesOf } from "./identity.ts";
import { candidatesFor, delegateName, isSearchedByName } from "./removal-search.ts";

/** One thing that an addition adds, and what takes that very thing away. */
export interface Tracked {
  readonly addition: Addition;
  /** The member, constant or string that names it, or that keeps its handle. */
  readonly label: Label | undefined;
  /** The member that keeps the handle by which it can be removed. */
  readonly handle: Label | undefined;
  /** Its handle or name passes to code that cannot be followed, which may remove it. */
  readonly isOpen: boolean;
  readonly removals: readonly Removal[];
  /** The removals name something else, and count only because what is added cannot be followed. */
  readonly isGuess: boolean;
  /** Removals of the same kind in the same class that take away something else. */
  readonly nearMisses: readonly Removal[];
}

/** Usually one; a helper that adds whatever it is given adds one thing for each name that its callers pass. */
export function track(addition: Addition): Tracked[] {
  const { pair, site } = addition;
  const whole = identityOf(addition);
  const candidates = candidatesFor(addition, whole);
  const passed = uniqueBy(
    whole.labels.filter(({ passedAt, variable }) => passedAt && !variable),
    ({ name }) => name,
  );
  const shared = whole.labels.filter(({ passedAt }) => !passedAt);
  const isSplit = isKnownByName(pair) && passed.length > 0;
  const things = isSplit ? passed.map((label) => ({ labels: [label, ...shared], isOpen: false })) : [whole];
  return things.map((identity): Tracked => {
    const removals = candidates.filter((removal) => takesAway(removal, addition, identity));
    const nearMisses = candidates.filter((removal) => !removals.includes(removal) && areKin(removal.site.fn, site.fn));
    return {
      addition,
      label: identity.labels.find(({ variable }) => !variable),
      handle: (pair.kind === "lambda-timer" ? identity : keepersOf(site)).labels.find(({ variable }) => !variable),
      isOpen: identity.isOpen,
      removals,
      isGuess: !removals.some((removal) => takesAway(removal, addition, { ...identity, isOpen: false })),
      nearMisses: isSearchedByName(pair) ? [] : nearMisses,
    };
  });
}

function identityOf({ pair, site, operand }: Addition): Identity {
  if (pair.identity === "handle" || pair.identity === "delegate") return keepersOf(site);
  const handle = pair.identity === "either" ? keepersOf(site) : undefined;
  if (handle?.labels.some(({ variable }) => !variable) || !operand) return handle ?? merged([]);
  const sources = sourcesOf(site.fn, operand);
  const ownLocals = sources.labels.flatMap(({ variable, passedAt }) => (variable && !passedAt ? [variable] : []));
  const kept = merged(ownLocals.map((variable) => keepersOfVariable(site.fn, variable)));
  return merged([sources, kept, ...(handle ? [handle] : [])]);
}

const removedBy = memoize(({ site, operand }: Removal): Identity => sourcesOf(site.fn, operand));

/** Tags and assets are the same everywhere, so members of one name in two classes are taken to hold the same one. */
export function isKnownByName({ kind }: Pair): boolean {
  return /-tag$|^cue|^input-context$|^configured$/.test(kind);
}

function takesAway(removal: Removal, addition: Addition, added: Identity): boolean {
  const { pair, site } = addition;
  if (pair.identity === "delegate") return unbinds(removal, addition, added);
  const isKin = (): boolean => areKin(removal.site.fn, site.fn);
  if (removal.isSweep) return isKin() && (pair.kind !== "effect" || mayBeQueried(removal, addition, added));
  const removed = removedBy(removal);
  const isHandle = pair.identity === "handle" || pair.kind === "lambda-timer" || pair.kind === "listener";
  if (isHandle && overlap(added.labels, removed.labels, (left, right) => isSameMember(left, right, isKin))) return true;
  const isSameName = (left: Label, right: Label): boolean => {
    if (left.name !== right.name) return false;
    if (!isKnownByName(pair)) return isSameMember(left, right, isKin);
    return !left.isPerObject || !right.isPerObject || isKin() || !cleansUpAfterItself(removal);
  };
  if (!isHandle && overlap(withValues(added), withValues(removed), isSameName)) return true;
  // A removal that looks its target up, or is told it from outside, may well mean this one.
  const isMember = !isHandle && added.labels.some(isPlainMember);
  if (isMember) return removed.isOpen && removal.site.fn.className === site.fn.className;
  return (removed.isOpen || (!isHandle && (added.isOpen || pair.kind === "subobject"))) && isKin();
}

/** A class that adds the same kind of thing is taken to remove its own, and not another class's of the same name. */
function cleansUpAfterItself({ pair, site: { fn } }: Removal): boolean {
  return (fn.owner?.functions ?? [fn]).some((other) => other.mentionsAny(pair.add));
}

/** An effect whose handle is kept is meant to go by it, so a query that runs on some other occasion does not count. */
function mayBeQueried({ site: { fn } }: Removal, { site }: Addition, { labels }: Identity): boolean {
  const handles = labels.flatMap(({ property }) => property?.name ?? []);
  const isEnding = undoes(site.fn.symbol, fn.symbol) || /^End(?:Play|Ability)$/.test(fn.name);
  return handles.length === 0 || isEnding || fn === site.fn || fn.mentionsAny(handles);
}

function isPlainMember({ property, passedAt }: Label): boolean {
  return property !== undefined && !passedAt && !property.owner.declaration.isStruct;
}

function withValues({ labels }: Identity): Label[] {
  return [...labels, ...labels.flatMap(valuesOf)];
}

function overlap(
  added: readonly Label[],
  removed: readonly Label[],
  isSame: (left: Label, right: Label) => boolean,
): boolean {
  return added.some((left) =>
    removed.some((right) => (left.variable || right.variable ? left.variable === right.variable : isSame(left, right))),
  );
}

function isSameMember(left: Label, right: Label, isKin: () => boolean): boolean {
  if (left.property && right.property) return left.property === right.property;
  return left.name === right.name && (left.property !== right.property || isKin());
}

/** `RemoveAll` finds a binding by its object, and a plain lambda has none. */
function unbinds(removal: Removal, addition: Addition, handle: Identity): boolean {
  const [call, binding] = [removal.site.expression, addition.site.expression];
  const isKin = (): boolean => areKin(removal.site.fn, addition.site.fn);
  if (call.name === "Remove" && handle.labels.length > 0) {
    const removed = sourcesOf(removal.site.fn, call.arguments[0]).labels;
    if (overlap(handle.labels, removed, (left, right) => isSameMember(left, right, isKin))) return true;
  }
  // The ability system finds the delegate itself, from the tag.
  if (call.name === "UnregisterGameplayTagEvent")
    return isKin() && !!addition.operand && delegateName(addition.operand) === "RegisterGameplayTagEvent";
  if (!removal.operand || !addition.operand || delegateName(removal.operand) !== delegateName(addition.operand))
    return false;
  if (call.name === "Clear") return true;
  if (call.name === "Remove") return handle.isOpen;
  if (binding.name === "AddLambda" || (call.arguments[0]?.kind === "this" && !isKin())) return false;
  const handler = ({ arguments: [, method] }: typeof call): string => (method ? print(method).replace(/.*::/, "") : "");
  return call.name === "RemoveAll" || handler(call) === handler(binding);
}
