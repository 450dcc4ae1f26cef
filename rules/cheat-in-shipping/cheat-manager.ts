import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import {
  ancestryOf,
  guarantees,
  holdsInShipping,
  isEngineAtLeast,
  type Rpc,
  type Site,
  type TracedEffect,
  typeOf,
} from "../../src/model/index.ts";
import { CHEAT_ENABLERS, CHEAT_MANAGER_MACRO, isCheatClass } from "../../src/unreal/cheats.ts";

const MEMBER = "CheatManager";
const MAKES_ITS_OWN = /\bCheatManager\s*=\s*NewObject/;

/** Whether a shipping build of the game can have a cheat manager; `undefined` when its settings do not say. */
export function shipsCheatManager(rpc: Rpc): boolean | undefined {
  const { project } = rpc;
  const isMade = project.filesMentioning(MEMBER).some(({ cpp }) => MAKES_ITS_OWN.test(cpp.code));
  if (isMade || holdsInShipping(project, CHEAT_MANAGER_MACRO) === true) return true;
  const isRecent = isEngineAtLeast(rpc, 5, 0);
  return isRecent === undefined ? undefined : !isRecent;
}

/** Whether the site switches the cheat manager on, or calls one of its commands. */
export function isOfCheatManager({ fn, expression }: Site): boolean {
  if (expression.kind !== "call") return false;
  const { name, receiver } = expression;
  if (CHEAT_ENABLERS.has(name)) return true;
  if (receiver && "name" in receiver && receiver.name === MEMBER) return true;
  return receiver !== undefined && isCheatClass(ancestryOf(fn, typeOf(fn, receiver)));
}

/** It does nothing where there is no cheat manager. */
export function needsCheatManager({ chain, site }: TracedEffect): boolean {
  return [...chain.map((step) => step.site), site].some(
    (step) =>
      isOfCheatManager(step) ||
      guarantees(
        step.conditions,
        ({ expression, holds }) => holds && /\bCheatManager\)*$/.test(print(throughLocals(expression))),
      ),
  );
}
