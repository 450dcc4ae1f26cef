import type { Expression } from "../../facts/cpp/syntax.ts";
import { parseTypeName } from "../../facts/cpp/type-name.ts";
import { memoize } from "../../support/memoize.ts";
import { TARGET_DATA_HANDLE } from "../../unreal/client-data.ts";
import { EFFECT_HIT_READERS, EFFECT_OUTPUT, TARGET_DATA_DELEGATES } from "../../unreal/damage.ts";
import { bindingsOf } from "../calls/bindings.ts";
import { callersOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import { type ClientFlow, flowsOf } from "./coverage.ts";
import { argumentInput } from "./inputs.ts";
import { newRun, runFunction } from "./run.ts";
import { EMPTY_STATE } from "./state.ts";
import { mayShip } from "./validation.ts";
import { carrying, taintOf, type Value } from "./values.ts";

const CALLBACK_NAME = /^(?:On|Handle)\w*(?:TargetData|ValidData)|TargetData\w*(?:Ready|Received|Callback)/;
const HIT_PACKING = /TargetData_SingleTargetHit|AddHitResult/;
const CURSOR_AIMING = /UnderCursor|UnderMouse|DeprojectMouse/;
const HANDLE_PARAMETER = /^\s*&?\s*\w+\s*[,)]/;

/** The functions through which a client's ability target data arrives on the server. */
const targetDataCallbacks: (project: Project) => readonly FunctionInfo[] = memoize((project: Project) =>
  project
    .filesMentioning(TARGET_DATA_HANDLE)
    .flatMap((file) => file.functionsWithBodies(file.bodiesHeadedBy(TARGET_DATA_HANDLE, HANDLE_PARAMETER)))
    .filter(receivesTargetData),
);

function namesCallback(code: string): boolean {
  return [
    ...code.matchAll(/\w*(?:Target|Valid)Data\w*(?=\s*\(\s*(?:const\s+)?FGameplayAbilityTargetDataHandle)/g),
  ].some(([name]) => CALLBACK_NAME.test(name));
}

/** It is bound to the engine's delegate, or is named like such a callback and used by nothing else. */
function receivesTargetData(fn: FunctionInfo): boolean {
  const { file } = fn;
  if (!TARGET_DATA_DELEGATES.some((word) => file.offsetsOf(word).length > 0) && !namesCallback(file.cpp.code))
    return false;
  if (fn.definition.parameters[0]?.type.name !== TARGET_DATA_HANDLE || fn.rpc || !mayShip(fn)) return false;
  const bindings = bindingsOf(fn);
  if (bindings.some(({ site, delegate }) => isTargetDataDelegate(delegate, site.fn))) return true;
  return bindings.length === 0 && CALLBACK_NAME.test(fn.name) && callersOf(fn).length === 0;
}

function isTargetDataDelegate(delegate: Expression | undefined, binder: FunctionInfo): boolean {
  const named = delegate?.kind === "name" ? (delegate.variable?.initialValue ?? delegate) : delegate;
  if (!named || !("name" in named) || !TARGET_DATA_DELEGATES.includes(named.name)) return false;
  // A project's own task can have a `ValidData` too; its data is judged where that task receives it.
  return named.kind === "call" || binder.words.has("UAbilityTask_WaitTargetData");
}

/** The open flows of the target data that `fn` receives from a client; none for any other function. */
export const targetDataFlowsOf: (fn: FunctionInfo) => readonly ClientFlow[] = memoize((fn: FunctionInfo) => {
  const [handle] = fn.definition.parameters;
  if (handle?.type.name !== TARGET_DATA_HANDLE || !receivesTargetData(fn)) return [];
  const run = newRun();
  runFunction(run, fn, EMPTY_STATE, [carrying([taintOf(argumentInput(fn.file, 0, handle.name, handle.type))])]);
  return flowsOf(run).filter(({ missing }) => missing);
});

/** The flows by which a callback lets the client's hits through to damage, or to code that the review cannot see. */
export function untestedHitsOf(fn: FunctionInfo): ClientFlow[] {
  return targetDataFlowsOf(fn).filter(
    ({ sink, input, missing }) =>
      sink.kind === "damage" ||
      (sink.kind === "unknown" && input.key === "0/" && missing === "unchecked" && !sink.target.includes("Cancel")),
  );
}

/** Callbacks that accept hits which a client traced, and so put them into the context of the effects that follow. */
export function clientHitSources(project: Project): FunctionInfo[] {
  return targetDataCallbacks(project).filter(
    (fn) => untestedHitsOf(fn).length > 0 && HIT_PACKING.test(fn.file.cpp.code) && !aimsWithCursor(fn),
  );
}

/** The data is where the player points, which is the client's to say. */
export function aimsWithCursor(fn: FunctionInfo): boolean {
  return CURSOR_AIMING.test(fn.file.cpp.code);
}

/** How the hit in an effect's context shapes the damage that an execution puts out. */
export function effectHitFlowsOf(fn: FunctionInfo): ClientFlow[] {
  if (!fn.words.has(EFFECT_OUTPUT) || !fn.mentionsAny(EFFECT_HIT_READERS.keys())) return [];
  const sourceAt = (_fn: FunctionInfo, call: Expression): Value | undefined => {
    const name = call.kind === "call" ? call.name : "";
    const type = EFFECT_HIT_READERS.get(name);
    const index = [...EFFECT_HIT_READERS.keys()].indexOf(name);
    return type === undefined
      ? undefined
      : carrying([taintOf(argumentInput(fn.file, index, `${name}()`, parseTypeName(type)))]);
  };
  const run = newRun({ sourceAt });
  runFunction(run, fn, EMPTY_STATE, []);
  return flowsOf(run).filter(
    ({ missing, sink }) => missing && sink.kind === "damage" && sink.role !== "weapon" && sink.role !== "target",
  );
}
