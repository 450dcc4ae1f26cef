import type { Prose } from "../../diagnostic/violation.ts";
import { NETWORK_DEFAULTS, type PinType } from "../../facts/blueprint/facts.ts";
import { type Blueprint, type NetEvent, replicationOf, untestedUsesOf } from "../../model/index.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { code, list } from "../../support/prose.ts";
import { DIRECTIONS, differencesBetween, type Trait } from "../change/traits.ts";
import type { SurfaceChange } from "../report.ts";

/** An RPC, a replicated variable or a setting, with all that the wire can tell of it. */
interface Wired {
  readonly kind: SurfaceChange["kind"];
  readonly symbol: string;
  readonly traits: ReadonlyMap<string, Trait>;
}

/** What a change to one Blueprint does on the wire. A side is absent when the asset is added or deleted. */
export function blueprintSurface(base: Blueprint | undefined, head: Blueprint | undefined): SurfaceChange[] {
  const [before, after] = [wiredIn(base, head), wiredIn(head, base)];
  return unique([...after.keys(), ...before.keys()]).flatMap((key): SurfaceChange | [] => {
    const [was, now] = [before.get(key), after.get(key)];
    const [wired, blueprint] = [now ?? was, head ?? base];
    if (!wired || !blueprint) return [];
    const details =
      was && now ? differencesBetween(was.traits, now.traits) : wordsOf(wired).slice(0, now ? undefined : 2);
    if (details.length === 0) return [];
    const replication = replicationOf(blueprint);
    if (now && replication.kind === "local") details.push(`never sent, as this is ${replication.description}`);
    return {
      change: was && now ? "changed" : now ? "added" : "removed",
      kind: wired.kind,
      class: blueprint.name,
      symbol: wired.symbol,
      detail: details.join("; "),
      path: blueprint.path,
      line: 0,
      ...(now?.kind === "server-rpc" &&
        was?.kind !== "server-rpc" &&
        replication.kind !== "local" && { isUnvalidated: true }),
    };
  });
}

function wordsOf({ traits }: Wired): Prose[] {
  return [...traits.values()].map(({ words }) => words);
}

function wiredIn(blueprint: Blueprint | undefined, other: Blueprint | undefined): Map<string, Wired> {
  if (!blueprint) return new Map();
  const variables = blueprint.replicatedVariables.map(({ name, type, notify, condition }): Wired => {
    const traits = new Map<string, Trait>([
      ["type", traitOfType(type)],
      ["audience", { words: condition ? `sent under ${code(condition)}` : "sent to everyone" }],
    ]);
    if (notify) traits.set("notify", { words: `notify ${code(notify)}`, essence: "" });
    return { kind: "replicated-property", symbol: name, traits };
  });
  const all = [...blueprint.rpcs.map(wiredEvent), ...variables, ...settingsOf(blueprint, other)];
  return new Map(all.map((wired) => [`${wired.kind.replace(/\w+-rpc/, "rpc")} ${wired.symbol}`, wired]));
}

const usesByParameter = memoize((blueprint: Blueprint) => groupBy(untestedUsesOf(blueprint), (use) => use.parameter));

function wiredEvent({ name, kind, isReliable, node }: NetEvent): Wired {
  const traits = new Map<string, Trait>([
    ["direction", { words: DIRECTIONS[kind] }],
    ["reliability", { words: isReliable ? "reliable" : "unreliable" }],
  ]);
  if (kind === "server") traits.set("validation", { words: "no validation" });
  for (const [index, parameter] of node.results.entries()) {
    const uses = kind === "server" ? (usesByParameter(node.blueprint).get(parameter) ?? []) : [];
    const reach = uses.length > 0 ? ` reaches ${list(unique(uses.map((use) => code(use.name))), 3)}, unchecked` : "";
    const words = code(`${nameOfType(parameter.type)} ${parameter.name}`) + reach;
    traits.set(`argument ${index}`, { words, essence: traitOfType(parameter.type).essence });
  }
  return { kind: `${kind}-rpc`, symbol: name, traits };
}

/** A Blueprint saves only what differs from its parent, so what just one side saves is inherited on the other. */
function settingsOf(blueprint: Blueprint, other: Blueprint | undefined): Wired[] {
  if (other && !(blueprint.facts.defaults && other.facts.defaults)) return [];
  const [own, others] = [savedSettings(blueprint), other ? savedSettings(other) : new Map<string, string>()];
  const isReparented = other !== undefined && other.facts.parent !== blueprint.facts.parent;
  const replicates = (side: Blueprint | undefined): string | undefined =>
    side && { on: "on", off: "off", local: "off", unknown: undefined }[replicationOf(side).kind];
  const isKnown = other !== undefined && replicates(blueprint) !== undefined && replicates(other) !== undefined;
  return unique([...own.keys(), ...others.keys(), ...(isReparented && isKnown ? ["bReplicates"] : [])]).map(
    (symbol) => {
      const value =
        own.get(symbol) ?? (symbol === "bReplicates" && isKnown ? `${replicates(blueprint)}, as inherited` : undefined);
      return { kind: "replication-setting", symbol, traits: new Map([["value", { words: value ?? "inherited" }]]) };
    },
  );
}

function savedSettings({ facts: { defaults, components } }: Blueprint): Map<string, Prose> {
  const values = [
    ...NETWORK_DEFAULTS.map((name) => [name, defaults?.[name]] as const),
    ...components.map(({ name, replicates }) => [`${name}.bReplicates`, replicates] as const),
  ];
  const word = (value: boolean | number | string): Prose =>
    typeof value === "boolean" ? (value ? "on" : "off") : code(String(value));
  return new Map(values.flatMap(([name, value]) => (value === undefined ? [] : [[name, word(value)]])));
}

/** Unreal 5 saves every `float` as a `real`, which is no change by the author. */
function nameOfType({ category, object, container }: PinType): string {
  const element = object?.split(".").at(-1) ?? (category === "real" || category === "double" ? "float" : category);
  return container ? `${container} of ${element}` : element;
}

function traitOfType(type: PinType): Trait {
  return { words: code(nameOfType(type)), essence: nameOfType(type) };
}
