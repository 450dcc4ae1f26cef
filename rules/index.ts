import type { Rule } from "../src/review/rule.ts";
import { cheatInShipping } from "./cheat-in-shipping/rule.ts";
import { controllerAssumed } from "./controller-assumed/rule.ts";
import { factInWrongLayer } from "./fact-in-wrong-layer/rule.ts";
import { failOpenCheck } from "./fail-open-check/rule.ts";
import { gameModeOnClient } from "./game-mode-on-client/rule.ts";
import { lifetimePropsMissingSuper } from "./lifetime-props-missing-super/rule.ts";
import { missingRemoval } from "./missing-removal/rule.ts";
import { multicastForState } from "./multicast-for-state/rule.ts";
import { playerZeroAssumed } from "./player-zero-assumed/rule.ts";
import { presentationOnWrongMachine } from "./presentation-on-wrong-machine/rule.ts";
import { propertyNotRegistered } from "./property-not-registered/rule.ts";
import { reliableRpcInTick } from "./reliable-rpc-in-tick/rule.ts";
import { replicationCost } from "./replication-cost/rule.ts";
import { replicationNotEnabled } from "./replication-not-enabled/rule.ts";
import { rpcBadPayload } from "./rpc-bad-payload/rule.ts";
import { rpcMissingImplementation } from "./rpc-missing-implementation/rule.ts";
import { rpcNotRateLimited } from "./rpc-not-rate-limited/rule.ts";
import { rpcWrongSide } from "./rpc-wrong-side/rule.ts";
import { serverRpcUnownedActor } from "./server-rpc-unowned-actor/rule.ts";
import { serverRpcUnvalidated } from "./server-rpc-unvalidated/rule.ts";
import { unreadableNetworkCode } from "./unreadable-network-code/rule.ts";
import { validateAlwaysTrue } from "./validate-always-true/rule.ts";
import { validationStub } from "./validation-stub/rule.ts";

export const RULES: readonly Rule[] = [
  cheatInShipping,
  controllerAssumed,
  factInWrongLayer,
  failOpenCheck,
  gameModeOnClient,
  lifetimePropsMissingSuper,
  missingRemoval,
  multicastForState,
  playerZeroAssumed,
  presentationOnWrongMachine,
  propertyNotRegistered,
  reliableRpcInTick,
  replicationCost,
  replicationNotEnabled,
  rpcBadPayload,
  rpcMissingImplementation,
  rpcNotRateLimited,
  rpcWrongSide,
  serverRpcUnownedActor,
  serverRpcUnvalidated,
  unreadableNetworkCode,
  validateAlwaysTrue,
  validationStub,
];
