import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { FIRST_PLAYER_GETTER, INDEXED_PLAYER_GETTERS } from "../../unreal/players.ts";
import { originOf } from "../flow/pointers.ts";

export function isPlayerZeroFetch({ name, arguments: values }: Call): boolean {
  const index = values.length === 2 && values[1] ? throughLocals(values[1]) : undefined;
  return (
    name === FIRST_PLAYER_GETTER ||
    (INDEXED_PLAYER_GETTERS.includes(name) && index?.kind === "literal" && index.value === "0")
  );
}

/** Whether a pointer is the machine's first player, or something fetched from that, whichever actor's code asks. */
export function isPlayerZero(pointer: Expression): boolean {
  const origin = originOf(pointer);
  if (origin.kind !== "call") return false;
  return isPlayerZeroFetch(origin) || (origin.receiver !== undefined && isPlayerZero(origin.receiver));
}
