/** A set of the situations in which an actor's code can run, one bit each. */
export type Machines = number;

export const NOWHERE: Machines = 0;
export const DEDICATED_SERVER: Machines = 1;
/** A listen server, running the host's own actor. A standalone game counts as this. */
export const HOST_FOR_ITSELF: Machines = 2;
/** A listen server, running an actor that is not the host's. */
export const HOST_FOR_OTHERS: Machines = 4;
export const OWNING_CLIENT: Machines = 8;
/** A client that sees the actor as a simulated proxy. */
export const OTHER_CLIENT: Machines = 16;

export const LISTEN_HOST: Machines = HOST_FOR_ITSELF | HOST_FOR_OTHERS;
export const SERVER: Machines = DEDICATED_SERVER | LISTEN_HOST;
/** The server, running an actor whose player is on another machine. */
export const SERVER_FOR_REMOTE: Machines = DEDICATED_SERVER | HOST_FOR_OTHERS;
export const CLIENTS: Machines = OWNING_CLIENT | OTHER_CLIENT;
export const LOCAL_PLAYER: Machines = HOST_FOR_ITSELF | OWNING_CLIENT;
export const EVERYWHERE: Machines = SERVER | CLIENTS;

export function except(machines: Machines): Machines {
  return EVERYWHERE & ~machines;
}

/** Whether `machines` is not empty and holds nothing outside `allowed`. */
export function isWithin(machines: Machines, allowed: Machines): boolean {
  return machines !== NOWHERE && (machines & ~allowed) === NOWHERE;
}

/** Completes "runs on ...". */
export function describeMachines(machines: Machines): string {
  if (machines === NOWHERE) return "no machine";
  if (isWithin(machines, SERVER)) return "the server";
  if (machines === OWNING_CLIENT) return "the owning client";
  if (machines === OTHER_CLIENT) return "clients that do not own the actor";
  if (isWithin(machines, CLIENTS)) return "clients";
  if (isWithin(machines, LOCAL_PLAYER)) return "the local player's machine";
  if (!(machines & OTHER_CLIENT)) return "the server and the owning client";
  return machines & OWNING_CLIENT ? "the server and every client" : "the server and clients that do not own the actor";
}
