/** Where a member is produced, what carries it to clients, and where it is needed. */
export { type Carrier, type Delivery, deliveryOf } from "./delivery.ts";
/** What a member's value, or that of any expression, decides. */
export { type Purpose, type Use, usesFrom, usesOf } from "./uses.ts";
