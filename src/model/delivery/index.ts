/** The player's actions that lead to some code, and where each goes on the client and on the server. */
export { actionsReaching, journeyFrom, runOn, runOnServer } from "./actions.ts";
/** Where a member is produced, what carries it to clients, and where it is needed. */
export { type Carrier, deliveryOf } from "./delivery.ts";
/** Where clients act on a value, and how clearly that code is meant for them. */
export { feedsItself, type Need, needsAmong, needsOf } from "./needs.ts";
/** Where a change is taken to be made, and whether it tells a machine anything. */
export { isServerOnly, likelyMachinesAt, likelyPathsTo, restoresDefault } from "./production.ts";
/** Where an actor class is spawned, and whether clients ever have one. */
export { existsOnServerAlone, spawnsOf } from "./spawns.ts";
/** What a member's value, or that of any expression, decides. */
export { type Purpose, type Use, usesFrom, usesOf } from "./uses.ts";
