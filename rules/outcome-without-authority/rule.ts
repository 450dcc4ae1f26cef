import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  clientPathTo,
  existsOnServerAlone,
  type FunctionInfo,
  isLocalCopy,
  isPlayersOwn,
  isSure,
  type Outcome,
  outcomeWords,
  type Path,
  pathsOnto,
  reachAt,
  reachOf,
  unguardedOutcomesOf,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { DEDICATED_SERVER, SERVER } from "../../src/unreal/machines.ts";
import type { OutcomeKind } from "../../src/unreal/outcomes.ts";
import { isOpenMutator } from "../shared/writes/exposure.ts";
import {
  adviseGuard,
  adviseOnPath,
  describeGuard,
  describePath,
  MISSING_GUARD,
  pathEvidence,
} from "../shared/writes/wording.ts";
import { type LocalAttacker, localAttackerIn } from "./local-attackers.ts";
import { isMostlyRefused, isRefusedByAll, isRefusedByVictim, receiverActingOnClients } from "./victims.ts";

export const outcomeWithoutAuthority: Rule = {
  id: "outcome-without-authority",
  group: "Replicated state",
  checklist: ["mutators-guarded"],
  specificity: 1,
  function: { mentioning: outcomeWords, check },
};

interface Wording {
  readonly act: string;
  /** What has to be kept from clients. */
  readonly what: string;
  readonly harm: string;
}

const WORDING: Readonly<Record<OutcomeKind, Wording>> = {
  damage: {
    act: "deals damage with",
    what: "the damage",
    harm: "Unless the victim's `TakeDamage` refuses it there, a client can see hits and deaths that the server never had.",
  },
  score: {
    act: "changes a score with",
    what: "the change",
    harm: "A client then keeps a count that the server and the other players do not share.",
  },
  grant: {
    act: "makes a grant with",
    what: "the grant",
    harm: "Only the server's grant counts, and a client's is refused or never seen by anyone else.",
  },
  death: {
    act: "destroys the replicated",
    what: "the call",
    harm: "The engine refuses that on a client, so it works only for the host.",
  },
  spawn: {
    act: "spawns the replicated",
    what: "the spawn and what uses its result",
    harm: "A client's spawn is a local copy that nobody else sees, beside any that the server sends.",
  },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  const violations = unguardedOutcomesOf(fn).flatMap((outcome) => judge(fn, outcome) ?? []);
  const attacker = localAttackerIn(fn);
  if (attacker) violations.push(judgeAttacker(attacker));
  const warnings = violations.filter(({ severity }) => severity === "warning");
  yield* uniqueBy(warnings.length > 0 ? warnings : violations, ({ about }) => about);
}

function judgeAttacker({ spawn, path, actor, damage }: LocalAttacker): Violation {
  const act = `${code(spawn.fn.symbol)} spawns ${code(actor.name)}`;
  const deals = `${code(damage.fn.symbol)} deals damage`;
  return {
    severity: "warning",
    at: spawn,
    about: "spawn",
    mistake: MISSING_GUARD,
    message: `${act} ${describePath(path)}. Nothing in C++ makes it replicate, so a client's copy passes its own \`HasAuthority()\`, and its ${deals} that the server never had.`,
    advice: `${adviseOnPath(spawn.fn, path, WORDING.spawn.what)} Put \`bReplicates = true;\` in the constructor of ${code(actor.name)}, so that clients still see it.`,
    evidence: [...pathEvidence(path, spawn, act), { path: damage.path, line: damage.line, note: deals }],
  };
}

/** The engine starts that path on an actor which no client has. */
function isOnServerAlone({ route: { start } }: Path): boolean {
  return start.owner !== undefined && existsOnServerAlone(start.owner);
}

function judge(fn: FunctionInfo, outcome: Outcome): Violation | undefined {
  const { kind, site, name } = outcome;
  const act = `${code(fn.symbol)} ${WORDING[kind].act} ${code(name)}`;
  const common = { at: site, about: kind, mistake: MISSING_GUARD };
  const path = clientPathTo(outcome);
  if (path) {
    // Damage that clients refuse is lost altogether, unless the server deals it too.
    const isRepeated = kind === "damage" && reachAt(site).provenRouteTo(DEDICATED_SERVER) !== undefined;
    const isHarmless =
      isLocalCopy(outcome) ||
      isOnServerAlone(path) ||
      (isRepeated && (isRefusedByVictim(site) || isRefusedByAll(fn.project)));
    const receiver = kind === "damage" && !isHarmless ? receiverActingOnClients(site) : undefined;
    const acts = receiver && `${code(`${receiver.className}::${receiver.symbol}`)} acts on it on a client`;
    return {
      ...common,
      severity: isSure(path) && !isHarmless && !(isRepeated && isMostlyRefused(site)) ? "warning" : "notice",
      message: `${act} ${describePath(path)}. ${acts ? `${acts}, so that player can see hits and deaths that the server never had.` : WORDING[kind].harm}`,
      advice: adviseOnPath(fn, path, WORDING[kind].what),
      evidence: [
        ...pathEvidence(path, site, act),
        ...(receiver && acts ? [{ path: receiver.path, line: receiver.line, note: acts }] : []),
      ],
    };
  }
  const open = pathsOnto(site).find(({ route }) => route.steps.length === 0);
  if (!open || kind === "death" || !isOpenMutator(fn)) return undefined;
  const caller = open.occasion === "blueprint" ? "Blueprint" : "class";
  const isHarmless = isLocalCopy(outcome) || (kind === "damage" && isRefusedByVictim(site));
  // Another pawn's Blueprint calls it from a behaviour tree, on the server.
  const isPlayers = fn.owner !== undefined && isPlayersOwn(fn.owner);
  const isPlain = open.occasion === "blueprint" && (kind === "damage" || kind === "spawn") && isPlayers;
  return {
    ...common,
    // One guard mends every outcome of the function.
    about: "open",
    severity: isPlain && !isHarmless && !reachOf(fn).provenRouteTo(SERVER) ? "warning" : "notice",
    message: `${act} ${describeGuard(site)}, and any ${caller} can call it. ${WORDING[kind].harm}`,
    advice: adviseGuard(fn, fn, WORDING[kind].what),
    evidence: pathEvidence(open, site, act),
  };
}
