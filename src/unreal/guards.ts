import {
  CLIENTS,
  DEDICATED_SERVER,
  EVERYWHERE,
  except,
  HOST_FOR_ITSELF,
  LISTEN_HOST,
  LOCAL_PLAYER,
  type Machines,
  OTHER_CLIENT,
  OWNING_CLIENT,
  SERVER,
} from "./machines.ts";

/** Where a test can come out true, and where false. */
export interface Outcomes {
  readonly whenTrue: Machines;
  readonly whenFalse: Machines;
}

function exactly(machines: Machines): Outcomes {
  return { whenTrue: machines, whenFalse: except(machines) };
}

function onlyIf(machines: Machines): Outcomes {
  return { whenTrue: machines, whenFalse: EVERYWHERE };
}

export const AUTHORITY_TEST: Outcomes = exactly(SERVER);

/** An AI's controller is a local one, on the server. */
export const AI_PASSES = /^(?:(?:K2_)?IsLocallyControlled|IsLocalController)$/;
/** A test that player 0 is local passes wherever someone sits at the machine, whoever owns the actor that asks. */
export const HAS_LOCAL_PLAYER: Outcomes = onlyIf(except(DEDICATED_SERVER));

export const GAME_MODE_GETTERS: readonly string[] = ["GetAuthGameMode", "GetGameMode"];

/** Calls whose result, used as a condition, depends on the machine. */
export const MACHINE_TESTS: ReadonlyMap<string, Outcomes> = new Map([
  ["HasAuthority", AUTHORITY_TEST],
  ["K2_HasAuthority", AUTHORITY_TEST],
  ["IsNetAuthority", AUTHORITY_TEST],
  ["IsOwnerActorAuthoritative", AUTHORITY_TEST],
  ["IsServer", AUTHORITY_TEST],
  ["IsNetSimulating", exactly(CLIENTS)],
  ["IsPredictingClient", exactly(OWNING_CLIENT)],
  ["HasAuthorityOrPredictionKey", { whenTrue: SERVER | OWNING_CLIENT, whenFalse: CLIENTS }],
  ["IsForRemoteClient", onlyIf(SERVER & ~HOST_FOR_ITSELF)],
  ["IsDedicatedServer", exactly(DEDICATED_SERVER)],
  ["IsRunningDedicatedServer", exactly(DEDICATED_SERVER)],
  ["IsStandalone", onlyIf(HOST_FOR_ITSELF)],
  ["IsLocallyControlled", exactly(LOCAL_PLAYER)],
  ["K2_IsLocallyControlled", exactly(LOCAL_PLAYER)],
  ["IsLocallyControlledPlayer", exactly(LOCAL_PLAYER)],
  ["IsLocalController", exactly(LOCAL_PLAYER)],
  ["IsLocalPlayerController", exactly(LOCAL_PLAYER)],
  ["IsLocallyViewed", onlyIf(LOCAL_PLAYER)],
  ["HasLocalNetOwner", exactly(LOCAL_PLAYER)],
  ["GetLocalPlayer", onlyIf(LOCAL_PLAYER)],
  ["GetHUD", onlyIf(LOCAL_PLAYER)],
  ["GetController", onlyIf(SERVER | OWNING_CLIENT)],
  ...GAME_MODE_GETTERS.map((name) => [name, onlyIf(SERVER)] as const),
]);

/** An enum whose value depends on the machine: the constants in order, and the values that each machine can see. */
export interface MachineEnum {
  readonly constants: readonly string[];
  readonly values: readonly (readonly [Machines, readonly number[]])[];
}

const ROLES = ["ROLE_None", "ROLE_SimulatedProxy", "ROLE_AutonomousProxy", "ROLE_Authority"];
const LOCAL_ROLE: MachineEnum = {
  constants: ROLES,
  values: [
    [SERVER, [3]],
    [OWNING_CLIENT, [2]],
    [OTHER_CLIENT, [1]],
  ],
};
const REMOTE_ROLE: MachineEnum = {
  constants: ROLES,
  values: [
    [SERVER, [0, 1, 2]],
    [CLIENTS, [3]],
  ],
};
export const NET_MODE: MachineEnum = {
  constants: ["NM_Standalone", "NM_DedicatedServer", "NM_ListenServer", "NM_Client"],
  values: [
    [DEDICATED_SERVER, [1]],
    [LISTEN_HOST, [2]],
    [HOST_FOR_ITSELF, [0]],
    [CLIENTS, [3]],
  ],
};

/** By the getter or member that reads it. */
export const MACHINE_ENUMS: ReadonlyMap<string, MachineEnum> = new Map([
  ["GetLocalRole", LOCAL_ROLE],
  ["GetOwnerRole", LOCAL_ROLE],
  ["Role", LOCAL_ROLE],
  ["GetRemoteRole", REMOTE_ROLE],
  ["RemoteRole", REMOTE_ROLE],
  ["GetNetMode", NET_MODE],
]);

/** Every word that a test of the machine can be spelled with. */
export const GUARD_WORDS: readonly string[] = [...MACHINE_TESTS.keys(), ...ROLES, ...NET_MODE.constants];

/** They stop the program, or report, when their first argument is false. */
export const ASSERTION = /^(?:check|verify)(?:f|Slow|fSlow)?$|^ensure(?:Always)?(?:Msgf)?$/;
/** They evaluate to their first argument. */
export const TRANSPARENT_WRAPPER = /^ensure(?:Always)?(?:Msgf)?$|^(?:UN)?LIKELY$|_ENSURE(?:_\w+)?$/;
