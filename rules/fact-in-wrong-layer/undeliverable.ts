// RPCs on a class that cannot take them where their specifier says.
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  couldBlueprint,
  type Effect,
  effectsOf,
  isUnused,
  presentationsOf,
  type Rpc,
  type Site,
  sendersOf,
  whyUnowned,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { SERVER_TRAVEL } from "../../src/unreal/hosting.ts";
import { CARRIED_CALL } from "../../src/unreal/presentation.ts";
import { callEvidence } from "../shared/evidence.ts";

const ON_GAME_MODE = {
  server: { harm: "No client can call it", home: "the player controller, and call the game mode from its body" },
  client: { harm: "It runs on the server and reaches no client", home: "the player controller" },
  multicast: { harm: "It runs on the server and reaches no client", home: "the game state" },
} as const;

export function* undeliverableRpc(rpc: Rpc): Iterable<Violation> {
  const { owner, kind } = rpc;
  if (owner.isA("AGameModeBase")) yield onGameMode(rpc);
  else if (kind === "multicast" && owner.isA("APlayerController", "UControllerComponent")) yield* onController(rpc);
  else if (kind === "client") yield* withNoOwner(rpc);
}

function onGameMode(rpc: Rpc): Violation {
  const { harm, home } = ON_GAME_MODE[rpc.kind];
  // The server's own call of a Server RPC is a plain call, and does all that was meant.
  const isRelay = rpc.kind !== "server" && reachesClientsItself(rpc);
  const isLost = rpc.kind !== "server" && !isRelay && isWanted(rpc);
  return {
    severity: isLost ? "error" : "notice",
    at: rpc,
    message: `${code(rpc.name)} is an RPC on ${code(rpc.owner.name)}, a game mode, which only the server has. ${isRelay ? "It runs there as a plain function" : harm}.`,
    advice: isRelay
      ? "Make it a plain function: its body reaches clients by itself."
      : `Move it to ${home}. If only the server needs it, make it a plain function.`,
  };
}

/** Its body presents nothing on the server's machine, and hands the work to something that does travel. */
function reachesClientsItself({ implementations }: Rpc): boolean {
  const travels = (effect: Effect): boolean =>
    effect.kind === "rpc"
      ? effect.rpc.kind !== "server" && !effect.rpc.owner.isA("AGameModeBase")
      : CARRIED_CALL.test(effect.name) || effect.name === SERVER_TRAVEL;
  return (
    implementations.flatMap(effectsOf).some(travels) &&
    implementations.flatMap(presentationsOf).every(({ effect }) => travels(effect))
  );
}

function* onController(rpc: Rpc): Iterable<Violation> {
  if (!isWanted(rpc)) return;
  // Sent to each controller in turn, it does reach everyone. Sent once in answer to one player, it cannot.
  const isAnswer = ({ fn, expression, loop }: Site): boolean =>
    fn.rpc?.kind === "server" && !loop && expression.kind === "call" && !expression.receiver;
  const answer = sendersOf(rpc).find(isAnswer);
  yield {
    severity: answer ? "warning" : "notice",
    at: rpc,
    message: `${code(rpc.name)} is a multicast on ${code(rpc.owner.name)}. A controller exists only on the server and on its own player's machine, so no other player receives it.`,
    advice:
      "Move it to the game state or the pawn to reach everyone, or make it a Client RPC if it is for that player alone.",
    evidence: answer ? [callEvidence(answer)] : [],
  };
}

function* withNoOwner(rpc: Rpc): Iterable<Violation> {
  const unowned = whyUnowned(rpc.owner);
  if (!unowned || !isWanted(rpc)) return;
  const isCertain = unowned.kind === "game-state" || !couldBlueprint.spawn(rpc.owner);
  yield {
    severity: isCertain ? "warning" : "notice",
    at: rpc,
    message: `${code(rpc.name)} is a Client RPC on ${code(rpc.owner.name)}, which ${unowned.kind === "game-state" ? "no client owns" : "nothing in C++ gives to a player"}. It runs on the server, so a listen host sees it and no remote player does.`,
    advice: "Declare it on the controller of the player that it is for, or make it a multicast if it is for everyone.",
    evidence: sendersOf(rpc).slice(0, 1).map(callEvidence),
  };
}

/** Something sends it, and its body does something. */
function isWanted(rpc: Rpc): boolean {
  const bodies = rpc.implementations;
  return !isUnused(rpc) && (bodies.length === 0 || bodies.some((body) => effectsOf(body).length > 0));
}
