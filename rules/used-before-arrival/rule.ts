import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  ancestryOf,
  argumentDereferencesIn,
  earlyDereferencesIn,
  type FunctionInfo,
  isOneShot,
  isUnused,
  type LateValue,
  type NullDereference,
  networkFiles,
  type Project,
  type Property,
  propertiesNotifying,
  propertyOf,
  type Rpc,
  type Site,
  sendersOf,
  testsIn,
  typeOf,
  writersOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { ONE_SHOT_CALLBACKS } from "../../src/unreal/arrival.ts";
import {
  describeActor,
  describeValue,
  edgeEvidence,
  keyOf,
  loudestOfEach,
  whereItArrives,
  whyLate,
} from "../shared/arrival.ts";

export const usedBeforeArrival: Rule = {
  id: "used-before-arrival",
  group: "Layers and lifecycle",
  function: { mentioning: [], inSignature: namesOfEntries, check },
};

function namesOfEntries(project: Project): string[] {
  const classes = networkFiles(project).flatMap((file) => file.classes);
  return [
    ...Object.values(ONE_SHOT_CALLBACKS).flat(),
    ...classes.flatMap(({ replicatedProperties }) =>
      replicatedProperties.flatMap(({ notifyName }) => notifyName ?? []),
    ),
    ...classes.flatMap(({ rpcs }) => rpcs.flatMap((rpc) => (rpc.kind === "server" ? [] : rpc.implementationName))),
  ];
}

function check(fn: FunctionInfo): Violation[] {
  const { rpc } = fn;
  const isReceived = rpc !== undefined && rpc.kind !== "server" && fn.name === rpc.implementationName;
  const isEarly = isOneShot(fn) || propertiesNotifying(fn).length > 0;
  return loudestOfEach(isReceived ? nullArguments(fn) : isEarly ? earlyUses(fn) : []);
}

function earlyUses(entry: FunctionInfo): Violation[] {
  return earlyDereferencesIn(entry).map(({ value, ...dereference }): Violation => {
    const isOwnNotify =
      whereItArrives(value) === code(entry.symbol) || (value.kind === "link" && value.link.notify === entry.name);
    const why = isOwnNotify ? `${code(entry.symbol)} can run while it is null` : whyLate(value, entry);
    const isCertain = (isOwnNotify || isRacing(entry, value)) && !isBehindFlag(dereference);
    return {
      ...located(dereference),
      severity: isCertain ? "warning" : "notice",
      about: keyOf(value),
      message: `${describeActor(entry, dereference.use.fn)} uses ${describeValue(value)} with no null test. ${why}, and that client then crashes.`,
      advice: `Test it for null first${isOwnNotify ? "" : `, and do the work again in ${whereItArrives(value)}`}.`,
    };
  });
}

function nullArguments(body: FunctionInfo): Violation[] {
  return argumentDereferencesIn(body).map(({ argument, ...dereference }) => ({
    ...located(dereference),
    severity: body.rpc && mayLackActor(body.rpc, dereference.use) ? "warning" : "notice",
    about: "argument",
    message:
      `${describeActor(body, dereference.use.fn)} uses an actor from its argument ${code(argument.name)} with no null test. ` +
      "An actor that is destroyed, not relevant or not yet replicated on a client arrives there as null, and that client crashes.",
    advice: `Test ${code(print(dereference.use.expression))} with \`IsValid\` first. Where only its place matters, send that instead.`,
  }));
}

/** A widget may be made at any time, and a notify races only a pointer that the server sets along with its property. */
function isRacing(entry: FunctionInfo, value: LateValue): boolean {
  if (isOneShot(entry)) return !entry.ancestry.includes("UUserWidget");
  const settersOf = (property: Property): FunctionInfo[] =>
    writersOf(property).flatMap(({ site: { fn } }) => (fn.isConstructor ? [] : fn));
  const others = value.kind === "replicated" ? settersOf(value.property) : [];
  return propertiesNotifying(entry)
    .flatMap(settersOf)
    .some((setter) => others.includes(setter));
}

/** Every client has the player states, and one player is usually near what the server tells them of, unless it is new. */
function mayLackActor(rpc: Rpc, { fn, expression }: Site): boolean {
  if (isUnused(rpc) || ancestryOf(fn, typeOf(fn, expression)).includes("AInfo")) return false;
  return rpc.kind === "multicast" || sendersOf(rpc).some((send) => send.fn.words.has("SpawnActor"));
}

/** The flag may be raised only once the pointer is there. */
function isBehindFlag({ edges, use }: NullDereference): boolean {
  return [...edges.map(({ site }) => site), use].some(({ fn, conditions }) =>
    testsIn(conditions).some(
      ({ expression, holds }) =>
        holds && propertyOf(fn, expression)?.isReplicated === false && !propertyOf(fn, expression)?.type.isPointer,
    ),
  );
}

function located({ edges, use }: NullDereference): Pick<Violation, "at" | "evidence"> {
  const last = { path: use.path, line: use.line, note: `${code(use.fn.symbol)} uses ${code(print(use.expression))}` };
  return { at: edges[0]?.site ?? use, evidence: edges.length > 0 ? [...edgeEvidence(edges), last] : [] };
}
