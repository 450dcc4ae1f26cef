import type { Rule } from "../src/review/rule.ts";
import { authorityTableDrift } from "./authority-table-drift/rule.ts";
import { blueprintAuthorityOnly } from "./blueprint-authority-only/rule.ts";
import { cheatInShipping } from "./cheat-in-shipping/rule.ts";
import { clientDamageInput } from "./client-damage-input/rule.ts";
import { clientTrustedMovement } from "./client-trusted-movement/rule.ts";
import { controllerAssumed } from "./controller-assumed/rule.ts";
import { dirtyMarkMissing } from "./dirty-mark-missing/rule.ts";
import { factInWrongLayer } from "./fact-in-wrong-layer/rule.ts";
import { failOpenCheck } from "./fail-open-check/rule.ts";
import { fastArrayCallbacks } from "./fast-array-callbacks/rule.ts";
import { gameModeOnClient } from "./game-mode-on-client/rule.ts";
import { lifetimePropsMissingSuper } from "./lifetime-props-missing-super/rule.ts";
import { missingRemoval } from "./missing-removal/rule.ts";
import { multicastForState } from "./multicast-for-state/rule.ts";
import { outcomeWithoutAuthority } from "./outcome-without-authority/rule.ts";
import { playerZeroAssumed } from "./player-zero-assumed/rule.ts";
import { presentationOnWrongMachine } from "./presentation-on-wrong-machine/rule.ts";
import { propertyNotRegistered } from "./property-not-registered/rule.ts";
import { reliableCosmeticRpc } from "./reliable-cosmetic-rpc/rule.ts";
import { reliableRpcInTick } from "./reliable-rpc-in-tick/rule.ts";
import { replicationCost } from "./replication-cost/rule.ts";
import { replicationNotEnabled } from "./replication-not-enabled/rule.ts";
import { repnotifySkippedOnServer } from "./repnotify-skipped-on-server/rule.ts";
import { rpcArgumentUnchecked } from "./rpc-argument-unchecked/rule.ts";
import { rpcBadPayload } from "./rpc-bad-payload/rule.ts";
import { rpcMissingImplementation } from "./rpc-missing-implementation/rule.ts";
import { rpcNotRateLimited } from "./rpc-not-rate-limited/rule.ts";
import { rpcWrongSide } from "./rpc-wrong-side/rule.ts";
import { serverRpcUnownedActor } from "./server-rpc-unowned-actor/rule.ts";
import { serverRpcUnvalidated } from "./server-rpc-unvalidated/rule.ts";
import { stateNotReplicated } from "./state-not-replicated/rule.ts";
import { unguardedReplicatedWrite } from "./unguarded-replicated-write/rule.ts";
import { unreadableNetworkCode } from "./unreadable-network-code/rule.ts";
import { validateAlwaysTrue } from "./validate-always-true/rule.ts";
import { validateKicksOnGameState } from "./validate-kicks-on-game-state/rule.ts";
import { validateNeverCalled } from "./validate-never-called/rule.ts";
import { validationStub } from "./validation-stub/rule.ts";

export const RULES: readonly Rule[] = [
  authorityTableDrift,
  blueprintAuthorityOnly,
  cheatInShipping,
  clientDamageInput,
  clientTrustedMovement,
  controllerAssumed,
  dirtyMarkMissing,
  factInWrongLayer,
  failOpenCheck,
  fastArrayCallbacks,
  gameModeOnClient,
  lifetimePropsMissingSuper,
  missingRemoval,
  multicastForState,
  outcomeWithoutAuthority,
  playerZeroAssumed,
  presentationOnWrongMachine,
  propertyNotRegistered,
  reliableCosmeticRpc,
  reliableRpcInTick,
  replicationCost,
  replicationNotEnabled,
  repnotifySkippedOnServer,
  rpcArgumentUnchecked,
  rpcBadPayload,
  rpcMissingImplementation,
  rpcNotRateLimited,
  rpcWrongSide,
  serverRpcUnownedActor,
  serverRpcUnvalidated,
  stateNotReplicated,
  unguardedReplicatedWrite,
  unreadableNetworkCode,
  validateAlwaysTrue,
  validateKicksOnGameState,
  validateNeverCalled,
  validationStub,
];
