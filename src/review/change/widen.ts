import { isNetworked } from "../../../rules/state-not-replicated/unsent-state.ts";
import { flowOf } from "../../model/flow/sites.ts";
import { isSpawnedByBlueprint } from "../../model/setup/ownership.ts";
import { usersOf } from "../../model/state/writers.ts";
import type { ClassInfo } from "../../model/symbols/class-info.ts";
import { familyOf } from "../../model/symbols/family.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import type { Project } from "../../model/symbols/project.ts";
import type { ProjectFile } from "../../model/symbols/project-file.ts";
import type { Property } from "../../model/symbols/property.ts";
import { RPC_ROUTING_FUNCTIONS } from "../../unreal/client-data.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { CONNECTION_FUNCTIONS, NETWORK_SUPPORT_FUNCTIONS, RELEVANCY_FUNCTION } from "../../unreal/replication.ts";
import { sitesGatedBy } from "./call-graph.ts";
import { changedSites } from "./changed-sites.ts";
import type { Delta, Method } from "./delta.ts";
import { sitesNaming, writersByText } from "./members.ts";
import { Ripple } from "./ripple.ts";
import { Scope } from "./scope.ts";
import { setUpSubjectsOf } from "./set-up.ts";
import { otherSide, type Sides } from "./sides.ts";
import { subjectsHolding } from "./ties.ts";

/** To declare one of these changes what the class is to the network, as another base would. */
const DEFINING_OVERRIDES: ReadonlySet<string> = new Set([
  ...NETWORK_SUPPORT_FUNCTIONS,
  ...RPC_ROUTING_FUNCTIONS,
  ...CONNECTION_FUNCTIONS,
  RELEVANCY_FUNCTION,
]);

/** Every subject whose findings the change could alter. When unsure it widens: a lost finding costs more than a parse. */
export function widen(delta: Delta, projects: Sides<Project>): Scope {
  const scope = new Scope(projects);
  const widening = new Widening(scope);
  scope.include([...delta.files.base, ...delta.files.head, ...delta.recommentedFunctions]);
  for (const fn of delta.functions) widening.fromFunction(fn);
  for (const property of delta.properties) widening.fromProperty(property);
  for (const method of delta.methods) widening.fromMethod(method);
  for (const info of delta.classes) widening.fromClass(info);
  scope.seed = undefined;
  for (const { name, confinedTo } of delta.names) {
    if (confinedTo) widening.fromConstant(name, confinedTo);
    else widening.fromName(name);
  }
  return scope;
}

/** What each kind of changed declaration means for the functions that use it. */
class Widening {
  private readonly ripple: Ripple;
  private readonly names = new Set<string>();

  constructor(private readonly scope: Scope) {
    this.ripple = new Ripple(scope);
  }

  fromFunction(fn: FunctionInfo): void {
    this.scope.seed = fn;
    this.includeStateOf(fn.owner);
    this.ripple.fromSites(fn, changedSites(fn, otherSide(this.scope.projects, fn)));
    // A struct's constructor says which of its fields holds a client's data, wherever one is made.
    if (fn.isConstructor && fn.owner?.declaration.isStruct && fn.definition.parameters.length > 1) {
      const makers = fn.project.functionsMentioning(fn.name).flatMap((maker) => this.scope.versionsOf(maker));
      for (const maker of makers) this.fromWhole(maker);
    }
    if (fn.name !== LIFETIME_FUNCTION) return;
    this.includeFamily(fn.owner);
    // One parameter struct sets the condition and the push model of many registrations.
    this.scope.include((fn.owner?.replicatedProperties ?? []).flatMap(writersByText));
  }

  fromProperty(property: Property): void {
    const { scope, ripple } = this;
    const { owner } = property;
    scope.seed = property;
    scope.include([property, owner, ...(property.declaration.isStatic ? owner.constructors : [])]);
    if (property.isReplicated) this.includeFamily(owner);
    if (scope.differsIn(owner, isSpawnedByBlueprint)) scope.include(owner.rpcs);
    this.includeStateOf(owner);
    for (const version of scope.versionsOf(property)) {
      for (const user of usersOf(version)) this.fromUser(user, version);
      if (!version.notify) continue;
      ripple.down(version.notify);
      // A call means more to its caller when the function called is a notify.
      ripple.up(version.notify);
    }
    if (owner.declaration.isStruct) scope.include(subjectsHolding(owner));
  }

  fromMethod({ owner, declaration: { name } }: Method): void {
    const { scope, ripple } = this;
    if (DEFINING_OVERRIDES.has(name)) for (const member of familyOf(owner)) this.fromClass(member);
    scope.seed = owner.findRpc(name) ?? owner;
    this.includeStateOf(owner);
    for (const version of scope.versionsOf(owner)) {
      const rpc = version.findRpc(name.replace(/_(?:Implementation|Validate)$/, ""));
      scope.include([version, rpc, ...overriddenBy(version, name)]);
      if (rpc || name === LIFETIME_FUNCTION) this.includeFamily(version);
      if (rpc?.name === name) this.fromName(name);
      const bodies = [name, `${name}_Implementation`, `${name}_Validate`].flatMap((defined) =>
        version.definitionsOf(defined),
      );
      // A body that comes or goes with its declaration is in the delta already.
      for (const body of bodies.filter((fn) => scope.twinsOf(fn).length > 0)) {
        ripple.up(body);
        ripple.down(body);
        ripple.behindVerdictOf(body);
      }
    }
  }

  fromClass(info: ClassInfo): void {
    const { scope } = this;
    scope.seed = info;
    for (const version of scope.versionsOf(info)) {
      this.includeFamily(version);
      scope.include(subjectsHolding(version));
      // Other bases change what every function of the class means.
      for (const member of [version, ...version.descendants]) {
        scope.include(member.properties);
        for (const fn of member.functions) this.fromWhole(fn);
        scope.include(member.methods.flatMap(({ name }) => overriddenBy(member, name)));
      }
    }
  }

  /** A macro, constant or RPC whose meaning changed: so did each function that uses it. */
  fromName(name: string): void {
    if (this.names.has(name)) return;
    this.names.add(name);
    for (const project of [this.scope.projects.base, this.scope.projects.head]) {
      for (const fn of project.functionsMentioning(name)) this.fromUses(fn, name);
      for (const file of project.filesMentioning(name)) this.fromDirectivesUsing(file, name);
    }
  }

  fromConstant(name: string, file: ProjectFile): void {
    const users = file.functionsWithBodies(file.bodiesMentioning(name));
    for (const fn of users.flatMap((user) => this.scope.versionsOf(user))) this.fromUses(fn, name);
  }

  /** Where the same name now has another type, every call and cast made with it may mean something else. */
  private fromUser(user: FunctionInfo, property: Property): void {
    const { name, type } = property;
    const keepsType = this.scope.twinsOf(property).some((twin) => twin.type.text === type.text);
    const isRetyped = !keepsType && this.scope.twinsOf(user).some(({ words }) => words.has(name));
    if (isRetyped) this.fromWhole(user);
    else this.ripple.fromSites(user, sitesNaming(user, name));
  }

  private fromUses(fn: FunctionInfo, name: string): void {
    this.ripple.fromSites(fn, [...sitesNaming(fn, name), ...sitesGatedBy(fn, name)]);
  }

  private fromDirectivesUsing({ cpp, functions }: ProjectFile, macro: string): void {
    const uses = (text: string): boolean => text.split(/\W+/).includes(macro);
    for (const { name, argument, start } of cpp.directives) {
      const isAffected = name === "define" && [argument, ...cpp.buildConditionsAt(start)].some(uses);
      if (isAffected) this.fromName(/^\w*/.exec(argument)?.[0] ?? "");
    }
    for (const { start, end } of cpp.branches.filter(({ condition }) => uses(condition))) {
      for (const fn of functions) if (start < fn.definition.end && fn.definition.start < end) this.fromWhole(fn);
    }
  }

  private fromWhole(fn: FunctionInfo): void {
    this.ripple.fromSites(fn, flowOf(fn).sites);
  }

  /** A class's plain members are judged only while it shows some sign of networking. */
  private includeStateOf(info: ClassInfo | undefined): void {
    if (info && this.scope.differsIn(info, isNetworked)) this.scope.include(info.properties);
  }

  private includeFamily(info: ClassInfo | undefined): void {
    if (info) this.scope.include(setUpSubjectsOf(this.scope.versionsOf(info)));
  }
}

function overriddenBy({ lineage }: ClassInfo, method: string): FunctionInfo[] {
  return lineage
    .slice(1)
    .flatMap((base) => [method, `${method}_Implementation`].flatMap((name) => base.definitionsOf(name)));
}
