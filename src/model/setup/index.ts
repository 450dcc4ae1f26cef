export { classesCreatedBy } from "./creation.ts";
export {
  isDefaultSubobject,
  isLeftToBlueprints,
  isLocalVariantOf,
  type Obstacle,
  obstacleToReplicating,
} from "./enabling.ts";
export { canClientSend, isPlayersOwn, type Unowned, whyUnowned, whyUnownedInCpp } from "./ownership.ts";
export { isPermissionCheck, permissionCheckNames } from "./permissions.ts";
export { lifetimeFunctionOf, registeringFunctionsOf, registrationOf, registrationsOf } from "./registrations.ts";
export { defaultOf, mayTurnOn, ownSettingsOf, type Setting, settingsIn } from "./settings.ts";
