import { writersHeardThrough } from "../../../rules/repnotify-skipped-on-server/listeners.ts";
import { writersPolledBy } from "../../../rules/repnotify-skipped-on-server/polling.ts";
import type { Parameter } from "../../facts/cpp/facts.ts";
import { contains } from "../../facts/cpp/text.ts";
import { calleesOf } from "../../model/calls/calls.ts";
import { mayMeasureTarget } from "../../model/client-data/orders.ts";
import { shapesTargetData } from "../../model/client-data/target-data.ts";
import { additionWords, removalWords } from "../../model/effects/pairs.ts";
import { addersConcernedBy } from "../../model/effects/widening.ts";
import { flowOf } from "../../model/flow/sites.ts";
import { mayWrite } from "../../model/state/writers.ts";
import type { ClassInfo } from "../../model/symbols/class-info.ts";
import { familyOf } from "../../model/symbols/family.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import { hasNetworkMembers, replicatedNames } from "../../model/symbols/network.ts";
import type { Property } from "../../model/symbols/property.ts";
import {
  AI_SENSES,
  AI_SETTINGS,
  ALLEGIANCE_WORD,
  PLAYER_INPUT_WORDS,
  TARGET_DATA_HANDLE,
} from "../../unreal/client-data.ts";
import { EFFECT_OUTPUT, TARGET_DATA_DELEGATES } from "../../unreal/damage.ts";
import { momentaryTopicOf } from "../../unreal/effects.ts";
import { GUARD_WORDS } from "../../unreal/guards.ts";
import { AMBIGUOUS_REMOVALS, REVOKING_HELPER } from "../../unreal/pairs.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";
import { REPLICATION_SETTING_WORDS, SETTING_SPELLINGS } from "../../unreal/replication.ts";
import { SIZING_METHODS } from "../../unreal/sinks.ts";
import type { Subject } from "../subjects.ts";
import {
  classesNamedIn,
  classesSetUpBy,
  creatorsOf,
  isSetUpHelper,
  SET_UP_WORDS,
  setUpSubjectsOf,
  spawnersOf,
} from "./set-up.ts";

/** Rules that search for a word tie together code that no call or member does. Each tie is that search, reversed. */
interface Tie {
  /** Changed code with one of these words, or one that passes this test... */
  readonly words: readonly string[] | ((word: string, fn: FunctionInfo) => boolean);
  /** ...can alter the findings of these subjects. */
  subjects(fn: FunctionInfo): readonly (Subject | undefined)[];
}

const TIES: readonly Tie[] = [
  {
    words: (word, fn) => SET_UP_WORDS.includes(word) || isSetUpHelper(fn, word),
    subjects: (fn) => setUpSubjectsOf(classesSetUpBy(fn)),
  },
  {
    // Spawning is an outcome only if the class replicates.
    words: ["bReplicates", "SetReplicates"],
    subjects: ({ owner }) => withDescendants(owner).flatMap(spawnersOf),
  },
  {
    // A write is no fault in an actor that a caller, one or two up, keeps local.
    words: ["bReplicates", "SetReplicates"],
    subjects: (fn) => (fn.isConstructor ? [] : calleesBelow(fn).flatMap((callee) => [callee, ...calleesBelow(callee)])),
  },
  {
    // Nor is it in a subclass that switches replication off.
    words: SETTING_SPELLINGS.replicates,
    subjects: ({ owner }) =>
      owner?.parent ? [...withDescendants(owner).flatMap(mutatorsOf), ...inheritedMembersUsedBy(owner)] : [],
  },
  {
    // A mutator is judged by whether its siblings guard themselves.
    words: (word, fn) =>
      GUARD_WORDS.includes(word) || (replicatedNames(fn.project).has(word) && mayWrite(fn, new Set([word]))),
    subjects: ({ owner }) => mutatorsOf(owner),
  },
  {
    // An effect that skips the host is no fault if another function plays it there.
    words: (word) => momentaryTopicOf(word) !== undefined,
    subjects: ({ owner }) => (owner?.functions ?? []).filter((sibling) => sibling.mentionsAny(AUTHORITY_WORDS)),
  },
  {
    // An ability system's mode, like a component's replication, is judged at the actors that create it.
    words: REPLICATION_SETTING_WORDS,
    subjects: ({ owner }) => setUpSubjectsOf(withDescendants(owner).flatMap(creatorsOf)),
  },
  {
    // An order needs a test of ownership only if its class tells one player's units from another's.
    words: (word) => ALLEGIANCE_WORD.test(word),
    subjects: serverRpcsBeside,
  },
  {
    // The RPCs of a pawn, and of its components, are graded by whether it is made for an AI or for a player.
    words: [...AI_SETTINGS, ...AI_SENSES, ...PLAYER_INPUT_WORDS],
    subjects: ({ owner }) => {
      const pawns = owner?.isA("APawn") ? familyOf(owner) : [];
      const parts = pawns.flatMap(({ constructors }) => constructors.flatMap(classesNamedIn));
      return [...pawns, ...parts.flatMap(familyOf)].flatMap(({ rpcs }) => rpcs);
    },
  },
  {
    // A target that an RPC stores is checked by whichever function of the class measures how far off it is.
    words: (_, fn) => mayMeasureTarget(fn),
    subjects: serverRpcsBeside,
  },
  {
    // A test of an index against one array covers another that the class sizes along with it.
    words: (word, fn) => (word === "Num" || SIZING_METHODS.includes(word)) && fn.mentionsAny(SIZING_METHODS),
    subjects: serverRpcsBeside,
  },
  {
    // A multicast is judged by what the rest of its class undoes, overwrites or destroys.
    words: () => true,
    subjects: ({ owner }) =>
      [...(owner?.lineage ?? []), ...(owner?.descendants ?? [])].flatMap(({ rpcs }) =>
        rpcs.filter(({ kind }) => kind === "multicast"),
      ),
  },
  {
    // An RPC that nothing sends is judged by whether its class calls its helper directly.
    words: (word, { owner }) => owner?.declarerOf(word) !== undefined,
    subjects: ({ owner, project }) =>
      (owner?.rpcs ?? []).filter(({ name }) => project.functionsMentioning(name).length === 0),
  },
  {
    // A grant is judged by whether its opposite function calls a helper that takes such things away.
    words: (word) => REVOKING_HELPER.test(word),
    subjects: ({ owner, project }) => (owner?.functions ?? []).filter((fn) => fn.mentionsAny(additionWords(project))),
  },
  {
    // A raw binding is judged by whether a HUD makes the listener only once.
    words: (_, fn) => fn.ancestry.includes("AHUD"),
    subjects: (fn) => calleesBelow(fn).filter((callee) => callee.mentionsAny(["AddLambda", "AddRaw"])),
  },
  {
    // A skipped notify is no loss if a looping timer does its work.
    words: ["SetTimer"],
    subjects: writersPolledBy,
  },
  {
    // A tick's rate is set elsewhere in its class.
    words: ["TickInterval", "bCanEverTick", "SetActorTickInterval", "SetComponentTickInterval"],
    subjects: ({ owner }) => withDescendants(owner).flatMap(({ functions }) => functions),
  },
];

/** `names` are those in the changed statements of `fn`. */
export function subjectsTiedByWords(fn: FunctionInfo, names: ReadonlySet<string>): (Subject | undefined)[] {
  const tied = TIES.filter(({ words }) =>
    [...names].some((name) => (typeof words === "function" ? words(name, fn) : words.includes(name))),
  ).flatMap((tie) => tie.subjects(fn));
  const pairWords = [...additionWords(fn.project), ...removalWords(fn.project), ...AMBIGUOUS_REMOVALS];
  const announced = [...names].flatMap((name) => writersHeardThrough(fn.project, name));
  return [...tied, ...announced, ...tiedByTargetData(fn), ...(fn.mentionsAny(pairWords) ? addersConcernedBy(fn) : [])];
}

function tiedByTargetData(fn: FunctionInfo): FunctionInfo[] {
  const callbacks = shapesTargetData(fn) ? fn.file.functions.filter(takesTargetData) : [];
  const handlesTargetData = fn.mentionsAny(TARGET_DATA_DELEGATES) || takesTargetData(fn) || callbacks.length > 0;
  // Hits that a client traced end up in whichever effect calculation reads them.
  const calculations = handlesTargetData ? fn.project.functionsMentioning(EFFECT_OUTPUT) : [];
  return [...callbacks, ...calculations];
}

function takesTargetData({ definition }: FunctionInfo): boolean {
  return definition.parameters.some(({ type }) => type.name === TARGET_DATA_HANDLE);
}

/** A type, and the RPCs and properties whose declarations name it, through structs that hold it too. */
export function subjectsHolding(held: ClassInfo): Subject[] {
  const types = new Set([held]);
  const subjects: Subject[] = [];
  for (const type of types) {
    const names = (info: ClassInfo): boolean =>
      info.file.offsetsOf(type.name).some((offset) => contains(info.declaration, offset));
    const isType = ({ type: { text } }: Parameter | Property): boolean => text.split(/\W+/).includes(type.name);
    subjects.push(type, ...(type.isA("FFastArraySerializer") ? type.functions : []));
    for (const holder of type.project.filesMentioning(type.name).flatMap(({ classes }) => classes.filter(names))) {
      if (hasNetworkMembers(holder))
        subjects.push(
          ...holder.rpcs.filter(({ parameters }) => parameters.some(isType)),
          ...holder.replicatedProperties.filter(isType),
        );
      if (holder.declaration.isStruct && holder.properties.some(isType)) types.add(holder);
    }
  }
  return subjects;
}

export function mutatorsOf(info: ClassInfo | undefined): FunctionInfo[] {
  return (info?.functions ?? []).filter((fn) => mayWrite(fn, replicatedNames(fn.project)));
}

function inheritedMembersUsedBy(info: ClassInfo): Property[] {
  const words = new Set(withDescendants(info).flatMap(({ functions }) => functions.flatMap((fn) => [...fn.words])));
  return [...words].flatMap((word) => info.parent?.findProperty(word) ?? []);
}

function serverRpcsBeside({ owner }: FunctionInfo): Subject[] {
  return (owner?.lineage ?? []).flatMap(({ rpcs }) => rpcs.filter(({ kind }) => kind === "server"));
}

function calleesBelow(fn: FunctionInfo): FunctionInfo[] {
  return flowOf(fn).calls.flatMap(({ expression }) => calleesOf(fn, expression));
}

function withDescendants(info: ClassInfo | undefined): ClassInfo[] {
  return info ? [info, ...info.descendants] : [];
}
