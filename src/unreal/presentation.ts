import type { LastingTopic, MomentaryTopic } from "./effects.ts";

/** Engine calls that act on the player who sits at the machine, and do nothing for a remote one. */
const FOR_LOCAL_PLAYER = {
  input: /^(?:AddMappingContext|SetInputMode(?:_\w+)?|SetShowMouseCursor|DisableInput|SetIgnore(?:Move|Look)Input)$/,
  view: /^(?:AddController(?:Pitch|Yaw|Roll)Input|Add(?:Pitch|Yaw|Roll)Input|SetFieldOfView|SetFOV|StartCameraFade|StartCameraShake\w*|SetAudioListener(?:Attenuation)?Override)$/,
  sound: /^(?:Play|Spawn)(?:Sound|Dialogue)2D$/,
} as const;

export type LocalTopic = keyof typeof FOR_LOCAL_PLAYER;
export type PresentationTopic = LastingTopic | MomentaryTopic | LocalTopic | "widget" | "event" | "blueprint";

export function localTopicOf(name: string): LocalTopic | undefined {
  return (Object.keys(FOR_LOCAL_PLAYER) as LocalTopic[]).find((topic) => FOR_LOCAL_PLAYER[topic].test(name));
}

/** The engine's members that do the same when they are set. */
export const LOCAL_PLAYER_MEMBERS: ReadonlyMap<string, LocalTopic> = new Map([
  ["bShowMouseCursor", "input"],
  ["FieldOfView", "view"],
  ["TargetArmLength", "view"],
]);

/** What only changes how the world looks or sounds. Collision, physics and transforms also decide outcomes. */
export const COSMETIC_TOPICS: readonly PresentationTopic[] = [
  "mesh",
  "material",
  "visibility",
  "light",
  "sound",
  "particles",
  "shake",
  "cue",
  "widget",
  "input",
  "view",
];

/** Made on the server, these reach clients by themselves: they are RPCs, send one, or set replicated state. */
export const CARRIED_CALL =
  /^Client[A-Z]|^PlayWorldCameraShake$|^(?:K2_)?ExecuteGameplayCue(?!.*Local)|^SetActorHiddenInGame$/;
/** A component that replicates sends what these set. Its materials, collision and skeletal mesh stay behind. */
export const CARRIED_BY_COMPONENT =
  /^(?:Set|Toggle)Visibility$|^(?:Set|Add)(?:Relative|World)|^SetStaticMesh$|^Activate$|^SetIntensity$|^SetLightColor$/;

/** What each machine has to do for itself before abilities can be predicted and their montages played there. */
export const ABILITY_SET_UP = "InitAbilityActorInfo";
/** On the server, an ability system sends this to clients by an unreliable multicast. */
export const CUE_EXECUTION = "ExecuteGameplayCue";
/** The calls that switch a component's replication on. */
export const COMPONENT_REPLICATION: readonly string[] = ["SetIsReplicated", "SetIsReplicatedByDefault"];
/** The types of what is played. */
export const PLAYABLE_ASSET = /Sound|Niagara|Particle|Montage|AkAudio|CameraShake|Material|Animation|AnimSequence/;

/** The RPCs of a player controller that do the same on the player's machine. */
export const CLIENT_RPC_FOR: ReadonlyMap<string, string> = new Map([
  ["SetIgnoreMoveInput", "ClientIgnoreMoveInput"],
  ["SetIgnoreLookInput", "ClientIgnoreLookInput"],
  ["StartCameraShake", "ClientStartCameraShake"],
  ["StartCameraFade", "ClientSetCameraFade"],
]);

/** What clients run when the server runs one of these: every client, and the player's own. */
export const CLIENT_SIDE_CALLBACKS: ReadonlyMap<
  string,
  Readonly<Record<"world" | "player", readonly string[]>>
> = new Map([
  ["PossessedBy", { world: ["OnRep_PlayerState"], player: ["PawnClientRestart", "OnRep_Controller"] }],
  ["OnPossess", { world: ["APawn::OnRep_PlayerState"], player: ["AcknowledgePossession", "OnRep_Pawn"] }],
]);
