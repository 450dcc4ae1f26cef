import type { FunctionInfo } from "../../src/model/index.ts";

/** The authority test that each kind of class has, most specific first. */
const SPELLINGS: readonly (readonly [base: string, test: string])[] = [
  ["AActor", "HasAuthority()"],
  ["UAbilitySystemComponent", "IsOwnerActorAuthoritative()"],
  ["UGameFrameworkComponent", "HasAuthority()"],
  ["UActorComponent", "GetOwner()->HasAuthority()"],
  ["UGameplayAbility", "HasAuthority(&CurrentActivationInfo)"],
  ["UAttributeSet", "GetOwningActor()->HasAuthority()"],
  ["UAnimInstance", "GetOwningActor()->HasAuthority()"],
  ["UWorldSubsystem", "GetWorld()->GetNetMode() != NM_Client"],
  // Any other object may be outside every world.
  ["UObject", "!GetWorld() || GetWorld()->GetNetMode() != NM_Client"],
];

/** An expression that compiles in `fn` and is true only on the server, when its class offers one. */
export function authorityTestFor(fn: FunctionInfo): string | undefined {
  return fn.declaration?.isStatic ? undefined : SPELLINGS.find(([base]) => fn.ancestry.includes(base))?.[1];
}

/** A statement that turns clients away at the top of `fn`. */
export function earlyReturnFor(fn: FunctionInfo): string | undefined {
  const test = authorityTestFor(fn);
  const { text, name, isPointer, isReference } = fn.definition.returnType;
  if (test === undefined || isReference) return undefined;
  const value = text === "void" || text === "" ? "" : isPointer ? " nullptr" : name === "bool" ? " false" : " {}";
  return `if (${test.split(" || ").map(negated).join(" && ")}) { return${value}; }`;
}

function negated(test: string): string {
  if (test.includes("!=")) return test.replace("!=", "==");
  return test.startsWith("!") ? test.slice(1) : `!${test}`;
}
