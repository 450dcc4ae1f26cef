import { print } from "../../facts/cpp/expressions.ts";
import { memoize } from "../../support/memoize.ts";
import { AI_DRIVER, AI_SENSES, AI_SETTINGS, PLAYER_INPUT_WORDS } from "../../unreal/client-data.ts";
import { OBJECT_CREATORS, SUBOBJECT_CREATORS } from "../../unreal/replication.ts";
import { sendersOf } from "../calls/calls.ts";
import { flowOf, isKind } from "../flow/sites.ts";
import { creationsOf } from "../setup/creation.ts";
import { isOfferedToBlueprints } from "../setup/ownership.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyOf, parentChainOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";

/** The RPC is on a pawn that the C++ makes for an AI, or on a component that only such pawns have. */
export const isOnAiPawn: (rpc: Rpc) => boolean = memoize((rpc: Rpc) => {
  const { owner } = rpc;
  if (owner.isA("APawn")) return takesNoInput(owner) && (isSetUpForAi(owner) || isSentOnlyByAi(rpc));
  if (!owner.isA("UActorComponent") || isOfferedToBlueprints(owner)) return false;
  const creations = creationsOf(owner, [...SUBOBJECT_CREATORS, ...OBJECT_CREATORS]);
  return (
    creations.length > 0 &&
    creations.every(
      ({ fn: { owner: host, isConstructor } }) =>
        isConstructor && host?.isA("APawn") && isSetUpForAi(host) && takesNoInput(host),
    )
  );
});

function takesNoInput(pawn: ClassInfo): boolean {
  return !familyOf(pawn).some(({ functions }) => functions.some((fn) => fn.mentionsAny(PLAYER_INPUT_WORDS)));
}

function isSetUpForAi(pawn: ClassInfo): boolean {
  return parentChainOf(pawn).some(({ constructors }) =>
    constructors.some((fn) => fn.mentionsAny(AI_SENSES) || handsToAi(fn)),
  );
}

function handsToAi(fn: FunctionInfo): boolean {
  if (!fn.mentionsAny(AI_SETTINGS)) return false;
  return flowOf(fn).sites.some((site) => {
    if (!isKind(site, "assignment")) return false;
    const { target, value } = site.expression;
    return AI_SETTINGS.includes(print(target)) && value.kind !== "literal" && !print(value).endsWith("Disabled");
  });
}

function isSentOnlyByAi(rpc: Rpc): boolean {
  const senders = sendersOf(rpc);
  return senders.length > 0 && senders.every(({ fn }) => fn.ancestry.some((name) => AI_DRIVER.test(name)));
}
