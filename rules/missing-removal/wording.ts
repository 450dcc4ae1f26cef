import { print } from "../../src/facts/cpp/expressions.ts";
import { type Addition, calleesOf, callsNamed, counterpartOf, type FunctionInfo } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import type { PairKind } from "../../src/unreal/pairs.ts";
import { capturesAt } from "./captures.ts";
import { delegateName } from "./removal-search.ts";
import { isKnownByName, type Tracked } from "./removals.ts";

interface Wording {
  /** Completes "`Function` ...", given the thing's name. */
  readonly adds: (name: string) => string;
  readonly harm: string;
}

const TAG_HARM = "The tag stays, and keeps blocking or enabling whatever tests for it.";

const WORDINGS: Readonly<Record<PairKind, Wording>> = {
  ability: {
    adds: () => "grants an ability",
    harm: "The player can go on using it after its source has gone.",
  },
  effect: {
    adds: () => "applies a gameplay effect",
    harm: "If the effect is infinite, the target keeps it for good.",
  },
  "attribute-set": {
    adds: (name) => `adds the attribute set ${name}`,
    harm: "It stays on the ability system after its source has gone.",
  },
  cue: { adds: (name) => `adds the gameplay cue ${name}`, harm: "Players keep seeing and hearing it." },
  "cue-path": {
    adds: (name) => `adds the cue path ${name}`,
    harm: "Its cues stay registered after the feature that needs them has gone.",
  },
  "loose-tag": { adds: (name) => `adds the loose tag ${name}`, harm: TAG_HARM },
  "replicated-tag": { adds: (name) => `adds the replicated loose tag ${name}`, harm: TAG_HARM },
  listener: {
    adds: (name) => `registers a listener for ${name}`,
    harm: "It keeps receiving messages after its owner is done, and twice if it registers again.",
  },
  "raw-delegate": {
    adds: (name) => `binds a raw \`this\` to ${name}`,
    harm: "A broadcast after this object has gone calls into freed memory.",
  },
  "weak-delegate": {
    adds: (name) => `binds ${name}`,
    harm: "Each run adds another binding, so the handler fires several times.",
  },
  "lambda-timer": {
    adds: (name) => `starts a timer whose lambda captures ${name}`,
    harm: "Neither destroying the object nor changing level cancels such a timer, so it can fire into freed memory.",
  },
  "input-context": {
    adds: (name) => `adds the input context ${name}`,
    harm: "The player keeps those bindings after this object is done with them.",
  },
  subobject: {
    adds: (name) => `registers ${name} as a replicated subobject`,
    harm: "It keeps replicating after it is let go, and the list is left with a dangling pointer once it is collected.",
  },
  configured: { adds: (name) => `adds ${name}`, harm: "The config lists that call as one that has to be undone." },
};

export function describeAddition({ addition: { pair, site, operand }, label }: Tracked): string {
  const spelled = operand ? print(operand) : site.expression.name;
  const name = code(
    pair.identity === "delegate" && operand
      ? delegateName(operand)
      : label?.passedAt && isKnownByName(pair)
        ? label.name
        : spelled,
  );
  if (pair.kind === "configured") return `calls ${code(print(site.expression))}`;
  if (pair.kind !== "lambda-timer") return WORDINGS[pair.kind].adds(name);
  const { mayUseThis, pointers } = capturesAt(site);
  return WORDINGS[pair.kind].adds(list((mayUseThis || pointers.length === 0 ? ["this"] : pointers).map(code)));
}

export function harmOf({ pair }: Addition): string {
  return WORDINGS[pair.kind].harm;
}

export function usesHandle({ pair, site }: Addition): boolean {
  return (
    pair.identity === "handle" || /^(?:listener|lambda-timer)$/.test(pair.kind) || site.expression.name === "AddLambda"
  );
}

export function adviceFor({ addition, handle }: Tracked): string {
  const { pair, site } = addition;
  const { name } = site.expression;
  const place = placeToRemove(site.fn);
  const weakly = site.fn.ancestry.includes("UObject") ? "Or bind it with " : undefined;
  if (pair.kind === "raw-delegate" && name === "AddRaw") return `Call \`RemoveAll(this)\` on that delegate ${place}.`;
  if (pair.kind === "ability" && !handle && callsNamed(site.fn, "TryActivateAbility").length > 0)
    return "Grant and start it with `GiveAbilityAndActivateOnce`, which takes it away again when it ends.";
  const remover = code(pair.remove[0] ?? "");
  if (!usesHandle(addition)) return `Call ${remover} for it ${place}.`;
  const returnsNothing = calleesOf(site.fn, site.expression).some(
    ({ declaration }) => declaration?.returnType.text === "void",
  );
  if (returnsNothing && pair.identity === "handle")
    return `Have ${code(name)} return the handle, keep it in a member, and pass it to ${remover} ${place}.`;
  const removal = handle
    ? `Pass the handle kept in ${code(handle.name)} to ${remover} ${place}.`
    : `Keep the handle in a member, and pass it to ${remover} ${place}.`;
  if (weakly && pair.kind === "lambda-timer") return adviceOnTimer(addition, handle ? removal : undefined);
  return weakly && pair.kind === "raw-delegate" ? `${removal} ${weakly}\`AddWeakLambda(this, ...)\`.` : removal;
}

/** A static factory has no `this`: it binds the object that it makes. */
export function adviceOnRebinding({ site: { fn, expression } }: Addition): string {
  if (fn.declaration?.isStatic)
    return `Have the new object call ${code(expression.name === "AddDynamic" ? "RemoveDynamic" : "RemoveAll(this)")} on that delegate in a function that ends it.`;
  return expression.name === "AddDynamic"
    ? "Use `AddUniqueDynamic`, or call `RemoveDynamic` when the handler is no longer wanted."
    : "Call `RemoveAll(this)` on that delegate before binding, or when the handler is no longer wanted.";
}

/** A dropped handle is not to be moved to a member: each new timer would then cancel the one before. */
function adviceOnTimer({ site }: Addition, clearing: string | undefined): string {
  const { mayUseThis, pointers } = capturesAt(site);
  const others = `Capture ${list(pointers.map(code))} through \`TWeakObjectPtr\`, and test that in the lambda.`;
  if (!mayUseThis && pointers.length > 0) return others;
  const weak = "`FTimerDelegate::CreateWeakLambda(this, ...)`";
  const own = clearing
    ? `${clearing} Or bind it with ${weak}.`
    : `Bind it with ${weak}, which does not fire once the object has gone.`;
  return pointers.length > 0 ? `${own} ${others}` : own;
}

const ENDINGS: readonly (readonly [base: string, ending: string])[] = [
  ["UGameplayAbility", "EndAbility"],
  ["UAbilityTask", "OnDestroy"],
  ["UUserWidget", "NativeDestruct"],
  ["USubsystem", "Deinitialize"],
  ["AActor", "EndPlay"],
  ["UActorComponent", "EndPlay"],
];

function placeToRemove(fn: FunctionInfo): string {
  const counterpart = counterpartOf(fn);
  if (counterpart) return `in ${code(counterpart.symbol)}`;
  const ending = ENDINGS.find(([base]) => fn.ancestry.includes(base))?.[1];
  return ending ? `when it is no longer wanted, at the latest in ${code(ending)}` : "when it is no longer wanted";
}
