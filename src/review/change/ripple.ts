import { damageDealersIn, damageStanceOf, receivesDamage } from "../../../rules/outcome-without-authority/victims.ts";
import { doesServerWork } from "../../../rules/state-not-replicated/unsent-state.ts";
import { additionWords, removalWords } from "../../model/effects/pairs.ts";
import { addersConcernedBy } from "../../model/effects/widening.ts";
import { flowOf, type Site } from "../../model/flow/sites.ts";
import { propertiesNotifying } from "../../model/reach/entrances.ts";
import { CREATION_TEST } from "../../model/reach/homes.ts";
import { mayWrite, usersOf } from "../../model/state/writers.ts";
import { familyOf } from "../../model/symbols/family.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import { allRpcNames, replicatedNames } from "../../model/symbols/network.ts";
import type { Property } from "../../model/symbols/property.ts";
import { unique } from "../../support/collections.ts";
import { momentaryTopicOf } from "../../unreal/effects.ts";
import {
  guardedCallersOf,
  mayLeaveWorkToCallers,
  removersBelow,
  replayersOf,
  rpcsSentBy,
  serverBodiesNamedBy,
  writersWaitingOn,
} from "./bystanders.ts";
import {
  FUNCTION_RULE_REACH,
  functionsAbove,
  functionsBelow,
  helpersNamedBy,
  networkMethodsNamedBy,
  newlyBelow,
  sitesGatedBy,
} from "./call-graph.ts";
import { namesAt } from "./changed-sites.ts";
import { judgedByReadsOf, membersAt, rpcsGradedByReadsOf, writersByText } from "./members.ts";
import type { Scope } from "./scope.ts";
import { mutatorsOf, subjectsHolding, subjectsTiedByWords } from "./ties.ts";

/** A client's argument is followed this many calls down, so a change is followed as many up. */
const CALLS_UP = 7;
/** A write's dirty mark or notify may stand in a caller this far up, or in that caller's helpers this far down. */
const COMPANION_REACH = 2;

/** Follows a changed function up and down the call graph and through shared members, and adds what it meets to the scope. */
export class Ripple {
  constructor(private readonly scope: Scope) {}

  /** What `fn` does at `sites` is not what it did. */
  fromSites(fn: FunctionInfo, sites: readonly Site[]): void {
    this.scope.include([fn.owner, ...subjectsTiedByWords(fn, namesAt(sites)), ...rpcsSentBy(fn), ...replayersOf(fn)]);
    // A binding is made again each time that its function is called.
    this.scope.include(helpersNamedBy(fn).filter((helper) => helper.mentionsAny(additionWords(fn.project))));
    this.scope.include(removersBelow(sites).flatMap(addersConcernedBy));
    // A stale member matters less where the function that reads it does the server's work.
    if (this.scope.differsIn(fn, doesServerWork)) this.scope.include(membersAt(flowOf(fn).sites).keys());
    this.up(fn);
    this.below(fn, sites);
    this.throughMembers(fn, sites);
    this.behindVerdictOf(fn);
    this.companionsOf(fn, COMPANION_REACH);
  }

  /** Up the callers, binders and senders: each judges what happens below it. */
  up(fn: FunctionInfo, stepsLeft = CALLS_UP): void {
    const { scope } = this;
    if (!scope.isFirstVisit("up", fn, stepsLeft)) return;
    const isNear = CALLS_UP - stepsLeft <= FUNCTION_RULE_REACH;
    scope.include([isNear ? fn : fn.rpc]);
    // A sender's helper may hold the test that the server lacks.
    if (stepsLeft === CALLS_UP - 1) scope.include(rpcsSentBy(fn));
    if (isNear) this.judgedAgainst(fn);
    if (fn.owner?.rpcs.length)
      scope.include([...fn.words].flatMap((word) => fn.owner?.findProperty(word) ?? []).flatMap(rpcsGradedByReadsOf));
    if (stepsLeft > 0) for (const above of functionsAbove(fn)) this.up(above, stepsLeft - 1);
  }

  /** Where `fn` runs may have changed, and so may that of all below it. */
  down(fn: FunctionInfo): void {
    const { scope } = this;
    if (!scope.isFirstVisit("down", fn)) return;
    scope.include([fn, ...rpcsSentBy(fn), ...replayersOf(fn)]);
    const { sites } = flowOf(fn);
    for (const callee of unique(sites.flatMap(functionsBelow))) this.down(callee);
    if (mayWrite(fn, replicatedNames(fn.project))) scope.include(mutatorsOf(fn.owner));
    for (const [property, isWritten] of membersAt(sites)) {
      scope.include([property]);
      if (isWritten) this.behindFlag(property);
    }
    if ([...fn.words].some(momentaryTopicOf)) scope.include(guardedCallersOf(fn));
    if (fn.mentionsAny(removalWords(fn.project))) scope.include([fn.owner, ...addersConcernedBy(fn)]);
  }

  /** A helper that returns a verdict decides where the code behind its callers' tests runs. */
  behindVerdictOf(helper: FunctionInfo, stepsLeft = FUNCTION_RULE_REACH): void {
    if (stepsLeft === 0 || !mayGate(helper) || !this.scope.isFirstVisit("gate", helper, stepsLeft)) return;
    // A subsystem's own verdict decides where all its code runs.
    const decided = helper.name === CREATION_TEST && helper.owner ? familyOf(helper.owner) : [];
    for (const fn of decided.flatMap(({ functions }) => functions)) this.down(fn);
    for (const caller of functionsAbove(helper)) {
      this.behind(caller, helper.symbol);
      this.behindVerdictOf(caller, stepsLeft - 1);
    }
  }

  /** A notify, or a fast array's callback, is the measure of each writer of its property. */
  private judgedAgainst(fn: FunctionInfo): void {
    for (const property of propertiesNotifying(fn)) {
      const multicasts = property.owner.rpcs.filter(({ kind }) => kind === "multicast");
      this.scope.include([property, ...writersByText(property), ...multicasts]);
    }
    // Damage is judged by whether its victim refuses it on clients.
    if (receivesDamage(fn) && this.hasNewDamageStance(fn)) this.scope.include(damageDealersIn(fn.project));
    if (fn.owner?.declaration.isStruct && fn.name.includes("Replicated")) this.scope.include(subjectsHolding(fn.owner));
  }

  private hasNewDamageStance(fn: FunctionInfo): boolean {
    return this.scope.twinsOf(fn).length !== 1 || this.scope.differsIn(fn, damageStanceOf);
  }

  private below(fn: FunctionInfo, sites: readonly Site[]): void {
    for (const callee of newlyBelow(sites, this.scope.twinsOf(fn))) this.down(callee);
  }

  /** Functions that share a member depend on each other: one stores a client's value, and another applies it. */
  private throughMembers(fn: FunctionInfo, sites: readonly Site[]): void {
    const isBookkeeping = fn.name === "GetLifetimeReplicatedProps" || fn.name === "PreReplication";
    for (const [property, isWritten] of membersAt(sites)) {
      const isRedefined = isWritten || isBookkeeping;
      this.scope.include([property, ...judgedByReadsOf(property), ...(isRedefined ? usersOf(property) : [])]);
      this.scope.include(rpcsGradedByReadsOf(property));
      if (isWritten) this.behindFlag(property);
    }
  }

  private behindFlag(property: Property): void {
    if (!this.scope.isFirstVisit("flag", property)) return;
    const isFlag = /^(?:bool|uint8)$/.test(property.type.name);
    if (isFlag) for (const user of usersOf(property)) this.behind(user, property.name);
    if (isFlag || property.type.isPointer) this.scope.include(writersWaitingOn(property));
  }

  /** The code in `fn` that runs only after a test of `gate`. */
  private behind(fn: FunctionInfo, gate: string): void {
    const sites = sitesGatedBy(fn, gate);
    if (sites.length === 0) return;
    this.scope.include([fn, ...membersAt(sites).keys()]);
    this.below(fn, sites);
    // A latch that stops a repeated send shows in no route.
    this.scope.include(helpersNamedBy(fn).filter((helper) => helper.mentionsAny(allRpcNames(fn.project))));
  }

  /** The writers and senders that run alongside `fn`, and for which it may mark, notify or latch. */
  private companionsOf(fn: FunctionInfo, stepsUp: number): void {
    if (!this.scope.isFirstVisit("companions", fn, stepsUp)) return;
    const { project } = fn;
    let [own, all] = [[fn], [fn]];
    for (let depth = 0; depth < COMPANION_REACH; depth++) {
      own = unique(own.flatMap(helpersNamedBy));
      all = unique(
        all.flatMap((caller) => [
          ...helpersNamedBy(caller),
          ...networkMethodsNamedBy(caller),
          ...serverBodiesNamedBy(caller),
        ]),
      );
      this.scope.include(
        own.filter((helper) => mayWrite(helper, replicatedNames(project)) || helper.mentionsAny(allRpcNames(project))),
      );
      this.scope.include(all.filter(mayLeaveWorkToCallers));
    }
    if (stepsUp > 0) for (const above of functionsAbove(fn)) this.companionsOf(above, stepsUp - 1);
  }
}

function mayGate({ file, definition, name }: FunctionInfo): boolean {
  const returnType = file.cpp.code.slice(definition.start, definition.body.start).split("(")[0] ?? "";
  return /\bbool\b/.test(returnType) || /^(?:Check|Ensure|Verify|Assert|Require)/.test(name);
}
