import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  type FunctionInfo,
  flowOf,
  isPlayerZero,
  originOf,
  type Site,
  typeOf,
} from "../../src/model/index.ts";
import { LOCAL_PLAYER_PARTS } from "../../src/unreal/players.ts";

/** The expressions that ask some player's controller or pawn for a thing that only a local player has. */
export function localPartFetchesIn(fn: FunctionInfo): Site[] {
  return flowOf(fn).sites.filter(({ expression }) => {
    if (expression.kind !== "call" || expression.name !== "GetSubsystem") return isLocalPart(fn, expression);
    // `ULocalPlayer::GetSubsystem` gives null for a null player.
    const [player] = expression.arguments;
    return player !== undefined && isLocalPart(fn, originOf(player));
  });
}

function isLocalPart(fn: FunctionInfo, expression: Expression): boolean {
  const askedOf = "name" in expression ? LOCAL_PLAYER_PARTS.get(expression.name) : undefined;
  if (!askedOf || (expression.kind === "name" && expression.variable)) return false;
  const holder =
    expression.kind === "call" ? expression.receiver : expression.kind === "member" ? expression.object : undefined;
  if (holder && !isSomePlayers(holder)) return false;
  const ancestry = holder ? ancestryOf(fn, typeOf(fn, holder)) : fn.ancestry;
  return askedOf.some((base) => ancestry.includes(base));
}

/** A member may hold player 0, kept for later. */
function isSomePlayers(holder: Expression): boolean {
  const origin = originOf(holder);
  const isMember = origin.kind === "name" && !origin.variable && origin.name !== "Controller";
  return !isMember && !isPlayerZero(holder);
}
