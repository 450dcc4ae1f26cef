import type { Severity } from "../../../src/diagnostic/violation.ts";
import { type ClientFlow, type Input, isReference, type Sink } from "../../../src/model/index.ts";
import { DELEGATE_FIRING } from "../../../src/unreal/callbacks.ts";
import { PRESENTATION_ASSET } from "../../../src/unreal/client-data.ts";
import {
  AIM_POINT_NAME,
  CONTAINER_NAME,
  HOLDINGS_NAME,
  INDEX_NAME,
  isNamedAsPlayersChoice,
  KEY_NAME,
  OWN_NAME,
  QUANTITY_NAME,
  STAT_NAME,
} from "../../../src/unreal/conventions/client-data.ts";
import { isFarAway } from "./chain.ts";
import { isInAnothersName } from "./objects.ts";

const NUMBER_TYPE = /^(?:u?int\d*|float|double)$/;

/** The harm of the write itself. What the member's readers do with the value is graded where they do it. */
export function harmOfStoring(flow: ClientFlow): Severity {
  const { sink, input } = flow;
  const { properties, readership } = sink;
  // One of the engine's own setters, such as `Possess`.
  if (!properties || isInAnothersName(flow)) return "error";
  if (isStat(flow)) return isOnlyALoss(flow) ? "warning" : "error";
  if (flow.missing === "only-total" || sink.storedIn || isLook(input)) return "notice";
  const isReplicated = properties[0]?.isReplicated ?? false;
  if (isFreeText(input)) return isReplicated && !OWN_NAME.test(sink.target) ? "warning" : "notice";
  // Readers that are out of sight are taken to matter only for a member that holds nothing but the value.
  const isPlain = sink.fields?.length === 1 && sink.taint.within.length === 0 && flow.missing !== "sometimes";
  if (!readership?.isFollowed) return isPlain ? "warning" : "notice";
  if (readership.isReadInCpp) return "notice";
  if (readership.isOpenToBlueprint) return isPlain ? "warning" : "notice";
  if (!isReplicated) return "notice";
  return input.kind === "text" || mayBeOnlyAPose(flow) ? "warning" : "error";
}

function mayBeOnlyAPose({ input: { kind, name }, sink: { fields } }: ClientFlow): boolean {
  if (isNamedAsPlayersChoice(fields?.at(-1) ?? "")) return true;
  return kind === "position" ? AIM_POINT_NAME.test(name) : kind === "number" && isNamedAsPlayersChoice(name);
}

/** It is taken away and cannot be negative, so the most that a cheater gains is to pay less. */
export function isOnlyALoss({ sink, input, missing }: ClientFlow): boolean {
  const isUnsigned = missing === "unchecked" && (input.type?.name.startsWith("uint") ?? false);
  return sink.kind === "write" && sink.taint.isNegated && (missing === "no-upper-bound" || isUnsigned);
}

export function isFreeText({ kind, type }: Input): boolean {
  return kind === "text" && type?.name !== "FName";
}

/** A mesh, a sound or the like, which is the player's own to choose. */
function isLook({ kind, type }: Input): boolean {
  return kind === "asset" && PRESENTATION_ASSET.test(type?.text ?? "");
}

/** Where the server plays one, its notifies fire and its root motion moves the pawn. */
export function isMontage({ kind, type }: Input): boolean {
  return kind === "asset" && /\bUAnimMontage\b/.test(type?.text ?? "");
}

/** An item, or its class, goes straight into what a player owns. */
export function isHolding({ sink, input }: ClientFlow): boolean {
  return sink.kind === "write" && isReference(input) && !isLook(input) && isIntoHoldings(sink);
}

/** A pointer with such a name only says which inventory is meant, and holds no items. */
function isIntoHoldings({ fields = [], properties = [], storedIn }: Sink): boolean {
  const isPointer = fields.length === 1 && /^[AUI][A-Z]/.test(properties[0]?.type.name ?? "");
  return !storedIn && !isPointer && HOLDINGS_NAME.test(fields[0] ?? "");
}

/** A running total, a number that players compete for, or what a player owns. */
function isStat({ sink, input, missing }: ClientFlow): boolean {
  const { fields = [], taint } = sink;
  const leaf =
    input.name === taint.input.name ? taint.within.findLast((field) => field !== "Key") : input.name.split(".").at(-1);
  const member = leaf ?? fields.at(-1) ?? "";
  const isHeld = isIntoHoldings(sink);
  const isKey = taint.within.includes("Key");
  if ((input.kind === "number" && !isKey) || (input.kind === "asset" && taint.form === "property")) {
    if (STAT_NAME.test(member) || missing === "price") return true;
    if ((isHeld || taint.isNegated) && QUANTITY_NAME.test(member)) return true;
    if (isRunningTotal(sink, input))
      return missing !== "only-total" && !isNamedAsPlayersChoice(member) && !INDEX_NAME.test(member);
  }
  const isId = /^(?:number|text)$/.test(input.kind) && !INDEX_NAME.test(input.name) && (!leaf || KEY_NAME.test(leaf));
  const isItem = (isId || isReference(input)) && !isFreeText(input) && !isLook(input) && !INDEX_NAME.test(member);
  const isOneNumber = fields.length === 1 && NUMBER_TYPE.test(sink.properties?.[0]?.type.name ?? "");
  return isItem && isHeld && !(isOneNumber && CONTAINER_NAME.test(member));
}

/** Appending to a list of structs sums none of their fields, and a remote sum is the server's own bookkeeping. */
function isRunningTotal(sink: Sink, input: Input): boolean {
  const { accumulates = false, storedIn = [], taint } = sink;
  const isFieldOfElement = taint.input.kind === "list" && input.name !== taint.input.name;
  return accumulates && !isFieldOfElement && storedIn.length < 2 && !isFarAway(sink);
}

export function firesDelegate({ expression }: Sink): boolean {
  return expression?.kind === "call" && DELEGATE_FIRING.has(expression.name);
}
