import type { TypeName } from "../../src/facts/cpp/type-name.ts";
import {
  ancestryOf,
  type FunctionInfo,
  findPath,
  type Property,
  readersOf,
  type Site,
  testsIn,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { LEAVING_CALLBACKS, LEAVING_DELEGATES, PLAYER_CLASSES } from "../../src/unreal/logout.ts";
import { REMOVING_METHOD } from "../../src/unreal/state.ts";

const ADDING_METHOD = /^(?:Add|AddUnique|Emplace|Push|FindOrAdd)$/;
const EMPTYING_METHOD = /^(?:Empty|Reset)$/;
const MAX_CALL_DEPTH = 4;

/** A container of controllers or player states, on a game mode or a game state. */
export interface Roster {
  readonly member: Property;
  readonly addition: Site;
}

export function rosterFilledBy({ site, storage, operation }: Write): Roster | undefined {
  const member = storage.fields.at(-1)?.property;
  if (!member?.owner.isA("AInfo") || !ADDING_METHOD.test(operation)) return undefined;
  return isPlayer(site.fn, member.type.arguments[0]) ? { member, addition: site } : undefined;
}

function isPlayer(fn: FunctionInfo, type: TypeName | undefined): boolean {
  const held = type?.name === "TWeakObjectPtr" ? type.arguments[0] : type;
  return ancestryOf(fn, held).some((name) => PLAYER_CLASSES.includes(name));
}

/** Whether something takes out those who left: as they go, by their being gone, or by making the list anew. */
export function isPruned({ member }: Roster): boolean {
  if (member.hasSpecifier("BlueprintReadWrite")) return true;
  const isMadeAnew = ({ site: { fn }, operation }: Write): boolean =>
    fn.words.has("PlayerArray") ||
    (EMPTYING_METHOD.test(operation) && readersOf(member).some((read) => read.fn === fn));
  return writersOf(member)
    .filter(({ operation }) => operation === "=" || REMOVING_METHOD.test(operation))
    .some((write) => isOfInvalidEntries(write) || isMadeAnew(write) || runsOnLeaving(write.site.fn));
}

function isOfInvalidEntries({ site, operation, values }: Write): boolean {
  const hasFailedTest = site.loop !== undefined && testsIn(site.conditions).some(({ holds }) => !holds);
  return (
    hasFailedTest ||
    operation.startsWith("RemoveAll") ||
    values.some((value) => value.kind === "literal" && value.type === "null")
  );
}

function runsOnLeaving(remover: FunctionInfo): boolean {
  const edges = ["call", "broadcast", "timer", "delegate"] as const;
  const isLeaving = (fn: FunctionInfo): boolean =>
    fn.mentionsAny(LEAVING_DELEGATES) ||
    Object.entries(LEAVING_CALLBACKS).some(([base, names]) => names.includes(fn.name) && fn.ancestry.includes(base));
  const options = { direction: "callers", edges, maxDepth: MAX_CALL_DEPTH } as const;
  return findPath(remover, options, ({ fn }) => isLeaving(fn)) !== undefined;
}
