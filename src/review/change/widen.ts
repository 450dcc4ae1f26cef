import type { ClassInfo } from "../../model/class-info.ts";
import { additionWords, removalWords } from "../../model/effects/pairs.ts";
import { addersConcernedBy } from "../../model/effects/widening.ts";
import type { FunctionInfo } from "../../model/function-info.ts";
import { allRpcNames, replicatedNames } from "../../model/network.ts";
import type { Project } from "../../model/project.ts";
import type { Property } from "../../model/property.ts";
import { dependsOnArguments } from "../../model/reach/arguments.ts";
import { propertiesNotifying } from "../../model/reach/entrances.ts";
import { familyOf } from "../../model/setup/family.ts";
import { flowOf, type Site } from "../../model/sites.ts";
import { propertyOf } from "../../model/types.ts";
import { usersOf } from "../../model/writers.ts";
import { writeAt } from "../../model/writes.ts";
import { unique } from "../../support/collections.ts";
import { functionsAbove, functionsBelow, reachSummary, sitesGatedBy } from "./call-graph.ts";
import { changedSites, namesAt } from "./changed-sites.ts";
import type { Delta, Method } from "./delta.ts";
import { Scope } from "./scope.ts";
import { otherSide, type Sides } from "./sides.ts";
import { networkSubjectsOf, subjectsTiedByWords } from "./word-ties.ts";

/** A client's argument is followed this many calls down, so a change is followed as many up. */
const CALLS_UP = 7;
/** The rules on functions look no further down than this; only RPCs are judged from further above. */
const FUNCTION_RULE_REACH = 3;
/** A write's dirty mark or notify may stand in a caller this far up, or in that caller's helpers this far down. */
const COMPANION_REACH = 2;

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
  for (const name of delta.names) widening.fromName(name);
  return scope;
}

class Widening {
  constructor(private readonly scope: Scope) {}

  fromFunction(fn: FunctionInfo): void {
    this.scope.seed = fn;
    this.edited(fn, changedSites(fn, otherSide(this.scope.projects, fn)));
  }

  fromProperty(property: Property): void {
    this.scope.seed = property;
    const { owner } = property;
    this.scope.include([property, owner]);
    if (property.isReplicated) this.scope.include(familyOf(owner).flatMap(networkSubjectsOf));
    for (const version of this.scope.versionsOf(property)) {
      for (const user of usersOf(version)) this.edited(user, sitesNaming(user, version.name));
      if (version.notify) this.descend(version.notify);
    }
    if (owner.declaration.isStruct) this.holdersOf(owner);
  }

  fromMethod({ owner, declaration: { name } }: Method): void {
    this.scope.seed = owner.findRpc(name) ?? owner;
    for (const version of this.scope.versionsOf(owner)) {
      const rpc = version.findRpc(name);
      const bodies = [name, `${name}_Implementation`, `${name}_Validate`].flatMap((defined) =>
        version.definitionsOf(defined),
      );
      this.scope.include([version, rpc, ...version.lineage.slice(1).flatMap((base) => base.definitionsOf(name))]);
      if (rpc) this.scope.include(familyOf(version).flatMap(networkSubjectsOf));
      for (const body of bodies) {
        this.climb(body, CALLS_UP);
        this.descend(body);
      }
      if (rpc) this.fromName(name);
    }
  }

  fromClass(info: ClassInfo): void {
    this.scope.seed = info;
    for (const version of this.scope.versionsOf(info)) {
      this.scope.include(familyOf(version).flatMap(networkSubjectsOf));
      this.holdersOf(version);
      // A new class's functions are in the delta already; other bases change what all of them mean.
      if (this.scope.twinsOf(info).length === 0) continue;
      for (const member of [version, ...version.descendants]) {
        this.scope.include(member.properties);
        for (const fn of member.functions) this.edited(fn, flowOf(fn).sites);
      }
    }
  }

  /** A macro, constant or RPC whose meaning changed: so did each function that uses it. */
  fromName(name: string, seen = new Set<string>()): void {
    if (seen.has(name)) return;
    seen.add(name);
    for (const project of [this.scope.projects.base, this.scope.projects.head]) {
      for (const fn of project.functionsMentioning(name))
        this.edited(fn, [...sitesNaming(fn, name), ...sitesGatedBy(fn, name)]);
      for (const file of project.filesMentioning(name)) {
        const directives = file.cpp.directives.filter(({ argument }) => argument.split(/\W+/).includes(name));
        for (const { argument } of directives.filter((directive) => directive.name === "define"))
          this.fromName(/^\w*/.exec(argument)?.[0] ?? "", seen);
        if (!directives.some((directive) => directive.name !== "define")) continue;
        const isSwitched = (fn: FunctionInfo): boolean =>
          file.cpp.branches.some(
            ({ start, end, condition }) =>
              condition.includes(name) && start < fn.definition.end && fn.definition.start < end,
          );
        for (const fn of file.functions.filter(isSwitched)) this.edited(fn, flowOf(fn).sites);
      }
    }
  }

  /** What `fn` does at `sites` is not what it did. */
  private edited(fn: FunctionInfo, sites: readonly Site[]): void {
    const { scope } = this;
    const names = namesAt(sites);
    scope.include([fn.owner]);
    this.climb(fn, CALLS_UP);
    this.below(sites);
    this.throughMembers(sites);
    this.gatedBy(fn, FUNCTION_RULE_REACH);
    this.companionsOf(fn, COMPANION_REACH);
    scope.include(subjectsTiedByWords(fn, names));
    if (
      fn.mentionsAny(removalWords(fn.project)) ||
      fn.mentionsAny(additionWords(fn.project)) ||
      scope.twinsOf(fn).length === 0 ||
      [...names].some((name) => /^(?:Remove|Clear|Unbind)/.test(name))
    ) {
      scope.include(addersConcernedBy(fn));
    }
  }

  /** Up the callers, binders and senders: each judges what happens below it. */
  private climb(fn: FunctionInfo, stepsLeft: number): void {
    if (!this.scope.isFirstVisit("up", fn, stepsLeft)) return;
    const isNear = CALLS_UP - stepsLeft <= FUNCTION_RULE_REACH;
    this.scope.include(isNear ? [fn] : [fn.rpc]);
    if (isNear) {
      // A notify is measured against each writer of its property.
      for (const property of propertiesNotifying(fn))
        this.scope.include([
          property,
          ...usersOf(property),
          ...property.owner.rpcs.filter(({ kind }) => kind === "multicast"),
        ]);
      if (fn.owner?.declaration.isStruct && /Replicated/.test(fn.name)) this.holdersOf(fn.owner);
    }
    if (stepsLeft > 0) for (const above of functionsAbove(fn)) this.climb(above, stepsLeft - 1);
  }

  private below(sites: readonly Site[]): void {
    for (const fn of unique(sites.flatMap(functionsBelow))) this.descend(fn);
  }

  /** Down the callees, for as long as where they run has changed. */
  private descend(fn: FunctionInfo): void {
    const { scope } = this;
    if (!scope.isFirstVisit("down", fn)) return;
    scope.include([fn]);
    const twins = scope.twinsOf(fn);
    const { sites } = flowOf(fn);
    if (reachSummary([fn]) === reachSummary(twins)) {
      this.below(sites.filter((site) => site.expression.kind === "call" && dependsOnArguments(site)));
      return;
    }
    for (const twin of twins) this.descend(twin);
    this.below(sites);
    for (const [property, isWritten] of membersAt(sites)) {
      scope.include([property]);
      if (isWritten) this.flagChanged(property);
    }
    if (fn.mentionsAny(removalWords(fn.project))) scope.include([fn.owner, ...addersConcernedBy(fn)]);
  }

  /** Functions that share a member depend on each other: one stores a client's value, and another applies it. */
  private throughMembers(sites: readonly Site[]): void {
    for (const [property, isWritten] of membersAt(sites)) {
      this.scope.include([property]);
      const [fn] = sites.map((site) => site.fn);
      const isRegistration = fn?.name === "GetLifetimeReplicatedProps";
      const users =
        isWritten || isRegistration || property.isReplicated
          ? usersOf(property)
          : property.owner.functions.filter(({ words }) => words.has(property.name));
      this.scope.include(users);
      if (isWritten) this.flagChanged(property);
    }
  }

  private flagChanged(property: Property): void {
    if (!/^(?:bool|uint8)$/.test(property.type.name) || !this.scope.isFirstVisit("flag", property)) return;
    for (const user of usersOf(property)) this.belowGate(user, property.name);
  }

  /** A helper that returns a verdict decides where the code behind its callers' tests runs. */
  private gatedBy(helper: FunctionInfo, stepsLeft: number): void {
    const mayGate =
      helper.definition.returnType.name === "bool" || /^(?:Check|Ensure|Verify|Assert|Require)/.test(helper.name);
    if (!mayGate || stepsLeft === 0 || !this.scope.isFirstVisit("gate", helper, stepsLeft)) return;
    for (const caller of functionsAbove(helper)) {
      this.belowGate(caller, helper.symbol);
      this.gatedBy(caller, stepsLeft - 1);
    }
  }

  private belowGate(fn: FunctionInfo, gate: string): void {
    const sites = sitesGatedBy(fn, gate);
    if (sites.length === 0) return;
    this.scope.include([fn, ...membersAt(sites).keys()]);
    this.below(sites);
  }

  /** The writers and senders that run alongside `fn`, and for which it may mark, notify or latch. */
  private companionsOf(fn: FunctionInfo, stepsUp: number): void {
    if (!this.scope.isFirstVisit("companions", fn, stepsUp)) return;
    const { project } = fn;
    let level = [fn];
    for (let depth = 0; depth < COMPANION_REACH; depth++) {
      level = unique(
        level.flatMap((caller) =>
          flowOf(caller)
            .calls.filter(({ expression }) => !expression.receiver)
            .flatMap(functionsBelow),
        ),
      );
      this.scope.include(
        level.filter(
          (callee) => callee.mentionsAny(replicatedNames(project)) || callee.mentionsAny(allRpcNames(project)),
        ),
      );
    }
    if (stepsUp > 0) for (const above of functionsAbove(fn)) this.companionsOf(above, stepsUp - 1);
  }

  /** The classes and RPCs whose declarations name a type, through structs that hold it too. */
  private holdersOf(type: ClassInfo): void {
    if (!this.scope.isFirstVisit("holders", type)) return;
    const isNamed = ({ text }: { readonly text: string }): boolean => text.split(/\W+/).includes(type.name);
    this.scope.include([type]);
    const files = type.project
      .filesMentioning(type.name)
      .filter(({ source }) => /\bU(?:PROPERTY|FUNCTION)\b/.test(source.text));
    for (const holder of files.flatMap((file) => file.classes)) {
      this.scope.include(
        holder.rpcs.filter(({ parameters }) => parameters.some((parameter) => isNamed(parameter.type))),
      );
      const held = holder.properties.filter((property) => isNamed(property.type));
      this.scope.include(held.filter(({ isReplicated }) => isReplicated));
      if (held.length === 0 || !holder.declaration.isStruct) continue;
      if (holder.isA("FFastArraySerializer")) this.scope.include(holder.functions);
      this.holdersOf(holder);
    }
    if (type.isA("FFastArraySerializer")) this.scope.include(type.functions);
  }
}

function sitesNaming(fn: FunctionInfo, name: string): Site[] {
  return flowOf(fn).sites.filter(({ expression }) => "name" in expression && expression.name === name);
}

/** The repository's members that the sites name, each with whether one of the sites changes it. */
function membersAt(sites: readonly Site[]): Map<Property, boolean> {
  const members = new Map<Property, boolean>();
  for (const site of sites) {
    const named = propertyOf(site.fn, site.expression);
    if (named && !members.has(named)) members.set(named, false);
    for (const { property } of writeAt(site)?.storage.fields ?? []) if (property) members.set(property, true);
  }
  return members;
}
