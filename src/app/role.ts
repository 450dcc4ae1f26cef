/** A receiver takes webhooks and queues them, a worker reviews what is queued, and `all` does both. */
export const ROLES = ["all", "receiver", "worker"] as const;

export type Role = (typeof ROLES)[number];
