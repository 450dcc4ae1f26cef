import { print, someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Addition,
  counterpartOf,
  type Effect,
  effectsOf,
  type FunctionInfo,
  flowOf,
  isCalledOnlyToSetUp,
  isExclusive,
  isLatched,
  isRuledOut,
  ownershipOf,
  type Project,
  phaseOf,
  propertyOf,
  removalWords,
  type Site,
  testsIn,
  typeOf,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { RESPAWN_WORDS } from "../../src/unreal/arrival.ts";
import {
  ASSET_CLASSES,
  ENDED_IN_PLAY,
  ENDLESS_EFFECT,
  IDENTITY_TAG,
  LEVEL_LONG_CLASSES,
  LEVEL_OUTLIVING_SOURCE,
  REVOKING_HELPER,
  STANDING_CONTEXT,
  TIMED_EFFECT,
} from "../../src/unreal/pairs.ts";
import { REMOVING_METHOD } from "../../src/unreal/state.ts";
import { sourcesOf } from "./identity.ts";
import { mayRunAgain } from "./rebinding.ts";
import type { Tracked } from "./removals.ts";
import { needOfTimer } from "./timers.ts";

/** Whether an addition has to be removed: the code shows that it does, may be right either way, or shows that it need not. */
export type Need = "shown" | "possible" | "none";

export function needOf(tracked: Tracked): Need {
  const { addition, isOpen, label } = tracked;
  const { pair, site } = addition;
  if (isOpen && (pair.identity !== "argument" || !label) && isPassThrough(tracked)) return "none";
  if (isRuledOut(site)) return "none";
  switch (pair.kind) {
    case "ability":
    case "attribute-set":
      return unlessRevoked(tracked, needOfGrant(tracked));
    case "effect":
      return unlessRevoked(tracked, needOfEffect(tracked));
    case "loose-tag":
    case "replicated-tag":
      return needOfTag(tracked);
    case "listener":
      return needOfListener(tracked);
    case "raw-delegate":
      return needOfBinding(addition);
    case "lambda-timer":
      return needOfTimer(tracked);
    case "input-context":
      return needOfContext(tracked);
    case "subobject":
      // The list dies with its owner, so what the owner registers while it is set up can stay.
      if (!site.expression.receiver && runsAtSetUp(site)) return "none";
      return isClassValue(addition) ||
        isNeverLetGo(addition) ||
        (!site.expression.receiver && isCalledOnlyToSetUp(site.fn))
        ? "possible"
        : "shown";
    default:
      return "shown";
  }
}

/** A wrapper hands the duty on with the handle, or leaves the choice of what to add to Blueprint. */
function isPassThrough({ addition: { pair, site, operand } }: Tracked): boolean {
  if (pair.identity === "handle" || pair.identity === "delegate") return true;
  const isGiven = sourcesOf(site.fn, operand, 0).labels.some(({ variable }) => variable?.parameterIndex !== undefined);
  return isGiven && (site.fn.name.includes(site.expression.name) || site.fn.hasSpecifier("BlueprintCallable"));
}

/** The function's opposite calls a helper of the project's, which may find the thing by its tag or class. */
function unlessRevoked({ addition: { pair, site }, handle }: Tracked, need: Need): Need {
  if (need !== "shown" || handle) return need;
  const noun = pair.kind === "effect" ? "Effect" : "Abilit";
  const isRevoker = (word: string): boolean =>
    REVOKING_HELPER.exec(word)?.[1] === noun && !removalWords(site.fn.project).includes(word);
  const counterpart = counterpartOf(site.fn);
  return counterpart && [...counterpart.words].some((word) => word !== counterpart.name && isRevoker(word))
    ? "possible"
    : need;
}

/** A class is not collected during play, so it is not left dangling. */
function isClassValue({ site, operand }: Addition): boolean {
  return operand !== undefined && /\bTSubclassOf<|\bUClass\b/.test(typeOf(site.fn, operand)?.text ?? "");
}

/** It is an element of a member that no C++ ever takes anything out of. */
function isNeverLetGo({ site, operand }: Addition): boolean {
  const container = operand?.kind === "name" ? operand.variable?.elementOf : undefined;
  const member = container && propertyOf(site.fn, container);
  const letsGo = ({ site: { fn }, operation, target, values: [value] }: Write): boolean =>
    operation === "="
      ? propertyOf(fn, target) === member || value?.kind === "literal"
      : REMOVING_METHOD.test(operation);
  return member !== undefined && !writersOf(member).some(letsGo);
}

/** Whether a game mode gives a player a new pawn, while the old one's ability system lives on. */
const respawns = memoize((project: Project): boolean =>
  RESPAWN_WORDS.flatMap((word) => project.functionsMentioning(word)).some((fn) => fn.isMemberOf("AGameModeBase")),
);

function runsAtSetUp(site: Site): boolean {
  return phaseOf(site) === "set-up";
}

/** Whether the ability system that is added to belongs to the object that adds. */
function isPartOfSelf({ site: { fn, expression } }: Addition): boolean {
  const ownership = ownershipOf(fn, expression.receiver);
  if (ownership === "own") return !fn.isMemberOf("UGameplayAbility");
  return ownership === "fresh" || (ownership === "unknown" && fn.isMemberOf("APawn", "APlayerState"));
}

function needOfTag({ addition, label }: Tracked): Need {
  const { site, operand } = addition;
  const isNamedIdentity = [label?.name ?? "", operand?.kind === "name" ? operand.scope : ""].some((name) =>
    IDENTITY_TAG.test(name),
  );
  // The level's rules hand out teams and roles for as long as the level lasts.
  if (!isPartOfSelf(addition))
    return isNamedIdentity && site.fn.isMemberOf(...LEVEL_LONG_CLASSES) ? "possible" : "shown";
  // A whole container of tags at start-up is the list of what the actor is.
  const saysWhatItIs = !label || isNamedIdentity || site.expression.name.endsWith("Tags");
  const isIdentity = saysWhatItIs && (/^Init(?!iat)/.test(site.fn.name) || runsAtSetUp(site));
  // A pawn may come back to life, but a wrecked building or prop stays wrecked.
  const marksWreck =
    /Destr(?:oy|uct)/.test(site.fn.name) &&
    site.fn.isMemberOf("AActor") &&
    !site.fn.isMemberOf("APawn", "APlayerState");
  return isIdentity || marksWreck || leadsToOwnDestruction(site) ? "possible" : "shown";
}

/** What an actor adds to itself on its way out goes with it, unless its ability system is a player state's. */
function leadsToOwnDestruction(site: Site): boolean {
  const isOnSelf = ({ site: { expression } }: Effect): boolean => expression.kind === "call" && !expression.receiver;
  return effectsOf(site.fn).some(
    (effect) =>
      effect.name === "Destroy" &&
      effect.entry.order > site.order &&
      !isExclusive(effect.entry, site) &&
      [...effect.chain, effect].every(isOnSelf),
  );
}

/** The router holds an object and its method weakly, so that kind does harm only by being registered again. */
function needOfListener({ addition: { site }, handle }: Tracked): Need {
  const isWeak = site.expression.arguments[1]?.kind === "this";
  if (!isWeak || mayRunAgain(site.fn)) return "shown";
  return runsAtSetUp(site) && !handle ? "none" : "possible";
}

function needOfGrant({ addition, label }: Tracked): Need {
  const { site, operand, pair } = addition;
  const isHandleKept = pair.identity === "handle" && label?.property !== undefined;
  // What is looked up before it is granted, in the ability system or a list of handles, is granted once and meant to stay.
  const isCached = testsIn(site.conditions).some(({ expression }) =>
    someWithin(
      throughLocals(expression),
      (inner) =>
        inner.kind === "call" &&
        (inner.name === "FindAbilitySpecFromClass" ||
          (/^(?:Find|Contains)$/.test(inner.name) && !!inner.receiver && print(inner.receiver) === label?.name)),
    ),
  );
  if (isCached && !counterpartOf(site.fn)) return "possible";
  if (isHandleKept || (counterpartOf(site.fn) && !runsAtSetUp(site))) return "shown";
  const isOwn = ownershipOf(site.fn, site.expression.receiver) === "own";
  // The spec keeps pointing at its source object, so it has to go when that does.
  const namesGranter = operand && someWithin(throughLocals(operand), ({ kind }) => kind === "this");
  if (isOwn) return runsAtSetUp(site) || isLatched(site) ? "none" : "possible";
  if (isPartOfSelf(addition) && runsAtSetUp(site) && !(namesGranter && site.fn.owner?.subclasses.length)) return "none";
  if (isLatched(site) && !namesGranter) return "none";
  if (site.fn.name === "PossessedBy" && !respawns(site.fn.project)) return "possible";
  // A set that is left behind only holds numbers, and goes when its ability system does.
  if (pair.kind === "attribute-set") return "possible";
  // No ability system outlives the level, and so none outlives the level's rules.
  const lastsAllLevel = site.fn.isMemberOf(...LEVEL_LONG_CLASSES);
  return lastsAllLevel || site.fn.declaration?.isStatic || !site.fn.owner ? "possible" : "shown";
}

function needOfEffect({ addition, label }: Tracked): Need {
  const { site } = addition;
  const { fn } = site;
  const names = namesBehind(fn, addition.operand);
  if (label?.property) return names.some((name) => /Duration|Timed|Cooldown/.test(name)) ? "possible" : "shown";
  if (isLatched(site) || (isPartOfSelf(addition) && runsAtSetUp(site))) return "none";
  const isEndless =
    names.some((name) => ENDLESS_EFFECT.test(name)) ||
    (fn.words.has("EGameplayEffectDurationType") && fn.words.has("Infinite"));
  if (isEndless) return (isPartOfSelf(addition) && !counterpartOf(fn)) || /^Init/.test(fn.name) ? "possible" : "shown";
  if ([...names, fn.symbol].some((name) => TIMED_EFFECT.test(name))) return "none";
  const mayBeGivenEndless =
    names.includes("") &&
    fn.owner?.properties.some(({ name, type }) => /Infinite/.test(name) && /Effect/.test(type.text));
  if (mayBeGivenEndless) return "shown";
  return counterpartOf(fn) && !runsAtSetUp(site) && !fn.isMemberOf("UGameplayAbility") ? "shown" : "none";
}

/** The members that an effect's spec or class is made from; "" stands for a class that the caller chooses. */
function namesBehind(fn: FunctionInfo, operand: Expression | undefined): string[] {
  const names = new Set<string>();
  const pending = operand ? [operand] : [];
  for (const value of pending) {
    someWithin(value, (inner) => {
      if ((inner.kind !== "name" && inner.kind !== "member") || names.has(inner.name)) return false;
      const variable = inner.kind === "name" ? inner.variable : undefined;
      names.add(inner.name);
      if (variable?.parameterIndex !== undefined && variable.type.text.includes("GameplayEffect")) names.add("");
      const source = variable?.initialValue ?? variable?.elementOf;
      if (source) pending.push(source);
      return false;
    });
  }
  const locals = flowOf(fn).sites.flatMap(
    ({ expression }) => (expression.kind === "name" && expression.variable?.name) || [],
  );
  return [...names].filter((name) => !locals.includes(name));
}

function needOfBinding({ site: { fn }, operand }: Addition): Need {
  const ownership = ownershipOf(fn, operand);
  const isStaticInstance = fn.owner?.properties.some(
    ({ type, declaration }) => declaration.isStatic && !type.isPointer && type.name === fn.className,
  );
  if (ownership === "own" || ownership === "fresh" || isStaticInstance || fn.isMemberOf(...ASSET_CLASSES))
    return "none";
  // A bare name that the repository does not declare is an inherited member, unless it is spelled as a global.
  if (ownership === "unknown" && operand?.kind === "name" && !/^G[A-Z]/.test(operand.name)) return "none";
  // A plugin's plain C++ service is mostly started with its module, and lasts as long.
  const isService =
    /(?:^|\/)Plugins\//.test(fn.path) && /^F[A-Z]/.test(fn.className) && /^(?:Init|Startup)/.test(fn.name);
  if (isService || fn.isMemberOf("UGameInstance", "UEngineSubsystem", "IModuleInterface")) return "possible";
  // The engine ends actors, components and widgets in mid-play. Nothing says that a plain object goes before its source.
  const isPlainObject = fn.isMemberOf("UObject") && !fn.isMemberOf(...ENDED_IN_PLAY);
  return isPlainObject && operand && !mayOutliveLevel(operand) ? "possible" : "shown";
}

function mayOutliveLevel(source: Expression): boolean {
  return someWithin(source, (inner) => {
    if (inner.kind !== "name" && inner.kind !== "call") return false;
    const value = throughLocals(inner);
    if (value !== inner) return mayOutliveLevel(value);
    return LEVEL_OUTLIVING_SOURCE.test(inner.name) || LEVEL_OUTLIVING_SOURCE.test(inner.scope);
  });
}

function needOfContext({ addition: { site }, label }: Tracked): Need {
  const { fn } = site;
  const isPlayer = fn.isMemberOf("APlayerController", "APawn", "UActorComponent", "USubsystem");
  const isSetUp = isPlayer && (/^(?:Set[uU]p|Init)/.test(fn.name) || runsAtSetUp(site));
  if (!isPlayer || (counterpartOf(fn) && !isSetUp)) return "shown";
  if (STANDING_CONTEXT.test(label?.name ?? "Default") && (isSetUp || !fn.isMemberOf("UActorComponent"))) return "none";
  if (!isSetUp) return fn.isMemberOf("USubsystem") ? "possible" : "shown";
  if (fn.isMemberOf("APlayerController", "USubsystem")) return "none";
  return fn.isMemberOf("ACharacter", "UActorComponent") ? "possible" : "shown";
}
