import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Fix, Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  callbacksOf,
  callsNamed,
  effectsOf,
  eventOf,
  type FunctionInfo,
  fastArrayOf,
  guardedTo,
  isOutsideGame,
  isThroughReference,
  mayWrite,
  type Property,
  reachAt,
  replicatedNames,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { groupBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { isWithin, SERVER } from "../../src/unreal/machines.ts";
import { ARRAY_MARK, ITEM_MARK } from "../../src/unreal/state.ts";
import { insertStatementAfter } from "../shared/edits.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { routeEvidence } from "../shared/evidence.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { skippedAttribute } from "./attributes.ts";
import { catchesUp, isAnnouncedByCaller } from "./catching-up.ts";
import { hostEffectsOf, hostRouteTo, isSafeOnServer, notifiedBy } from "./host-work.ts";
import { type Skip, skipAt } from "./skips.ts";

const DIRTY_MARKS = [ITEM_MARK, ARRAY_MARK];
const HARM = "The server gets no such call, so a listen host or a standalone player never sees that happen.";

export const repnotifySkippedOnServer: Rule = {
  id: "repnotify-skipped-on-server",
  group: "Replicated state",
  replicatedProperty: (property) =>
    property.project.settings.listenServer
      ? skippedAttribute(property).map((each) => unlessDedicated(property, each))
      : [],
  function: {
    mentioning: (project) => (project.settings.listenServer ? [...replicatedNames(project), ...DIRTY_MARKS] : []),
    check,
  },
};

function check(fn: FunctionInfo): Violation[] {
  if (!fn.project.settings.listenServer || fn.isConstructor) return [];
  return [...skippedNotifies(fn), ...skippedCallbacks(fn)].map((each) => unlessDedicated(fn, each));
}

/** One finding for the function, however many notifies it skips. */
function skippedNotifies(fn: FunctionInfo): Violation[] {
  const names = replicatedNames(fn.project);
  // A multicast that sets a replicated property is a mistake of its own, with another remedy.
  if (!mayWrite(fn, names) || fn.rpc?.kind === "multicast") return [];
  const named = writesOf(fn).filter(({ storage }) => storage.fields.some(({ name }) => names.has(name)));
  const skipped = [...groupBy(named, (write) => notifiedBy(write)?.notify)].flatMap(([notify, writes]) => {
    if (!notify || notify === fn) return [];
    const skips = writes.flatMap((write) => (isOutsideGame(write.site) ? [] : (skipAt(write, notify) ?? [])));
    return skips.slice(-1).map((skip) => ({ ...skip, notify, isAlone: skips.length === 1 }));
  });
  const [first, ...others] = skipped.toSorted((left, right) => Number(right.isHarmful) - Number(left.isHarmful));
  if (!first) return [];
  const { write, property, effect, isHarmful, notify, isAlone } = first;
  const call = notifyCall(write, notify);
  const more = others.length > 0 ? ` It also skips ${list(others.map((other) => code(other.notify.symbol)))}.` : "";
  return [
    {
      severity: isHarmful ? "warning" : "notice",
      at: write.site,
      habit: notify.symbol,
      facets: others.map((_, index) => `more:${index}`),
      message:
        `${code(fn.symbol)} changes ${code(property.name)} without running ${code(notify.symbol)}, which ` +
        `${describeEffect(effect.chain[0] ?? effect)}. ${HARM}${more}`,
      advice: `${call ? adviceWithCall(first, notify, call) : adviceWithoutCall(fn, notify)} ${IF_DEDICATED}`,
      evidence: [...writeEvidence(first), ...effectEvidence(effect)],
      fix: call && isHarmful && isAlone && others.length === 0 ? callAfter(write, property, notify, call) : undefined,
    },
  ];
}

/** Under its own authority test, how the function is entered says nothing more. */
function writeEvidence({ write: { site }, property, route }: Skip): Evidence[] {
  const note = `${code(site.fn.symbol)} changes ${code(property.name)} on the server`;
  const entering = isWithin(guardedTo(site), SERVER) ? [] : routeEvidence(route);
  return [...entering, { path: site.path, line: site.line, note }];
}

function adviceWithCall({ write, isSharedSetter, effect }: Skip, notify: FunctionInfo, call: string): string {
  if (isSharedSetter) {
    return (
      `Some callers of ${code(write.site.fn.symbol)} do the notify's work already. Have the others do it too, or call ` +
      `${code(call)} here on the server and take that work out of the callers.`
    );
  }
  const doesMore =
    effect.kind === "broadcast" && effectsOf(notify).some(({ kind }) => kind === "helper" || kind === "lasting");
  return `Call ${code(call)} on the server after the change${doesMore ? ", or make just the broadcast if the server must not repeat the rest" : ""}.`;
}

function adviceWithoutCall(fn: FunctionInfo, notify: FunctionInfo): string {
  const name = code(notify.symbol);
  return notify.definition.parameters.length > 0 && fn.ancestry.includes(notify.className)
    ? `Keep the old value in a local, and pass it to ${name} on the server after the change.`
    : `Give ${code(notify.className)} a setter that makes the change and then calls ${name}, and use it here.`;
}

/** The statement that runs the notify from where the write is, when that compiles. */
function notifyCall(write: Write, notify: FunctionInfo): string | undefined {
  const { fn } = write.site;
  const { object } = write.storage;
  const access = notify.declaration?.access;
  const isReachable = fn.owner === notify.owner || access === "public" || (!object && access === "protected");
  if (!isReachable || notify.definition.parameters.length > 0 || fn.definition.isConst) return undefined;
  if (!object) return `${notify.symbol}();`;
  const receiver = object.kind === "unary" ? `(${print(object)})` : print(object);
  return `${receiver}${isThroughReference(write) ? "." : "->"}${notify.symbol}();`;
}

/** Safe only where no client would run the notify twice, and where the notify does not lead back to the write. */
function callAfter({ site, storage }: Write, property: Property, notify: FunctionInfo, call: string): Fix | undefined {
  const loops = effectsOf(notify).some((effect) => effect.site.fn === site.fn);
  const isPlainStatement = !site.parent && !site.loop && !site.lambda && !storage.object;
  if (
    loops ||
    !isSafeOnServer(notify) ||
    !isPlainStatement ||
    storage.fields[0]?.property !== property ||
    !reachAt(site).isOnly(SERVER)
  )
    return undefined;
  return insertStatementAfter(site.fn.file, site.expression.end - 1, call);
}

/** A fast array's callbacks are its notifies. Only what they announce matters: their bookkeeping the server does itself. */
function* skippedCallbacks(fn: FunctionInfo): Iterable<Violation> {
  const mark = callsNamed(fn, ...DIRTY_MARKS).find(({ expression }) => !expression.receiver);
  const fast = mark && fastArrayOf(fn.owner);
  const event = fast && eventOf(fast, fn);
  if (!mark || !fast || !event) return;
  for (const callback of callbacksOf(fast, event)) {
    const effect = hostEffectsOf(callback).find(({ kind }) => kind === "broadcast" || kind === "ui");
    const route = effect && !catchesUp(mark, callback) ? hostRouteTo(mark) : undefined;
    if (!effect || !route) continue;
    yield {
      severity: route.origin.kind === "unseen" || isAnnouncedByCaller(fn) ? "notice" : "warning",
      at: mark,
      about: callback.name,
      message: `${code(fn.symbol)} changes the array, but only ${code(callback.name)} ${describeEffect(effect.chain[0] ?? effect)}. ${HARM}`,
      advice: `Call ${code((effect.chain[0] ?? effect).name)} here too, as ${code(callback.name)} does. ${IF_DEDICATED}`,
      evidence: [...routeEvidence(route), ...effectEvidence(effect)],
    };
    return;
  }
}
