import { someWithin, throughLocals } from "../../cpp/expressions.ts";
import type { Call, Expression } from "../../cpp/syntax.ts";
import type { TypeName } from "../../cpp/type-name.ts";
import { code } from "../../support/prose.ts";
import { engineAncestry } from "../../unreal/classes.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { localKindOf, OBJECT_CREATORS, SPAWN_OWNER_POSITIONS } from "../../unreal/replication.ts";
import { sendersOf } from "../calls.ts";
import type { ClassInfo } from "../class-info.ts";
import { testsIn } from "../conditions.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { ProjectFile } from "../project-file.ts";
import { reachAt } from "../reach/reach.ts";
import type { Rpc } from "../rpc.ts";
import { flowOf, type Site } from "../sites.ts";
import { writesOf } from "../writes.ts";
import { classesCreatedBy } from "./creation.ts";
import { obstacleToReplicating } from "./enabling.ts";
import { familyOf } from "./family.ts";

/** An object in an RPC's argument that arrives as null. */
export interface LostObject {
  /** The fields that lead to it, inside a struct. */
  readonly fields: readonly string[];
  /** Completes "`Argument` is ...". */
  readonly reason: string;
  /** The call that passes it, when its type alone is not the proof. */
  readonly sender?: Site<Call>;
}

const MAX_STRUCT_DEPTH = 2;

export function lostObjectIn(rpc: Rpc, position: number): LostObject | undefined {
  const type = rpc.parameters[position]?.type;
  if (!type) return undefined;
  const byType = lostByType(rpc.owner.file, type, MAX_STRUCT_DEPTH);
  if (byType || !type.isPointer) return byType;
  return (
    lostController(rpc, position, type) ?? sendersOf(rpc).flatMap((site) => lostAtSender(rpc, site, position) ?? [])[0]
  );
}

function lostByType(file: ProjectFile, type: TypeName, depth: number): LostObject | undefined {
  const [element] = type.arguments;
  if (type.name === "TArray" && element) return lostByType(file, element, depth);
  if (!(type.isPointer ? /^[AU][A-Z]/ : /^F[A-Z]/).test(type.name)) return undefined;
  const info = file.project.classNamed(type.name, file);
  if (type.isPointer) {
    const reason = reasonByClass(type.name, info);
    return reason === undefined ? undefined : { fields: [], reason };
  }
  for (const field of depth > 0 ? (info?.properties ?? []) : []) {
    const isSent = field.declaration.annotation !== undefined && !field.hasSpecifier("NotReplicated");
    const isPlain = isSent && field.owner.declarationsOf("NetSerialize").length === 0;
    const lost = isPlain ? lostByType(field.owner.file, field.type, depth - 1) : undefined;
    if (lost) return { ...lost, fields: [field.name, ...lost.fields] };
  }
  return undefined;
}

function reasonByClass(name: string, info: ClassInfo | undefined): string | undefined {
  const obstacle = info && !info.isA("UActorComponent") && obstacleToReplicating(info);
  const local = info
    ? obstacle && obstacle.kind === "local"
      ? obstacle.description
      : undefined
    : localKindOf(engineAncestry(name));
  if (local) return `${local}, which exists only on the machine that made it`;
  const isLoose = info && obstacle && obstacle.kind === "unsupported" && !mayBeAsset(info);
  return isLoose ? `a ${code(name)}, a plain object that does not replicate` : undefined;
}

/** Assets, their instanced parts and class defaults are addressed by path. */
function mayBeAsset(info: ClassInfo): boolean {
  const handsOutDefault = (name: string): boolean =>
    info.project
      .functionsMentioning(name)
      .some((fn) =>
        fn.mentionsAny([
          "GetDefault",
          "GetMutableDefault",
          "GetDefaultObject",
          "LoadObject",
          "FactoryCreateNew",
          "SupportedClass",
        ]),
      );
  return familyOf(info).some(
    ({ declaration, name }) =>
      declaration.annotation?.specifiers.has("EditInlineNew", "DefaultToInstanced", "Const") || handsOutDefault(name),
  );
}

/** A body that only asks whether the controller is its own player's relies on the null. */
function lostController(rpc: Rpc, position: number, { name }: TypeName): LostObject | undefined {
  const body = rpc.implementation;
  if (rpc.kind !== "multicast" || !body || !/Controller/.test(name)) return undefined;
  const ancestry = rpc.project.classNamed(name, rpc.owner.file)?.ancestry ?? engineAncestry(name);
  if (!ancestry.includes("AController")) return undefined;
  const isLocalTest = body.mentionsAny(["IsLocalController", "IsLocalPlayerController", "GetLocalPlayer"]);
  const isDereferenced = flowOf(body).calls.some(({ expression }) => isParameter(expression.receiver, position));
  return isDereferenced && !isLocalTest
    ? { fields: [], reason: "a controller, which other players' machines do not have" }
    : undefined;
}

function lostAtSender(rpc: Rpc, sender: Site<Call>, position: number): LostObject | undefined {
  const { fn, expression } = sender;
  const argument = expression.arguments[position];
  const made = argument && throughLocals(argument);
  if (made?.kind !== "call") return undefined;
  const isSpawned = SPAWN_OWNER_POSITIONS.has(made.name);
  if (!isSpawned && !OBJECT_CREATORS.includes(made.name)) return undefined;
  if (rpc.kind === "server") {
    const isOnClient = isSpawned ? reachAt(sender).isOnly(CLIENTS) || reachAt(sender).provenRouteTo(CLIENTS) : true;
    return isOnClient ? { fields: [], reason: `made on the client by ${code(made.name)}`, sender } : undefined;
  }
  const info = fn.project.classNamed(classesCreatedBy(fn, made).at(-1) ?? "", fn.file);
  // A Blueprint subclass of a spawned actor may replicate.
  const isExact =
    !isSpawned ||
    made.arguments.every((value) => !/Class/.test("name" in value && value.name !== "StaticClass" ? value.name : ""));
  const isLost = info && isExact && (obstacleToReplicating(info) || info.isA("UDataAsset"));
  return isLost ? { fields: [], reason: `a new ${code(info.name)} that does not replicate`, sender } : undefined;
}

function isParameter(expression: Expression | undefined, position: number): boolean {
  return expression?.kind === "name" && expression.variable?.parameterIndex === position;
}

/** Whether the argument is an array or string whose size nothing limits. The server's own text counts once it is pieced together in a loop. */
export function canGrow(rpc: Rpc, position: number): boolean {
  const name = rpc.parameters[position]?.type.name;
  if (name !== "TArray" && name !== "FString") return false;
  if ([rpc.validator, rpc.implementation].some((fn) => fn && limitsSize(fn, position))) return false;
  const senders = sendersOf(rpc);
  const argumentOf = ({ expression }: Site<Call>): Expression | undefined => expression.arguments[position];
  if (name === "FString" && rpc.kind !== "server")
    return senders.some((site) => isBuiltInLoop(site.fn, argumentOf(site)));
  return senders.length === 0 || !senders.every((site) => isSmall(site, argumentOf(site)));
}

function limitsSize(fn: FunctionInfo, position: number): boolean {
  const isIt = (value: Expression | undefined): boolean => isParameter(value, position);
  return flowOf(fn).sites.some(({ expression, loop }) =>
    expression.kind === "call"
      ? /^Left(?:Inline)?$/.test(expression.name) && isIt(expression.receiver)
      : loop?.condition !== expression && comparesSize(expression, isIt),
  );
}

/** A comparison with zero asks only whether there is anything. */
function comparesSize(expression: Expression, isIt: (value: Expression | undefined) => boolean): boolean {
  if (expression.kind !== "binary" || !/^(?:[<>]=?|[=!]=)$/.test(expression.operator)) return false;
  const sides = [expression.left, expression.right].map(throughLocals);
  return (
    sides.some((side) => side.kind === "call" && /^(?:Num|Len)$/.test(side.name) && isIt(side.receiver)) &&
    !sides.some((side) => side.kind === "literal" && side.value === "0")
  );
}

function isSmall({ conditions }: Site, argument: Expression | undefined): boolean {
  if (!argument || argument.kind === "literal" || argument.kind === "composite") return true;
  const isIt = (value: Expression | undefined): boolean =>
    value?.kind === "name" && argument.kind === "name" && value.name === argument.name;
  return testsIn(conditions).some(({ expression }) => someWithin(expression, (inner) => comparesSize(inner, isIt)));
}

function isBuiltInLoop(fn: FunctionInfo, argument: Expression | undefined): boolean {
  const variable = argument?.kind === "name" ? argument.variable : undefined;
  return variable !== undefined && writesOf(fn).some(({ site, storage }) => site.loop && storage.variable === variable);
}
