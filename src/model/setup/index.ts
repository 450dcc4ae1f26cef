/** The classes that a spawn or a `NewObject` makes. */
export { classesCreatedBy } from "./creation.ts";
/** Whether a class replicates, and what stands in the way. */
export {
  isDefaultSubobject,
  isLeftToBlueprints,
  isLocalVariantOf,
  type Obstacle,
  obstacleToReplicating,
} from "./enabling.ts";
/** Whether the game shows dedicated servers, and no listen server. */
export { dedicatedOnlyTargetOf } from "./hosting.ts";
/** Whether a client owns the actor, and so can send its Server RPCs. */
export { canClientSend, isPlayersOwn, type Unowned, whyUnowned, whyUnownedInCpp } from "./ownership.ts";
/** The project's own tests of what a player may do. */
export { isPermissionCheck, permissionCheckNames } from "./permissions.ts";
/** What `GetLifetimeReplicatedProps`, or the engine by itself, registers. */
export {
  isListKnown,
  isPushBasedIn,
  lifetimeFunctionOf,
  registeringFunctionsOf,
  registersByItself,
  registrationOf,
  registrationsOf,
} from "./registrations.ts";
/** What code gives an actor's or a component's replication settings. */
export { defaultOf, mayTurnOn, ownSettingsOf, type Setting, settingsIn } from "./settings.ts";
export { isInSinglePlayerGame } from "./single-player.ts";
