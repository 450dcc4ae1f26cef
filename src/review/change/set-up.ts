import { contains } from "../../facts/cpp/text.ts";
import { flowOf } from "../../model/flow/sites.ts";
import { lifetimeFunctionOf } from "../../model/setup/registrations.ts";
import type { ClassInfo } from "../../model/symbols/class-info.ts";
import { familyOf } from "../../model/symbols/family.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import { classOf, typeOf } from "../../model/symbols/types.ts";
import { unique } from "../../support/collections.ts";
import {
  ASSET_WORDS,
  CONNECTED_ACTORS,
  OBJECT_CREATORS,
  REPLICATION_SETTING_WORDS,
  SPAWN_OWNER_POSITIONS,
  SUBOBJECT_CREATORS,
} from "../../unreal/replication.ts";
import type { Subject } from "../subjects.ts";
import { functionsAbove } from "./call-graph.ts";

/** A helper with one of these sets up whatever object it is handed. */
const HANDING_WORDS: readonly string[] = ["SetOwner", "SetReplicates", "SetIsReplicated"];

/** Whether a class replicates, or has an owner, is decided wherever it is created or set up. */
export const SET_UP_WORDS: readonly string[] = [
  ...REPLICATION_SETTING_WORDS,
  ...["SetOwner", "Owner", "GetOwner"],
  ...SPAWN_OWNER_POSITIONS.keys(),
  ...SUBOBJECT_CREATORS,
  ...OBJECT_CREATORS,
  ...ASSET_WORDS,
];

/** What the rules on set-up judge, for these classes, their bases and their subclasses. */
export function setUpSubjectsOf(classes: readonly ClassInfo[]): (Subject | undefined)[] {
  return unique(classes.flatMap(familyOf)).flatMap((info) => [
    info,
    ...info.rpcs,
    ...info.replicatedProperties,
    lifetimeFunctionOf(info),
  ]);
}

/** Whether a name in changed code is that of one of the project's helpers which sets up its argument. */
export function isSetUpHelper({ project }: FunctionInfo, name: string): boolean {
  return HANDING_WORDS.some((word) => project.functionsMentioning(word).some(({ symbol }) => symbol === name));
}

/** Its own class, those that it creates, spawns or sets up, and the components of those that it may give an owner. */
export function classesSetUpBy(fn: FunctionInfo): ClassInfo[] {
  const isHanding = fn.mentionsAny(HANDING_WORDS);
  const handled = [
    ...classesGivenTo(fn, (name) => SET_UP_WORDS.includes(name) || isSetUpHelper(fn, name)),
    ...(isHanding
      ? [
          ...classesNamedIn(fn),
          ...functionsAbove(fn).flatMap((caller) => [
            ...classesGivenTo(caller, (name) => name === fn.symbol),
            ...classesNamedIn(caller),
          ]),
        ]
      : []),
  ];
  const owned = isHanding || fn.mentionsAny(SPAWN_OWNER_POSITIONS.keys()) ? handled : [];
  const components = [...owned, ...(fn.owner ? [fn.owner] : [])].flatMap(componentsOf);
  return unique([...(fn.owner ? [fn.owner] : []), ...handled, ...components]);
}

/** The actors whose constructors create a component. */
export function creatorsOf({ project, name }: ClassInfo): ClassInfo[] {
  return project.functionsMentioning(name).flatMap((fn) => (fn.isConstructor ? (fn.owner ?? []) : []));
}

/** The functions that could spawn a class: they name it, or their class has a member that does. */
export function spawnersOf({ project, name }: ClassInfo): FunctionInfo[] {
  const holders = project
    .filesMentioning(name)
    .flatMap((file) =>
      file.classes.filter(({ declaration }) => file.offsetsOf(name).some((at) => contains(declaration, at))),
    );
  const candidates = [
    ...project.functionsMentioning(name),
    ...holders.flatMap((info) => [info, ...info.descendants]).flatMap(({ functions }) => functions),
  ];
  return candidates.filter((fn) => fn.mentionsAny(SPAWN_OWNER_POSITIONS.keys()));
}

/** Only a component with a Server RPC cares who owns its actor, and only a class that no connection owns can lack an owner. */
function componentsOf(info: ClassInfo): ClassInfo[] {
  if (!info.isA("AActor") || info.isA(...CONNECTED_ACTORS)) return [];
  return info.lineage
    .flatMap(({ constructors }) => constructors.flatMap(classesNamedIn))
    .filter((component) => component.isA("UActorComponent") && familyOf(component).some(({ rpcs }) => rpcs.length > 0));
}

/** An interface, which code names as `UUsable` or `IUsable`, stands for the classes that implement it. */
export function classesNamedIn({ words, project, file }: FunctionInfo): ClassInfo[] {
  const implementers = (name: string): ClassInfo[] =>
    project
      .filesMentioning(name)
      .flatMap(({ classes }) => classes.filter((info) => info.name !== name && info.isA(name)));
  return [...words]
    .filter((word) => /^[AUI][A-Z]/.test(word))
    .flatMap((word) => [project.classNamed(word, file) ?? [], implementers(`I${word.slice(1)}`)].flat());
}

/** The classes of the type arguments, receivers and arguments of the calls that `accepts` takes. */
function classesGivenTo(fn: FunctionInfo, accepts: (name: string) => boolean): ClassInfo[] {
  const calls = flowOf(fn).calls.filter(({ expression }) => accepts(expression.name));
  const found = calls.flatMap(({ expression: call }) => {
    const operands = [...call.arguments, ...(call.receiver ? [call.receiver] : [])];
    const types = [...call.typeArguments, ...operands.flatMap((operand) => typeOf(fn, operand)?.arguments ?? [])];
    const names = [
      ...types.map(({ name }) => name),
      ...operands.flatMap((operand) => (operand.kind === "call" ? [operand.scope] : [])),
    ];
    return [
      ...names.map((name) => fn.project.classNamed(name, fn.file)),
      ...operands.map((operand) => classOf(fn, operand)),
    ];
  });
  return found.filter((info) => info !== undefined);
}
