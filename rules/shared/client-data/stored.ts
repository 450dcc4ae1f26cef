import type { Severity } from "../../../src/diagnostic/violation.ts";
import { type ClientFlow, type Input, isReference, type Sink } from "../../../src/model/index.ts";
import { DELEGATE_FIRING } from "../../../src/unreal/callbacks.ts";
import { PRESENTATION_ASSET } from "../../../src/unreal/client-data.ts";
import {
  AIM_POINT_NAME,
  HOLDINGS_NAME,
  INDEX_NAME,
  isNamedAsPlayersChoice,
  KEY_NAME,
  QUANTITY_NAME,
  STAT_NAME,
} from "../../../src/unreal/conventions/client-data.ts";

/** The harm of the write itself. What the member's readers do with the value is graded where they do it. */
export function harmOfStoring(flow: ClientFlow): Severity {
  const { sink, input } = flow;
  const { properties, readership } = sink;
  // One of the engine's own setters, such as `Possess`.
  if (!properties || isStat(flow)) return "error";
  if (flow.missing === "only-total") return "notice";
  if (!readership?.isFollowed) return sink.storedIn ? "notice" : "warning";
  const isReplicated = properties[0]?.isReplicated ?? false;
  if (readership.isReadInCpp) return isReplicated && !sink.storedIn && isPassedOn(flow) ? "warning" : "notice";
  if (sink.storedIn) return "notice";
  if (readership.isOpenToBlueprint) return "warning";
  if (!isReplicated) return "notice";
  const isPose = mayBeOnlyAPose(input) || isNamedAsPlayersChoice(sink.fields?.at(-1) ?? "");
  return isContent(input) || input.kind === "text" || isPose ? "warning" : "error";
}

/** Free text, or a mesh, montage or the like: what other players are made to see as the client sent it. */
export function isContent({ kind, type }: Input): boolean {
  return (kind === "text" && type?.name !== "FName") || (kind === "asset" && PRESENTATION_ASSET.test(type?.text ?? ""));
}

/** A running total, a number that players compete for, or what a player owns. */
function isStat({ sink: { fields = [], accumulates, taint, storedIn }, input, missing }: ClientFlow): boolean {
  const leaf =
    input.name === taint.input.name ? taint.within.findLast((field) => field !== "Key") : input.name.split(".").at(-1);
  const member = leaf ?? fields.at(-1) ?? "";
  const isHeld = !storedIn && HOLDINGS_NAME.test(fields[0] ?? "");
  const isKey = taint.within.includes("Key");
  if ((input.kind === "number" && !isKey) || (input.kind === "asset" && taint.form === "property")) {
    if (STAT_NAME.test(member) || missing === "price") return true;
    if (isHeld && QUANTITY_NAME.test(member)) return true;
    if (accumulates) return missing !== "only-total" && !isNamedAsPlayersChoice(member) && !INDEX_NAME.test(member);
  }
  const isId = /^(?:number|text)$/.test(input.kind) && !INDEX_NAME.test(input.name) && (!leaf || KEY_NAME.test(leaf));
  const isItem = (isId || isReference(input)) && !isContent(input) && !INDEX_NAME.test(member);
  return isItem && isHeld;
}

function mayBeOnlyAPose({ kind, name }: Input): boolean {
  return kind === "position" ? AIM_POINT_NAME.test(name) : kind === "number" && isNamedAsPlayersChoice(name);
}

/** A reader shows the content as it was sent, or hands any other value to an engine call that is not known to only draw. */
function isPassedOn({ sink, input, siblings }: ClientFlow): boolean {
  const [member] = sink.properties ?? [];
  const isOpaque = ({ sink: later, missing }: ClientFlow): boolean =>
    later.kind === "unknown" && missing === "unchecked" && !later.taint.isUncertain && !firesDelegate(later);
  return siblings.some(
    (later) => later.missing && later.sink.storedIn?.[0] === member && (isContent(input) || isOpaque(later)),
  );
}

export function firesDelegate({ expression }: Sink): boolean {
  return expression?.kind === "call" && DELEGATE_FIRING.has(expression.name);
}
