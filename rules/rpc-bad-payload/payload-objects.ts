import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import type { TypeName } from "../../src/facts/cpp/type-name.ts";
import {
  type ClassInfo,
  classesCreatedBy,
  familyOf,
  flowOf,
  isDereferenced,
  obstacleToReplicating,
  outsideBaseOf,
  type ProjectFile,
  type Rpc,
  reachAt,
  type Site,
  sendersOf,
  typeOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { engineAncestry } from "../../src/unreal/classes.ts";
import { CLIENTS, SERVER } from "../../src/unreal/machines.ts";
import {
  ASSET_SPECIFIERS,
  ASSET_WORDS,
  localKindOf,
  OBJECT_CREATORS,
  SPAWN_OWNER_POSITIONS,
} from "../../src/unreal/replication.ts";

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
  const local = localKindOf(info?.ancestry ?? engineAncestry(name));
  if (local) return `${local}, which exists only on the machine that made it`;
  if (!info || outsideBaseOf(info) !== "UObject") return undefined;
  const isLoose = obstacleToReplicating(info) !== undefined && !mayBeAsset(info);
  return isLoose ? `a ${code(name)}, a plain object that does not replicate` : undefined;
}

/** Assets, their instanced parts and class defaults are addressed by path. */
function mayBeAsset(info: ClassInfo): boolean {
  return familyOf(info).some(
    ({ declaration, name }) =>
      declaration.annotation?.specifiers.has(...ASSET_SPECIFIERS) ||
      info.project.functionsMentioning(name).some((fn) => fn.mentionsAny(ASSET_WORDS)),
  );
}

/** A body that only asks whether the controller is its own player's relies on the null. */
function lostController(rpc: Rpc, position: number, { name }: TypeName): LostObject | undefined {
  const body = rpc.implementation;
  if (rpc.kind !== "multicast" || !body || !/Controller/.test(name)) return undefined;
  const ancestry = rpc.project.classNamed(name, rpc.owner.file)?.ancestry ?? engineAncestry(name);
  if (!ancestry.includes("AController")) return undefined;
  const isLocalTest = body.mentionsAny(["IsLocalController", "IsLocalPlayerController", "GetLocalPlayer"]);
  const uses = flowOf(body).sites.filter(
    ({ expression }) => expression.kind === "name" && expression.variable?.parameterIndex === position,
  );
  const isCompared = uses.some(
    ({ parent }) => parent?.kind === "binary" && /^[=!]=$/.test(parent.operator) && parent.right.kind !== "literal",
  );
  // An instigator that is only handed on is for the server's damage calls.
  const isForServer = /Instigator/.test(rpc.parameters[position]?.name ?? "") && !uses.some(isDereferenced);
  return isLocalTest || isCompared || isForServer
    ? undefined
    : { fields: [], reason: "a controller, which other players' machines do not have" };
}

function lostAtSender(rpc: Rpc, sender: Site<Call>, position: number): LostObject | undefined {
  const { fn, expression } = sender;
  const argument = expression.arguments[position];
  const made = argument && throughLocals(argument);
  if (made?.kind !== "call") return undefined;
  const isSpawned = SPAWN_OWNER_POSITIONS.has(made.name);
  if (!isSpawned && !OBJECT_CREATORS.includes(made.name)) return undefined;
  if (rpc.kind === "server") {
    const reach = reachAt(sender);
    const isOnClient = isSpawned ? reach.provenRouteTo(CLIENTS) !== undefined : !reach.isOnly(SERVER);
    return isOnClient ? { fields: [], reason: `made on the client by ${code(made.name)}`, sender } : undefined;
  }
  // A class that is handed in may be a Blueprint, which can switch replication on.
  if (isSpawned && made.arguments.some((value) => typeOf(fn, value)?.name.match(/^(?:TSubclassOf|UClass)$/)))
    return undefined;
  const name = classesCreatedBy(fn, made).at(-1) ?? "";
  const info = fn.project.classNamed(name, fn.file);
  const isLost = info
    ? obstacleToReplicating(info) || info.isA("UDataAsset")
    : name === "UObject" && made.arguments.length < 2;
  return isLost ? { fields: [], reason: `a new ${code(name)} that does not replicate`, sender } : undefined;
}
