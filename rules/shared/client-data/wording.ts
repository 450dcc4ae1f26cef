import type { Prose } from "../../../src/diagnostic/violation.ts";
import { type DamageRole, type Input, isInWorld, isPartOf, isReference, type Sink } from "../../../src/model/index.ts";
import { unique, uniqueBy } from "../../../src/support/collections.ts";
import { code, list } from "../../../src/support/prose.ts";
import { KEY_NAME, TIME_STEP_NAME, VELOCITY_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { SERVER_TRAVEL } from "../../../src/unreal/hosting.ts";
import { isFarAway } from "./chain.ts";
import type { GradedFlow } from "./grade.ts";
import { isForHostOnly, privilegeFor } from "./host-only.ts";
import { authoritySwitchOf, isTrackedPose, movesPawn } from "./moves.ts";
import { isInAnothersName, isTakenOver, laterRequestUsing, seizingCallOf } from "./objects.ts";
import { picksClass } from "./spawns.ts";
import { firesDelegate, isFreeText, isHolding, isMontage, isOnlyALoss } from "./stored.ts";

const ROLES: Readonly<Record<DamageRole, string>> = {
  amount: "sets the amount of damage",
  target: "picks who takes the damage",
  weapon: "picks the weapon or source of the damage",
  origin: "sets where the damage comes from",
  distance: "sets the range or distance of the damage",
  bone: "picks the body part that scales the damage",
  surface: "picks the surface that scales the damage",
  hit: "supplies the hit that damage is worked out from",
};

/** What the input does there, to follow its name: "is written to `Gold`". */
export function describeUse(sink: Sink): Prose {
  const { kind, target, role, taint, properties } = sink;
  const name = code(target);
  const isIndirect = taint.form === "property";
  switch (kind) {
    case "write":
      if (!properties) return `is applied by ${name}`;
      return isIndirect || taint.isInstance ? `decides what is written to ${name}` : `is written to ${name}`;
    case "damage":
      if (sink.isTrace && role === "distance" && taint.input.kind === "position") return `sets where ${name} ends`;
      return `${ROLES[role ?? "hit"]} ${properties ? "to" : "in"} ${name}`;
    case "grant":
      return `decides what ${name} grants`;
    case "spawn":
      return `decides ${picksClass(sink) ? "what" : "where"} ${name} spawns`;
    case "move":
      return properties ? `is written to ${name}` : `is applied by ${name}`;
    case "index":
      return `indexes ${name}`;
    case "loop":
      return "sets how often a loop runs";
    case "command":
      return `is run by ${name}`;
    case "relay":
      return `is relayed to other clients by ${name}`;
    case "unknown":
      return `is handed to ${name}`;
    case "unread":
      return `reaches code in ${name} that the review cannot follow`;
    case "event":
      return `is handed to whatever Blueprint adds to ${name}`;
    case "limit":
      return `sets the distance that ${name} allows`;
    case "threshold":
      return `decides ${name}`;
    case "display":
      return `is shown by ${name}`;
    case "operand":
      return `reaches ${name}`;
    case "trace-start":
      return `sets where ${name} starts`;
    case "trace-end":
      return `sets how far ${name} reaches`;
    case "dereference":
      return taint.form === "found" ? `picks ${name}, which is dereferenced` : "is dereferenced";
    case "action":
      return describeAction(sink);
    case "downcast":
      return `is cast to ${name}`;
    case "look-up":
      return `only picks a value or direction through ${name}`;
    case "echo":
      return `is sent back to its sender by ${name}`;
  }
}

function describeAction(sink: Sink): Prose {
  const name = code(sink.target);
  const seizure = seizingCallOf(sink);
  if (seizure && seizure !== sink.target) return `is acted on through ${name}, which calls ${code(seizure)},`;
  const isThroughGetter = firesDelegate(sink) && sink.target.startsWith("Get");
  return isThroughGetter ? `is made to fire its delegate ${name}` : `is acted on through ${name}`;
}

function describeMissing({ missing, sink, input, checks }: GradedFlow): Prose {
  switch (missing) {
    case "no-lower-bound":
      return "with no lower bound";
    case "no-upper-bound":
      return "with no upper bound";
    case "client-bound": {
      const others = uniqueBy(
        checks.flatMap(({ restsOn }) => restsOn),
        ({ name }) => name,
      );
      return `within a limit that the client sets through ${list(others.map(({ name }) => code(name)))}`;
    }
    case "sometimes":
      return `although it is ${sink.taint.checks.some(({ isClamp }) => isClamp) ? "clamped" : "tested"} on only some paths`;
    case "loose-bound":
      return "within a limit that spans the map";
    case "other-array":
      return `after a test against ${list(unique(checks.flatMap(({ array }) => (array ? [code(array)] : []))))} only`;
    case "one-past":
      return "after a test that lets it equal the count";
    case "price":
      return "as the price to pay";
    case "only-bounded":
      return "within a fixed limit";
    case "only-total":
      return "with a limit on the total alone";
    default:
      if (sink.kind === "dereference") return "with no null test";
      if (sink.kind === "downcast") return "with no test of its struct type";
      if (isFarAway(sink)) return "with no check that the review could find";
      if (isInWorld(input)) return "with no test that it is the sender's or within reach";
      return isReference(input) ? "with no look-up among those that this player may use" : "with no check";
  }
}

/** A struct that is stored whole, with no part of it tested, is named as a whole. */
export function subjectOf({ input, sink: { kind, taint } }: GradedFlow): Input {
  const isUntested = !taint.checks.some((check) => isPartOf(check.input, taint.input));
  return kind === "write" && isUntested && !isReference(input) && input.name !== taint.input.name ? taint.input : input;
}

/** "`Amount` is written to `Gold` unchecked". */
export function describeFlow(flow: GradedFlow): Prose {
  const [member] = flow.sink.storedIn ?? [];
  const fn = flow.sink.taint.trail.findLast(({ kind }) => kind === "load")?.fn;
  const use = describeUse(flow.sink);
  const way = member && fn ? `is stored in ${code(member.name)}, and from ${code(fn.symbol)} it ${use}` : use;
  const name = code(subjectOf(flow).name);
  return flow.sink.kind === "unread"
    ? `${name}, ${describeMissing(flow)}, ${way}`
    : `${name} ${way} ${describeMissing(flow)}`;
}

/** The worst flow in full, and the names of the other open arguments. */
export function describeFlows([worst, ...rest]: readonly [GradedFlow, ...GradedFlow[]]): Prose {
  const trusted = rest.filter(
    ({ sink, severity, missing, input, siblings }) =>
      sink.kind !== "dereference" &&
      !(KEY_NAME.test(input.name) && siblings.some((other) => other.sink.kind === "look-up")) &&
      missing !== "sometimes" &&
      (severity !== "notice" || worst.severity === "notice"),
  );
  const others = uniqueBy([worst, ...trusted], ({ input }) => input.index).slice(1);
  const names = list(others.map(({ input }) => code(input.name)));
  return (
    describeFlow(worst) +
    (others.length === 0 ? "" : `; ${names} ${others.length === 1 ? "is" : "are"} also taken on trust`)
  );
}

/** What a cheater gains, as a sentence. */
export function describeHarm(flow: GradedFlow): Prose {
  const { sink, missing, severity } = flow;
  if (severity === "notice") return whyNoHarmIsShown(flow);
  if (missing === "only-total" || isOnlyALoss(flow))
    return sink.taint.isNegated
      ? "A cheater decides how much is taken from it."
      : "A cheater can fill it to that limit with one call.";
  if (missing === "price") return "A cheater names their own price.";
  if (missing === "one-past") return "A cheater can crash the server with the index just past the end.";
  if (sink.storedIn && sink.kind === "index")
    return "A cheater can store an index that crashes whichever machine uses it.";
  if (missing === "no-lower-bound" && sink.kind !== "index")
    return "A cheater can send a negative value, and gain by it.";
  switch (sink.kind) {
    case "index":
      return "A cheater can crash the server, or reach memory outside the container.";
    case "dereference":
      return sink.taint.form === "found"
        ? "A cheater can crash the server with a key that does not exist."
        : "A cheater can crash the server with a null, and so can an object that is destroyed in transit.";
    case "downcast":
      return "A cheater can send another type, and make the server read memory that is not there.";
    case "loop":
      return "A cheater can repeat it at will, or stall the server.";
    case "command":
      return sink.target === SERVER_TRAVEL
        ? "A cheater can send everyone to any map."
        : "A cheater can run any command on the server.";
    case "limit":
    case "trace-end":
      return "A cheater can reach as far as they like.";
    case "trace-start":
      return "A cheater can have the server look from anywhere, and past any wall.";
    case "move":
      if (sink.properties && VELOCITY_NAME.test(sink.target)) return "A cheater can move at any speed.";
      return `A cheater can send ${movesPawn(sink) ? "the pawn" : "it"} anywhere in the world.`;
    case "damage":
      if (sink.role === "amount") return "A cheater chooses how hard each hit is.";
      break;
    case "spawn":
      if (!picksClass(sink)) return "A cheater can make it appear anywhere in the world.";
      return "A cheater can spawn a class that the game never offered them.";
    case "unknown":
    case "unread":
      return "A cheater can send any value, and the review cannot see what it does from there.";
  }
  return harmByInput(flow);
}

function harmByInput(flow: GradedFlow): Prose {
  const { sink, input } = flow;
  if (isHolding(flow)) return "A cheater can give themselves any item.";
  if (isFreeText(input) && (sink.kind === "write" || sink.kind === "relay"))
    return "A cheater can make the server send text of any length to the other players.";
  if (isMontage(input)) return "A cheater can play any montage on the server, with its notifies and root motion.";
  if (seizingCallOf(sink) && isTakenOver(flow))
    return "A cheater can claim any such object in the match, another player's included.";
  if (isInAnothersName(flow)) return "A cheater can do this to any such object, in any player's name.";
  const request = laterRequestUsing(sink);
  if (request) return `A cheater can name any one in the world, and then use it through ${code(request.name)}.`;
  if (input.kind === "object")
    return `A cheater can name one that is not theirs${isInWorld(input) ? ", anywhere in the world" : ""}.`;
  if (input.kind === "asset") return "A cheater can name an asset that the game never offered them.";
  if (sink.kind === "relay") return "A cheater can make every machine act on it, as often as they like.";
  if (TIME_STEP_NAME.test(input.name)) return "A cheater can make that time pass at once, or run backwards.";
  if (sink.accumulates && sink.taint.input.kind === "list" && input.type?.name === "uint8")
    return "A cheater can keep sending until the server runs out of memory.";
  return sink.kind === "write" && sink.properties?.[0]?.isReplicated
    ? "A cheater can send any value, and the server replicates it as its own."
    : "A cheater can send any value, and the server will use it.";
}

function whyNoHarmIsShown({ sink, missing, siblings }: GradedFlow): Prose {
  const { kind, readership } = sink;
  if (isForHostOnly(sink)) return "Only the host's own call gets that far.";
  if (missing === "other-array") return "That is safe only while both arrays have the same length.";
  const open = siblings.filter((other) => other.missing && other.sink.kind !== "write" && other.sink.kind !== "relay");
  const isFollowed = open.every(({ sink }) => sink.kind === "display");
  if (kind === "unknown") return "The review cannot see what becomes of it there.";
  const setting = authoritySwitchOf(sink);
  if (setting) return `That happens only where the project opts in through ${code(setting)}.`;
  if (isTrackedPose(sink)) return "Only the client can know where a headset or a hand is.";
  if (kind === "write" && isFollowed && readership?.isFollowed && !readership.isOpenToBlueprint) {
    return readership.isReadInCpp ? "Its readers only show it, match it or test it first." : "Nothing reads it yet.";
  }
  const isOnlyShown = isFollowed && open.length > 0 && kind !== "write";
  return isOnlyShown
    ? "It only changes what players see."
    : "The review found no harm in that, but cannot rule it out.";
}

/** What speaks against the harm, to follow it. */
export function caveatOn({ needsOwner, sink }: GradedFlow): Prose {
  const privilege = privilegeFor(sink);
  if (privilege) return ` Only a sender who passes ${code(privilege)} gets that far.`;
  return needsOwner ? " That holds once a player owns the actor, which no C++ arranges yet." : "";
}
