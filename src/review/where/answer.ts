// What `where` says, as plain data. `--format json` prints it, so each field has to stay in every later release.
import type { Evidence, Prose } from "../../diagnostic/violation.ts";
import type { Place } from "../../support/place.ts";

export type MachineName = "dedicated-server" | "host-own-actor" | "host-other-actor" | "owning-client" | "other-client";

export interface RunsOn {
  /** The code shows a way there. */
  readonly proven: readonly MachineName[];
  /** Only a Blueprint or a caller out of sight could take it there. */
  readonly possible: readonly MachineName[];
  /** Completes "runs on". */
  readonly summary: Prose;
}

export interface Named extends Place {
  readonly class: string;
  readonly symbol: string;
}

export interface Way {
  readonly machines: readonly MachineName[];
  readonly summary: Prose;
  readonly isProven: boolean;
  readonly steps: readonly Evidence[];
}

/** A line that touches the thing asked about. */
export interface Access extends Named {
  readonly runsOn: RunsOn;
}

export interface CodeAnswer extends Access {
  readonly kind: "function" | "line";
  /** For a line, the part of it that is meant. */
  readonly expression?: string;
  readonly routes: readonly Way[];
  /** For an RPC. */
  readonly senders?: readonly Access[];
}

export interface Travel {
  readonly kind: "replication" | "struct" | "none";
  readonly condition?: string;
  readonly notify?: string;
  /** The clients whose copy is kept current. */
  readonly receivers: readonly MachineName[];
  readonly summary: Prose;
  readonly registeredAt?: Place;
}

export interface MemberAnswer extends Named {
  readonly kind: "member";
  readonly writers: readonly Access[];
  readonly travel: Travel;
  readonly readers: readonly (Access & { readonly purposes: readonly string[] })[];
  readonly isOpenToBlueprint: boolean;
}

export type Answer = CodeAnswer | MemberAnswer;
