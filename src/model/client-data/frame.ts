import type { Expression } from "../../facts/cpp/syntax.ts";
import type { Place } from "../../support/place.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { State } from "./state.ts";
import type { Check, Taint, Value } from "./values.ts";

export type DamageRole = "amount" | "target" | "weapon" | "origin" | "distance" | "bone" | "surface" | "hit";

export type SinkKind =
  | "write"
  | "damage"
  | "grant"
  | "spawn"
  | "move"
  | "index"
  | "loop"
  | "command"
  | "relay"
  /** Code that is not in the repository, or lies too deep. */
  | "unknown"
  /** A body that did not parse, or whose `goto`, `#include` or macro is not followed. */
  | "unread"
  /** A delegate whose listeners in C++ were followed, and which Blueprint can listen to as well. */
  | "event"
  /** The distance that the server allows. */
  | "limit"
  /** A stored number decides a branch by its size. */
  | "threshold"
  | "trace-start"
  | "trace-end"
  | "dereference"
  /** Something is done to an object that the client named. */
  | "action"
  | "downcast"
  /** It only changes what players see or hear. */
  | "display"
  /** These two need no check (an echo goes back to its sender), and are kept to say what became of an argument. */
  | "look-up"
  | "echo"
  /** Any call's argument or assignment's value, in a run that `recordsOperands`. */
  | "operand";

export interface Use {
  readonly kind: SinkKind;
  /** The member, function or type concerned. */
  readonly target: string;
  readonly role?: DamageRole;
  /** For damage: the sink is a trace, which picks the victim. */
  readonly isTrace?: boolean;
  /** For an index: the array, when it is a member. */
  readonly array?: string;
  /** For an index: it is used as it was sent, with no arithmetic on the way. */
  readonly isAsSent?: boolean;
  /** For a loop: its body can break out of it, as when the server's stock runs out. */
  readonly mayStopEarly?: boolean;
  /** It happens in the validator, before any test that the body makes. */
  readonly isInValidator?: boolean;
  /** For a write: the members that hold the value, outermost first. */
  readonly properties?: readonly Property[];
  /** For a write: the names of those members, the engine's included. */
  readonly fields?: readonly string[];
  /** For a write: it is added to what the member held. */
  readonly accumulates?: boolean;
  /** For a write: the member belongs to an object that the client named. */
  readonly isOnChosenObject?: boolean;
  /** For an operand of a call: which argument it is. */
  readonly position?: number;
}

/** What is known of the code that reads a member. */
export interface Readership {
  readonly isReadInCpp: boolean;
  readonly isOpenToBlueprint: boolean;
  /** No reader in C++ was left out, for its number, its depth or its syntax. */
  readonly isFollowed: boolean;
}

/** An input arriving at a use. The taint's checks are all that hold there. */
export interface Sink extends Use, Place {
  readonly taint: Taint;
  readonly fn: FunctionInfo | undefined;
  readonly expression: Expression | undefined;
  /** The members in which the value waited for another function to read it, in order. */
  readonly storedIn?: readonly Property[];
  /** For a write of one of the repository's members. */
  readonly readership?: Readership;
  /** The line of the outermost function through which it gets there. */
  readonly entry: Place;
}

export interface Exit {
  readonly value: Value;
  readonly state: State;
}

/** One walk from an entry point through everything that its inputs reach. */
export interface Run {
  readonly sinks: Sink[];
  /** The functions that it has walked into. */
  readonly entered: Set<FunctionInfo>;
  /** Damage is dealt on the way, whatever it is given. */
  dealsDamage: boolean;
  /** Some test or clamp has seen an input. */
  testsInput: boolean;
  readonly recordsOperands?: boolean;
  /** In a validator, constants and helpers that see no input matter too: they decide whether it can fail. */
  readonly isValidator: boolean;
  /** The value of a call or a member that is itself a source of client data. */
  readonly sourceAt?: (fn: FunctionInfo, expression: Expression) => Value | undefined;
  /** How many more calls may be followed. */
  budget: number;
}

/** What a function runs on. */
export interface Receiver {
  /** Tells one object's members from another's; empty for the object that the run began on. */
  readonly key: string;
  /** Set when the client chose the object. */
  readonly taints: readonly Taint[];
  /** A struct is copied in and out as a whole, in the slot named `key`. */
  readonly isStruct: boolean;
}

/** One call of one function within a run. */
export interface Frame {
  readonly run: Run;
  readonly fn: FunctionInfo;
  readonly receiver: Receiver;
  readonly callers: readonly FunctionInfo[];
  readonly entry?: Place;
  /** The outermost method that was called on an object of the client's choosing. */
  readonly action?: string;
  /** That method only asks something of the object. */
  readonly isQuery?: boolean;
  /** What each expression came to when it was last evaluated. */
  readonly values: Map<Expression, Value>;
  state: State;
  /** The expression of the statement under way, whose value nobody reads. */
  discarded?: Expression;
  exits: Exit[];
  /** The damage modifiers that the enclosing branches test. */
  steering: readonly Taint[];
  /** A loop's body is walked once, so nothing in it is taken to be constant. */
  isRepeated: boolean;
}

export function placeOf({ fn }: Frame, { line }: { readonly line: number }): Place {
  return { path: fn.path, line };
}

/** The name of a member of the function's own object. */
export function memberNamed(expression: Expression | undefined): string | undefined {
  return expression?.kind === "name" && !expression.variable ? expression.name : undefined;
}

export function recordAction(frame: Frame, at: Expression, objects: readonly Taint[], name: string): void {
  // A getter that fills a cache does nothing to its object.
  if (frame.isQuery && at.kind === "assignment") return;
  record(frame, at, objects, { kind: "action", target: frame.action ?? name });
}

export function record(frame: Frame, at: Expression, taints: readonly Taint[], use: Use): void {
  if (use.kind === "operand" && !frame.run.recordsOperands) return;
  const place = placeOf(frame, at);
  for (const taint of taints) {
    const checks: Check[] = [...taint.checks, ...frame.state.checks];
    // What a method of the client's object does with that object's own data is part of acting on it.
    const isAction =
      frame.action !== undefined && taint.form === "property" && use.kind !== "damage" && use.kind !== "display";
    if (isAction && frame.isQuery) continue;
    const shown: Use = isAction ? { kind: "action", target: frame.action } : use;
    frame.run.sinks.push({
      ...shown,
      ...place,
      fn: frame.fn,
      expression: at,
      taint: { ...taint, checks },
      entry: frame.entry ?? place,
    });
  }
}
