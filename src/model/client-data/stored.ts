import { unique } from "../../support/collections.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { readersOf, usersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc } from "../symbols/rpc.ts";
import type { Run, Sink, SinkKind } from "./frame.ts";
import { newRun, runFunction } from "./run.ts";
import { carrying, either, type Implied, isDirect } from "./values.ts";

const ONLY_SHOWS: readonly SinkKind[] = ["unknown", "look-up", "trace-start", "trace-end"];

/** A write is judged by what its readers make of the value, where all of them are in sight. */
export function creditReaders({ sinks }: Run, { owner }: Rpc): void {
  sinks.forEach((sink, index) => {
    const [member, field] = sink.properties ?? [];
    if (sink.kind !== "write" || !member || field || !isDirect(sink.taint)) return;
    if (member.owner !== owner || !isJudgedByReaders(member)) return;
    if (usersOf(member).some(({ body }) => body.unreadable.length > 0)) return;
    const { kind } = sink.taint.input;
    if (kind === "position" && isOnlyShown(sink, member)) sinks[index] = { ...sink, kind: "relay" };
    if (kind === "number") sinks[index] = withReadersTests(sink, member);
  });
}

/** An index or a notified place, which no Blueprint can read. */
export function isJudgedByReaders(member: Property): boolean {
  const { type, notifyName } = member;
  const isPlace = notifyName !== undefined && type.name.startsWith("FVector");
  return (isPlace || /^u?int\d*$/.test(type.name)) && !member.hasSpecifier("BlueprintReadOnly", "BlueprintReadWrite");
}

/** A place that only the member's own notify reads, to play effects there. */
function isOnlyShown(write: Sink, member: Property): boolean {
  const { notify } = member;
  if (!notify) return false;
  const [reader, ...others] = functionsReading(member);
  if (reader !== notify || others.length > 0) return false;
  return usesIn(notify, write, member)?.every(({ kind }) => ONLY_SHOWS.includes(kind)) ?? false;
}

/** An index is covered by a test that each of its readers makes. */
function withReadersTests(write: Sink, member: Property): Sink {
  const [first, ...rest] = functionsReading(member);
  if (!first || [first, ...rest].some(({ owner }) => owner !== member.owner)) return write;
  const tests: Implied[] = [];
  for (const reader of [first, ...rest]) {
    const uses = usesIn(reader, write, member) ?? [];
    if (!uses.some(({ kind }) => kind === "index") || uses.some(({ kind }) => kind !== "index" && kind !== "look-up"))
      return write;
    tests.push(...uses.filter(({ kind }) => kind === "index").map(({ taint }) => taint.checks));
  }
  const shared = tests.reduce(either) ?? [];
  const isInRange = ["lower", "upper"].every((side) => shared.some(({ kind, weakness }) => kind === side && !weakness));
  return isInRange ? { ...write, taint: { ...write.taint, checks: shared } } : write;
}

function functionsReading(member: Property): FunctionInfo[] {
  return unique(readersOf(member).map(({ fn }) => fn)).filter(({ name }) => name !== LIFETIME_FUNCTION);
}

/** Nothing when the reader hands the value back to its callers. */
function usesIn(reader: FunctionInfo, { taint }: Sink, { name }: Property): Sink[] | undefined {
  const run = newRun();
  const exits = runFunction(run, reader, { slots: new Map([[`/${name}`, carrying([taint])]]), checks: [] }, []);
  if (exits.some(({ value }) => value.taints.some(isDirect))) return undefined;
  return run.sinks.filter((sink) => isDirect(sink.taint));
}
