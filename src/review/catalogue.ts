/** Every rule id, by group. It loads no rule, so config and reports can name rules cheaply. */
export const RULE_GROUPS = {
  "Trusting the client": [
    "server-rpc-unvalidated",
    "validate-always-true",
    "validate-never-called",
    "validate-kicks-on-game-state",
    "rpc-argument-unchecked",
    "client-damage-input",
    "client-trusted-movement",
    "cheat-in-shipping",
    "fail-open-check",
    "validation-stub",
    "rpc-not-rate-limited",
  ],
  "Using RPCs": [
    "multicast-for-state",
    "reliable-rpc-in-tick",
    "reliable-cosmetic-rpc",
    "rpc-wrong-side",
    "server-rpc-unowned-actor",
    "rpc-bad-payload",
    "rpc-missing-implementation",
  ],
  "Replicated state": [
    "property-not-registered",
    "lifetime-props-missing-super",
    "replication-not-enabled",
    "state-not-replicated",
    "unguarded-replicated-write",
    "blueprint-authority-only",
    "outcome-without-authority",
    "repnotify-skipped-on-server",
    "dirty-mark-missing",
    "fast-array-callbacks",
    "replication-cost",
  ],
  "Layers and lifecycle": [
    "missing-removal",
    "game-mode-on-client",
    "fact-in-wrong-layer",
    "controller-assumed",
    "player-zero-assumed",
    "presentation-on-wrong-machine",
    "authority-table-drift",
    "unreadable-network-code",
  ],
} as const;

export type RuleId = (typeof RULE_GROUPS)[keyof typeof RULE_GROUPS][number];

export const RULE_IDS: readonly RuleId[] = Object.values(RULE_GROUPS).flat();

export function isRuleId(name: string): name is RuleId {
  return (RULE_IDS as readonly string[]).includes(name);
}
