import {
  type ClassInfo,
  type FunctionInfo,
  flowOf,
  isSentField,
  networkFiles,
  type Property,
  structsSentIn,
} from "../../src/model/index.ts";

/** The fields of a replicated struct that stay behind only because they have no `UPROPERTY`. */
export function unmarkedFieldsOf(property: Property): Property[] {
  return structsSentIn(property)
    .filter((struct) => struct.declarationsOf("NetSerialize").length === 0)
    .flatMap(({ properties }) => properties)
    .filter((field) => !field.declaration.annotation && !isSentField(field));
}

/** Whether no earlier replicated property holds the struct too. One mend serves them all. */
export function isFirstHolder(property: Property, struct: ClassInfo): boolean {
  const holders = networkFiles(property.project).flatMap(({ classes }) =>
    classes.flatMap((info) => info.replicatedProperties),
  );
  return holders.find((holder) => structsSentIn(holder).includes(struct)) === property;
}

/** The other struct that an effect context's `GetScriptStruct` names, when it has a serialiser of its own to lose. */
export function misnamedContextOf(fn: FunctionInfo): string | undefined {
  const { owner } = fn;
  if (fn.name !== "GetScriptStruct" || !owner?.isA("FGameplayEffectContext")) return undefined;
  const [exit] = flowOf(fn).exits;
  const named = exit?.value?.kind === "call" && exit.value.name === "StaticStruct" ? exit.value.scope : "";
  return named !== owner.name && owner.isA(named) && owner.declarationsOf("NetSerialize").length > 0
    ? named
    : undefined;
}
