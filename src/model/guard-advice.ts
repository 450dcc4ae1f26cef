import type { FunctionInfo } from "./function-info.ts";

/** The authority test that each kind of class has, most specific first. */
const SPELLINGS: readonly (readonly [base: string, test: string])[] = [
  ["AActor", "HasAuthority()"],
  ["UAbilitySystemComponent", "IsOwnerActorAuthoritative()"],
  ["UGameFrameworkComponent", "HasAuthority()"],
  ["UActorComponent", "GetOwner()->HasAuthority()"],
  ["UGameplayAbility", "HasAuthority(&CurrentActivationInfo)"],
  ["UAttributeSet", "GetOwningActor()->HasAuthority()"],
  ["UAnimInstance", "GetOwningActor()->HasAuthority()"],
];

/** An expression that compiles in `fn` and is true only on the server, when its class offers one. */
export function authorityTestFor(fn: FunctionInfo): string | undefined {
  if (fn.declaration?.isStatic) return undefined;
  const spelling = SPELLINGS.find(([base]) => fn.ancestry.includes(base))?.[1];
  return spelling ?? (fn.ancestry.includes("UObject") ? "GetWorld()->GetNetMode() != NM_Client" : undefined);
}

/** A statement that turns clients away at the top of `fn`. */
export function earlyReturnFor(fn: FunctionInfo): string | undefined {
  const test = authorityTestFor(fn);
  const { text, name, isPointer, isReference } = fn.definition.returnType;
  if (test === undefined || isReference) return undefined;
  const value = text === "void" || text === "" ? "" : isPointer ? " nullptr" : name === "bool" ? " false" : " {}";
  return `if (${test.includes("!=") ? test.replace("!=", "==") : `!${test}`}) { return${value}; }`;
}
