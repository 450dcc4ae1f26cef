import type { ItemId } from "../../diagnostic/checklist-items.ts";
import {
  type ArgumentWrite,
  additionAt,
  type FunctionInfo,
  hasNetworkMembers,
  isKind,
  isPermissionCheck,
  type Project,
  Property,
  propertiesNotifying,
  Rpc,
  removalAt,
  replicatedWritesOf,
  rpcCalledBy,
  type Site,
  summariseArguments,
  unguardedOutcomesOf,
} from "../../model/index.ts";
import { DAMAGE_CALL, HIT_OR_DAMAGE_WORDS } from "../../unreal/damage.ts";
import type { PairKind } from "../../unreal/pairs.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { REPLICATION_SETTING_WORDS } from "../../unreal/replication.ts";
import { changedSites, namesAt } from "../change/changed-sites.ts";
import type { Delta } from "../change/delta.ts";
import { otherSide, type Sides } from "../change/sides.ts";
import type { WireChange } from "../change/surface.ts";
import type { Subject } from "../subjects.ts";

/** For each checklist item, the changed code, on either side, that it is about. An item with none does not apply. */
export type Topics = Readonly<Record<ItemId, readonly Subject[]>>;

/** These never cross the wire. */
const LOCAL_PAIRS: readonly PairKind[] = ["listener", "raw-delegate", "weak-delegate", "lambda-timer", "input-context"];

export function topicsOf(delta: Delta, projects: Sides<Project>, wire: readonly WireChange[]): Topics {
  const sitesOf = (fn: FunctionInfo): readonly Site[] => changedSites(fn, otherSide(projects, fn));
  const functions = (test: (fn: FunctionInfo) => boolean): FunctionInfo[] => delta.functions.filter(test);
  const naming = (words: readonly string[]): FunctionInfo[] =>
    functions((fn) => fn.mentionsAny(words) && words.some((word) => namesAt(sitesOf(fn)).has(word)));
  const wired = wire.map(({ subject }) => subject);

  const rpcs = [
    ...wired.filter((subject) => subject instanceof Rpc),
    ...delta.functions.flatMap(({ rpc }) => rpc ?? []),
  ];
  const serverRpcs = rpcs.filter(({ kind }) => kind === "server");
  const facts = [...wired.filter((subject) => subject instanceof Property), ...wire.flatMap(newlyProposedBy)];
  const mutators = functions((fn) => replicatedWritesOf(fn).length > 0 || unguardedOutcomesOf(fn).length > 0);
  const damage = functions((fn) =>
    [fn.symbol, ...fn.words].some((word) => HIT_OR_DAMAGE_WORDS.includes(word) || DAMAGE_CALL.test(word)),
  );
  const settings = [...naming(REPLICATION_SETTING_WORDS), ...delta.classes.filter(hasNetworkMembers)];
  const owners = [...delta.classes, ...[...delta.functions, ...delta.properties].flatMap(({ owner }) => owner ?? [])];
  const fastArrays = owners.filter(
    (owner) => owner.declaration.isStruct && owner.isA("FFastArraySerializer", "FFastArraySerializerItem"),
  );
  const specified = [
    ...functions((fn) => fn.hasSpecifier("BlueprintAuthorityOnly")),
    ...delta.methods
      .filter(({ declaration }) => declaration.annotation?.specifiers.has("BlueprintAuthorityOnly"))
      .flatMap(({ owner, declaration }) => owner.definitionsOf(declaration.name)),
  ];
  const sendsRpc = (site: Site): boolean => isKind(site, "call") && rpcCalledBy(site.fn, site.expression) !== undefined;
  const plumbing = functions(
    (fn) => fn.name === LIFETIME_FUNCTION || propertiesNotifying(fn).length > 0 || sitesOf(fn).some(sendsRpc),
  );
  const pairsIn = (fn: FunctionInfo): PairKind[] =>
    sitesOf(fn).flatMap((site) => (isKind(site, "call") && (additionAt(site) ?? removalAt(site))?.pair.kind) || []);
  const network = [
    ...functions((fn) => pairsIn(fn).some((kind) => !LOCAL_PAIRS.includes(kind))),
    ...rpcs,
    ...facts,
    ...mutators,
    ...damage,
    ...settings,
    ...fastArrays,
    ...specified,
    ...plumbing,
    ...naming(AUTHORITY_WORDS),
  ];

  // Bindings and `Can...` queries are all over code that has nothing to do with the network.
  const ifNetworked = (subjects: readonly Subject[]): readonly Subject[] => (network.length > 0 ? subjects : []);
  return {
    "authority-table": facts,
    "fact-classified": facts,
    "mutators-guarded": mutators,
    "rpcs-validated": serverRpcs,
    "damage-inputs": damage,
    "hit-model": damage,
    "cheats-compiled-out": serverRpcs,
    "errors-deny": ifNetworked(functions((fn) => isPermissionCheck(fn) || fn.rpc?.validatorName === fn.name)),
    "replication-chosen": settings,
    "fast-array-callbacks": fastArrays,
    removals: ifNetworked(functions((fn) => pairsIn(fn).length > 0)),
    "dedicated-server-tested": network,
    "blueprint-authority-only": specified,
  };
}

/** The replicated properties that a Server RPC now stores an argument in, or stores with or without a check. */
function newlyProposedBy({ subject, before, change }: WireChange): Property[] {
  const writesOf = (rpc: Subject | undefined): ArgumentWrite[] =>
    rpc instanceof Rpc && rpc.kind === "server" ? summariseArguments(rpc).flatMap(({ writes }) => writes) : [];
  const older = writesOf(before);
  return writesOf(change.change === "removed" ? undefined : subject)
    .filter(
      ({ property, isChecked }) =>
        !older.some((it) => it.property.name === property.name && it.isChecked === isChecked),
    )
    .map(({ property }) => property)
    .filter(({ isReplicated }) => isReplicated);
}
