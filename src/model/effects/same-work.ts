import { isBoolLiteral, print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { PLAYABLE_ASSET } from "../../unreal/presentation.ts";
import { originOf } from "../flow/pointers.ts";
import { isKind, type Site } from "../flow/sites.ts";
import { storageOf } from "../flow/storage.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import type { Presentation } from "./presentation.ts";

/** The member or getter that names what a call is made on: "this" for the object itself, and nothing where that is not shown. */
export function targetOf({ fn, expression }: Site): string | undefined {
  if (expression.kind !== "call") return undefined;
  if (!expression.receiver) return "this";
  const target = originOf(expression.receiver);
  const stored = storageOf(fn, target)?.fields.at(-1)?.name;
  return stored ?? (target.kind === "call" ? target.name : undefined);
}

/** The members that hold the sounds, effects and montages which are handed to a call. */
export function assetsAt({ fn, expression }: Site): Property[] {
  const assets: Property[] = [];
  const collect = (inner: Expression): boolean => {
    const value = throughLocals(inner);
    const property = propertyOf(fn, value);
    if (property && PLAYABLE_ASSET.test(property.type.text)) assets.push(property);
    return value !== inner && someWithin(value, collect);
  };
  for (const argument of expression.kind === "call" ? expression.arguments : []) someWithin(argument, collect);
  return assets;
}

/** The enumerators and names by which a call picks what a shared player is to play. */
export function constantsAt({ expression }: Site): string {
  const isConstant = (value: Expression): boolean =>
    value.kind === "literal" ? value.type === "string" : value.kind === "name" && /^E[A-Z]/.test(value.scope);
  return expression.kind === "call" ? expression.arguments.filter(isConstant).map(print).join() : "";
}

/** Whether two lines present the same thing, as far as their text shows. */
export function isSameWork(left: Presentation, right: Presentation): boolean {
  if (left.topic !== right.topic) return false;
  const [on, off] = [true, false].map((value) => [left, right].some((each) => switchesTo(each, value)));
  if (on && off) return false;
  const [mine, theirs] = [targetOf(left.effect.site), targetOf(right.effect.site)];
  if (left.effect.kind === "lasting" && mine !== undefined && theirs !== undefined) return mine === theirs;
  return left.effect.name === right.effect.name;
}

function switchesTo({ effect: { name, site } }: Presentation, value: boolean): boolean {
  return name === "SetVisibility" && isKind(site, "call") && isBoolLiteral(site.expression.arguments[0], value);
}
