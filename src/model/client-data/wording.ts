import type { Evidence, Prose } from "../../diagnostic/violation.ts";
import { unique, uniqueBy } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { AIM_POINT_NAME, INDEX_NAME, KEY_NAME, TARGET_NAME } from "../../unreal/client-data.ts";
import type { DamageRole, Sink } from "./frame.ts";
import { type Flow, MAX_PROVEN_STEPS } from "./grade.ts";
import { type Input, isInWorld, isPartOf, isReference } from "./inputs.ts";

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
export function describeUse({ kind, target, role, taint, properties }: Sink): Prose {
  const name = code(target);
  const isIndirect = taint.form === "property";
  switch (kind) {
    case "write":
      if (!properties) return `is applied by ${name}`;
      return isIndirect || taint.isInstance ? `decides what is written to ${name}` : `is written to ${name}`;
    case "damage":
      return `${ROLES[role ?? "hit"]} ${properties ? "to" : "in"} ${name}`;
    case "grant":
      return `decides what ${name} grants`;
    case "spawn":
      return `decides ${isReference(taint.input) && !isIndirect ? "what" : "where"} ${name} spawns`;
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
    case "trace-start":
      return `sets where ${name} starts`;
    case "trace-end":
      return `sets how far ${name} reaches`;
    case "dereference":
      return taint.form === "found" ? `picks ${name}, which is dereferenced` : "is dereferenced";
    case "action":
      return `is acted on through ${name}`;
    case "downcast":
      return `is cast to ${name}`;
    case "look-up":
      return `only picks a value or direction through ${name}`;
    case "echo":
      return `is sent by ${name} to no other client that reads it`;
  }
}

function describeGap({ gap, sink, input, checks }: Flow): Prose {
  switch (gap) {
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
    default:
      if (sink.kind === "dereference") return "with no null test";
      if (sink.kind === "downcast") return "with no test of its struct type";
      if (sink.taint.trail.length > MAX_PROVEN_STEPS) return "with no check that the review could find";
      if (isInWorld(input)) return "with no test that it is the sender's or within reach";
      return isReference(input) ? "with no look-up among those that this player may use" : "with no check";
  }
}

/** A struct that is stored whole, with no part of it tested, is named as a whole. */
function subjectOf({ input, sink: { kind, taint } }: Flow): Input {
  const isUntested = !taint.checks.some((check) => isPartOf(check.input, taint.input));
  return kind === "write" && isUntested && !isReference(input) && input.name !== taint.input.name ? taint.input : input;
}

/** "`Amount` is written to `Gold` unchecked". */
export function describeFlow(flow: Flow): Prose {
  return `${code(subjectOf(flow).name)} ${describeUse(flow.sink)} ${describeGap(flow)}`;
}

/** The worst flow in full, and the names of the other open arguments. */
export function describeFlows([worst, ...rest]: readonly [Flow, ...Flow[]]): Prose {
  const trusted = rest.filter(
    ({ sink, severity, isLookedUp, gap }) =>
      sink.kind !== "dereference" &&
      !isLookedUp &&
      gap !== "sometimes" &&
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
export function describeHarm({ sink, input, gap }: Flow): Prose {
  if (gap === "price") return "A cheater names their own price.";
  if (gap === "one-past") return "A cheater can crash the server with the index just past the end.";
  if (sink.isLater) return "A cheater can store an index that crashes whichever machine uses it.";
  if (gap === "other-array") return "Whenever that array is the longer one, a cheater can crash the server.";
  if (gap === "no-lower-bound" && sink.kind !== "index") return "A cheater can send a negative value, and gain by it.";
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
      return "A cheater can run any command on the server.";
    case "relay":
      return "A cheater can make every other client act on any value.";
    case "unknown":
      return "A cheater can send any value, and the review cannot see what it does from there.";
    default:
      if (input.kind === "object")
        return `A cheater can name one that is not theirs${isInWorld(input) ? ", anywhere in the world" : ""}.`;
      return input.kind === "asset"
        ? "A cheater can name an asset that the game never offered them."
        : "A cheater can send any value, and the server will use it.";
  }
}

/** What speaks against the harm, to follow it. */
export function caveatOn({ isOnAiPawn }: Flow): Prose {
  return isOnAiPawn
    ? " That holds only if a player possesses or owns the pawn, which the C++ makes for an AI; otherwise this can be a plain function."
    : "";
}

/** How to close the gap. */
export function adviceFor(flow: Flow): Prose {
  const { sink, gap } = flow;
  const input = subjectOf(flow);
  const name = code(input.name);
  if (gap === "price") return `Look the price up in the server's own data, and drop ${name}.`;
  if (gap === "sometimes") return `Test or clamp ${name} on every path, before its first use.`;
  if (sink.kind === "dereference") {
    if (sink.isInValidator)
      return `Let the validator return true when ${code(sink.target)} is null, since false disconnects the player, and return early from the body.`;
    if (sink.taint.form === "found")
      return `Return early from the body when the look-up by ${name} finds nothing. Do not reject that in a validator, which disconnects the player.`;
    return `Return early from the body when ${code(sink.target)} is null. Do not reject that in a validator, which disconnects the player.`;
  }
  if (sink.kind === "downcast") {
    return `Cast only after testing that \`GetScriptStruct()\` is ${code(`${sink.target}::StaticStruct()`)}, or a child of it.`;
  }
  if (sink.kind === "command")
    return "Accept only commands from a fixed list, or compile the body out of shipping builds.";
  if (sink.kind === "index")
    return `Return early unless ${code(sink.target)} holds ${name}: \`IsValidIndex\` for an array, \`Contains\` for a map.`;
  switch (input.kind) {
    case "object":
      if (!isInWorld(input))
        return `Return early unless ${name} is one that the server holds for this player, or is on a list of those that it allows.`;
      // The origin of a wall or a floor may be far from where the player touches it.
      if (/^U(?:Primitive|\w*Mesh)Component$/.test(input.type?.name ?? ""))
        return `Test on the server that the nearest point of ${name} is within the sender's reach, and bound any position that comes with it.`;
      if (TARGET_NAME.test(input.name))
        return `Test on the server that this player may target ${name}, by its range and any team. A request that only lets go of a target needs no range test.`;
      return `Return early unless ${name} belongs to the sender or is within its reach, or use the server's own reference.`;
    case "asset":
      return `Accept ${name} only from a list that the server holds, or send an id and look it up.`;
    case "position":
      if (AIM_POINT_NAME.test(input.name))
        return `Take only the direction to ${name}, and a range that the server holds.`;
      if (input.name.includes("Relative")) return `Limit the length of the offset in ${name}.`;
      if (input.type?.name.startsWith("FTransform") && sink.kind !== "spawn")
        return `Bound the distance from ${name} to a position that the server holds or, if it is an offset, its length.`;
      return `Bound the distance from ${name} to a position that the server holds.`;
    case "text":
      if (input.type?.name === "FName")
        return `Return early unless ${name} is one of the names that the server expects.`;
      return `Limit the length of ${name}, or match it against the values that the server knows.`;
    case "number":
      if (sink.taint.input.kind === "list" && input.type?.name === "uint8")
        return `Limit how many bytes of ${name} the server keeps, and test whatever is read from them.`;
      // A slot that is stored may well be an empty one.
      if (sink.kind === "write" && INDEX_NAME.test(input.name))
        return `Return early unless ${name} is within the range that the server allows this player.`;
      if (KEY_NAME.test(input.name) || INDEX_NAME.test(input.name))
        return `Return early unless ${name} picks an entry that exists on the server, and that this player may use.`;
      return `Bound ${name} on both sides by limits that the server owns, or work it out on the server.`;
    default:
      return `Test the parts of ${name} that are used against what the server knows.`;
  }
}

/** For each argument's worst flow: the checks that fall short, the calls on the way, and the sink. */
export function evidenceOf(flows: readonly Flow[]): Evidence[] {
  const steps = uniqueBy(flows, ({ input }) => input.index)
    .slice(0, 3)
    .flatMap(({ sink, input, checks }) => [
      ...checks
        .filter(({ kind }) => kind !== "floor" && (kind !== "not-null" || isReference(input)))
        .slice(0, 2)
        .map(({ evidence, kind }) => ({
          ...evidence,
          note:
            kind === "not-null"
              ? `A null test is not enough for ${code(input.name)}`
              : `${evidence.note} is not enough for ${code(input.name)}`,
        })),
      ...sink.taint.trail,
      { path: sink.path, line: sink.line, note: `${code(input.name)} ${describeUse(sink)}` },
    ]);
  return uniqueBy(steps, ({ path, line, note }) => [path, line, note].join());
}

/** One for each open argument, and one for each kind of sink that each reaches. */
export function facetsOf(flows: readonly Flow[]): string[] {
  return [
    ...uniqueBy(flows, ({ input }) => input.index).map(() => "argument"),
    ...uniqueBy(flows, ({ input, sink }) => [input.index, sink.kind, sink.role, sink.properties?.[0]?.name].join()).map(
      ({ sink }) => ["sink", sink.kind, ...(sink.role ? [sink.role] : [])].join(":"),
    ),
  ];
}
