import { isBoolLiteral, throughLocals } from "../../src/facts/cpp/expressions.ts";
import { contains } from "../../src/facts/cpp/text.ts";
import {
  type ClassInfo,
  callsNamed,
  type FunctionInfo,
  familyOf,
  numbersOf,
  outsideBaseOf,
  type Site,
} from "../../src/model/index.ts";
import { isEngineClass } from "../../src/unreal/classes.ts";
import { ASSET_CLASSES, ENDED_WITH_PLAYER, ENDING_WORDS, LEVEL_LONG_CLASSES } from "../../src/unreal/pairs.ts";
import { capturesAt } from "./captures.ts";
import type { Need } from "./removal-need.ts";
import type { Tracked } from "./removals.ts";

/** Memory is freed only at the next garbage collection, which a timer this brief seldom meets. */
const BRIEF_SECONDS = 1;

/** Any timer can be caught by a change of level. A warning needs one that loops, or something that ends during play. */
export function needOfTimer({ addition: { site }, handle }: Tracked): Need {
  const { fn, expression } = site;
  if (fn.isMemberOf("UGameInstance", "UGameInstanceSubsystem", "UEngineSubsystem", ...ASSET_CLASSES)) return "none";
  const { mayUseThis, pointers } = capturesAt(site);
  if (!mayUseThis && pointers.length === 0) return "none";
  // A parent that the repository does not hold may clear the handle that it declares.
  if (handle && !handle.property && fn.owner && hasUnreadParent(fn.owner)) return "possible";
  const [, , delay, loops] = expression.arguments.map(throughLocals);
  if (loops && !isBoolLiteral(loops, false)) return "shown";
  const isBrief = numbersOf(fn, delay).every((seconds) => (seconds || BRIEF_SECONDS) < BRIEF_SECONDS);
  // A behaviour tree's node does not go with the pawn that runs it.
  if ((isBrief && fn.isMemberOf("UObject")) || fn.isMemberOf(...LEVEL_LONG_CLASSES, "UBTNode")) return "possible";
  if (pointers.length > 0 || !fn.isMemberOf("AActor", "UUserWidget")) return "shown";
  const isEndedByTimer = endingsIn(fn).some((ending) => isInTimer(ending, site));
  return (fn.isMemberOf(...ENDED_WITH_PLAYER) && !isEndedByTimer) || isEndedElsewhere(site) ? "shown" : "possible";
}

function hasUnreadParent(owner: ClassInfo): boolean {
  const base = outsideBaseOf(owner);
  return base !== "" && !isEngineClass(base);
}

/** Whether the class ends its own life by some other way than this timer. */
function isEndedElsewhere(timer: Site): boolean {
  const { fn } = timer;
  const others = fn.owner ? familyOf(fn.owner).flatMap(({ functions }) => functions) : [];
  return (
    others.some((other) => other !== fn && other.mentionsAny(ENDING_WORDS)) ||
    endingsIn(fn).some((ending) => !isInTimer(ending, timer))
  );
}

function endingsIn(fn: FunctionInfo): Site[] {
  return callsNamed(fn, ...ENDING_WORDS).filter(
    ({ expression: { receiver } }) => !receiver || receiver.kind === "this",
  );
}

/** A lambda outside the call is the one that its delegate was bound to. */
function isInTimer({ lambda, expression }: Site, timer: Site): boolean {
  return contains(timer.expression, expression.start) || (lambda !== undefined && lambda !== timer.lambda);
}
