import { code } from "../support/prose.ts";
import type { FunctionInfo } from "./symbols/function-info.ts";

/** A function's name as prose, with its class if the same sentence names a namesake from another. */
export function nameBeside(other: FunctionInfo, { symbol, className }: FunctionInfo): string {
  const isAmbiguous = symbol === other.symbol && className !== other.className && className !== "";
  return code(isAmbiguous ? `${className}::${symbol}` : symbol);
}
