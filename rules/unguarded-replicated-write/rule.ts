import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import {
  callersOf,
  deliveryOf,
  type FunctionInfo,
  gatesInput,
  isPrediction,
  latchesAddition,
  type Path,
  type Project,
  type ReplicatedWrite,
  reachAt,
  replicatedWriteWords,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { DEDICATED_SERVER, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { guardEvidence, nameBeside } from "../shared/evidence.ts";
import { type Exposure, exposureOf, guardedSiblingOf } from "../shared/writes/exposure.ts";
import { isUndoneByEcho } from "../shared/writes/victims.ts";
import {
  adviseGuard,
  adviseOnPath,
  describeGuard,
  describePath,
  IF_NO_LATE_JOIN,
  MISSING_GUARD,
  pathEvidence,
} from "../shared/writes/wording.ts";
import { attributeSetterNames, attributeWriteIn } from "./attributes.ts";
import { inBlueprint } from "./in-blueprint.ts";

export const unguardedReplicatedWrite: Rule = {
  id: "unguarded-replicated-write",
  group: "Replicated state",
  checklist: ["mutators-guarded"],
  function: {
    mentioning: (project: Project): string[] => [...replicatedWriteWords(project), ...attributeSetterNames(project)],
    check: (fn: FunctionInfo): Violation[] => [...checkWrites(fn), ...checkAttributes(fn)],
  },
  blueprint: inBlueprint,
};

function* checkWrites(fn: FunctionInfo): Iterable<Violation> {
  const exposure = exposureOf(fn);
  if (!exposure) return;
  const { write, path, doubt } = exposure;
  const name = code(write.property.name);
  yield {
    severity: doubt ? "notice" : "warning",
    at: write.site,
    mistake: MISSING_GUARD,
    habit: exposure.kind === "client-path" ? `from ${exposure.path.route.start.symbol}` : exposure.kind,
    message: describe(fn, exposure),
    advice: advise(fn, exposure),
    evidence: [
      ...pathEvidence(path, write.site, `${code(fn.symbol)} writes ${name}`),
      ...guardEvidence(write.site),
      ...(exposure.kind === "open-mutator" ? [...callerEvidence(exposure), ...siblingEvidence(fn)] : []),
    ],
  };
}

function* checkAttributes(fn: FunctionInfo): Iterable<Violation> {
  const write = attributeWriteIn(fn);
  if (!write) return;
  const sets = `${code(fn.symbol)} sets the replicated attribute ${code(write.attribute.name)}`;
  yield {
    severity: "warning",
    at: write.site,
    about: "attribute",
    message: `${sets} ${describePath(write.path)}. That overwrites what the server sent, and nothing corrects it until the server's next change.`,
    advice: "Set the attribute on the server alone, and let it replicate.",
    evidence: pathEvidence(write.path, write.site, sets),
  };
}

/** Who calls the mutator today, when the path does not show it. */
function callerEvidence({ entry, path }: Exposure & { kind: "open-mutator" }): Evidence[] {
  const [call] = path?.route.steps.length ? [] : callersOf(entry);
  if (!call) return [];
  const note = `${code(call.fn.symbol)} calls ${nameBeside(call.fn, entry)} today`;
  return [{ path: call.path, line: call.line, note }];
}

function siblingEvidence(fn: FunctionInfo): Evidence[] {
  const sibling = guardedSiblingOf(fn);
  if (!sibling) return [];
  return [{ path: sibling.path, line: sibling.line, note: `Its sibling ${code(sibling.symbol)} does test authority` }];
}

function describe(fn: FunctionInfo, exposure: Exposure): string {
  const writes = `${code(fn.symbol)} writes the replicated ${code(exposure.write.property.name)}`;
  if (exposure.kind === "client-path") {
    return `${writes} ${describePath(exposure.path)}. ${harmOnPath(exposure)}`;
  }
  const { entry } = exposure;
  const offered = exposure.path?.route.origin.kind === "blueprint" ? exposure.path.route.start : undefined;
  const caller = offered ? "any Blueprint can call" : "any class can call";
  const target = (offered ?? entry) === fn ? "it" : `it through ${code((offered ?? entry).symbol)}`;
  return `${writes} ${describeGuard(exposure.write.site)}, and ${caller} ${target}. Called on a client, it changes only that player's copy.`;
}

function harmOnPath({ write, doubt, path }: Exposure & { kind: "client-path" }): string {
  if (doubt === "display") return "Nobody else gets that value.";
  if (isUndoneByEcho(path, write))
    return "The server sends each value back to the owner, so under lag a quick press and release switches it on again.";
  if (isGuess(write, path))
    return doubt === "predicted"
      ? "Clients predict it, so it is wrong for as long as the server disagrees."
      : "Clients predict it, but if the server ever refuses and its own value stays the same, nothing corrects them.";
  if (doubt === "mirrored")
    return "That is meant to match the server's value, but if it ever differs, nothing corrects it until the server's next change.";
  if (!(path.route.machines & DEDICATED_SERVER))
    return deliveryOf(write.property).changes.some(({ site }) => reachAt(site).possible & DEDICATED_SERVER) ||
      !(path.route.machines & SERVER)
      ? "A client's write reaches nobody else, and leaves that player with a wrong value until the server next changes it."
      : "Nothing changes it on the server for a remote player, so the server and the other players keep the default.";
  return isInBeginPlay(path)
    ? "For a player who joins late, that can overwrite the server's value, and nothing corrects it until the server's next change."
    : "Each client keeps its own result. If that ever differs from the server's, nothing corrects it until the server's next change.";
}

/** A player's action makes the write ahead of the server. Start-up code and an animation's cue guess at nothing. */
function isGuess({ site }: ReplicatedWrite, path: Path | undefined): boolean {
  return (
    isPrediction(site) && path?.occasion !== "start-up" && !(path?.route.isProven && path.route.machines & OTHER_CLIENT)
  );
}

function isInBeginPlay({ route: { start, steps, machines } }: Path): boolean {
  return (
    start.name === "BeginPlay" &&
    (machines & DEDICATED_SERVER) !== 0 &&
    steps.every(({ entrance }) => entrance.kind === "call")
  );
}

function advise(fn: FunctionInfo, exposure: Exposure): string {
  if (exposure.doubt === "local")
    return `${code(fn.className)} does not replicate in C++, so this needs a guard only if a Blueprint switches that on.`;
  if (exposure.kind === "client-path" && isUndoneByEcho(exposure.path, exposure.write))
    return "Register the property with `COND_SkipOwner`, or give it a notify that restores the owner's own input.";
  if (exposure.doubt === "display")
    return `If only this player's screen needs ${code(exposure.write.property.name)}, stop replicating it.`;
  if (isGuess(exposure.write, exposure.path)) {
    return (
      "Leave the write to the server. To predict it, keep the guess in a member that does not replicate, " +
      "or register the property with `COND_SkipOwner` and send a correction when the server refuses."
    );
  }
  if (exposure.kind === "client-path" && latchesAddition(exposure.write)) {
    return (
      `Clients test ${code(exposure.write.property.name)} to know what they have added, so do not guard the write alone. ` +
      "Stop replicating it, or run the whole branch on the server and repeat its work in a notify."
    );
  }
  if (exposure.kind === "client-path" && exposure.path.occasion === "input" && gatesInput(exposure.write)) {
    return (
      `Input handlers test ${code(exposure.write.property.name)}, so keep this write. Also send a Server RPC that makes it, ` +
      "and register the property with `COND_SkipOwner`. If the server can refuse or change it, send the owner a correction."
    );
  }
  if (exposure.kind === "client-path") {
    const isForLateJoiners = !exposure.doubt && exposure.path.occasion === "start-up" && isInBeginPlay(exposure.path);
    return `${adviseOnPath(fn, exposure.path, "the write")}${isForLateJoiners ? ` ${IF_NO_LATE_JOIN}` : ""}`;
  }
  const { entry } = exposure;
  return adviseGuard(entry, fn, "each replicated write");
}
