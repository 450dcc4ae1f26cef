import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression, Member, Name, Variable } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  calleesOf,
  callersOf,
  type FunctionInfo,
  flowOf,
  isKind,
  type Property,
  propertyOf,
  type Site,
  siteOf,
  storageOf,
  typeOf,
  writesOf,
} from "../../src/model/index.ts";
import { CONTAINER, MUTATING_METHOD } from "../../src/unreal/members.ts";
import { CARRYING_CALL, CREATING_CALL } from "../../src/unreal/pairs.ts";

/** How many calls a value is followed across, up to a caller or down into a helper. */
const MAX_CALLS = 2;

/** Something that two places can both name: a member, a constant, a string, or a local of one function. */
export interface Label {
  readonly name: string;
  readonly property?: Property;
  readonly variable?: Variable;
  /** It is a member of one object among many, so the name alone does not say what it holds. */
  readonly isPerObject?: boolean;
  /** The call that passes it in, when it is named in a caller. */
  readonly passedAt?: Site;
}

export interface Identity {
  readonly labels: readonly Label[];
  /** It also comes from, or goes to, somewhere that cannot be followed. */
  readonly isOpen: boolean;
}

const NOTHING: Identity = { labels: [], isOpen: false };
const OPEN: Identity = { labels: [], isOpen: true };

export function merged(parts: readonly Identity[]): Identity {
  return { labels: parts.flatMap(({ labels }) => labels), isOpen: parts.some(({ isOpen }) => isOpen) };
}

function labelled(label: Label): Identity {
  return { labels: [label], isOpen: false };
}

/** The names that a value is taken from, through locals, containers, getters and the callers' arguments. */
export function sourcesOf(fn: FunctionInfo, expression: Expression | undefined, calls = MAX_CALLS): Identity {
  const seen = new Set<Variable>();
  const of = (value: Expression | undefined): Identity => {
    switch (value?.kind) {
      case "literal":
        return value.type === "string" ? labelled({ name: value.value }) : NOTHING;
      case "this":
        return labelled({ name: "this" });
      case "name":
        if (value.variable) return ofVariable(value.variable);
        return labelled(memberLabel(fn, value));
      case "member": {
        const property = propertyOf(fn, value);
        if (!property && /^(?:Key|Value|Data)$/.test(value.name)) return of(value.object);
        // An engine struct's field, such as a spec's handle, says nothing of which one is meant.
        return { labels: [memberLabel(fn, value)], isOpen: !property && /^(?:Handle|Path)$/.test(value.name) };
      }
      case "index":
        return of(value.object);
      case "unary":
      case "cast":
        return of(value.operand);
      case "ternary":
        return merged([of(value.whenTrue), of(value.whenFalse)]);
      case "composite":
        return merged(value.parts.map(of));
      case "call":
        return ofCall(value);
      default:
        return OPEN;
    }
  };

  const ofCall = (call: Call): Identity => {
    const { receiver, name } = call;
    if (receiver && CONTAINER.test(typeOf(fn, receiver)?.name ?? "")) return of(receiver);
    if (CARRYING_CALL.test(name)) return of(call.arguments[0] ?? receiver);
    if (CREATING_CALL.test(name)) return NOTHING;
    const getter = calls > 0 && call.arguments.length === 0 ? calleesOf(fn, call)[0] : undefined;
    if (getter) return merged(flowOf(getter).exits.map(({ value }) => sourcesOf(getter, value, 0)));
    return { labels: call.arguments.length === 0 ? [{ name: `${name}()` }] : [], isOpen: true };
  };

  const ofVariable = (variable: Variable): Identity => {
    if (seen.has(variable)) return NOTHING;
    seen.add(variable);
    const written = writesOf(fn).flatMap(({ storage, values }) => (storage.variable === variable ? values : []));
    const values = [variable.initialValue ?? variable.elementOf ?? [], written].flat();
    const parts = [labelled({ name: variable.name, variable }), ...values.map(of)];
    if (variable.parameterIndex !== undefined) return merged([...parts, passedFor(fn, variable.parameterIndex, calls)]);
    if (values.length > 0) return merged(parts);
    const filler = flowOf(fn).calls.find(
      ({ expression: call }) =>
        /^(?:RemoveAndCopyValue|Dequeue|MultiFind|Generate\w+Array|GetKeys)$/.test(call.name) &&
        call.arguments.some((argument) => argument.kind === "name" && argument.variable === variable),
    );
    return merged([...parts, filler ? of(filler.expression.receiver) : { ...NOTHING, isOpen: !isOwnHandle(variable) }]);
  };
  return of(expression);
}

function memberLabel(fn: FunctionInfo, value: Name | Member): Label {
  const property = propertyOf(fn, value);
  if (value.kind === "name")
    return { name: value.name, property, isPerObject: property?.declaration.isStatic === false };
  // A table of tags is reached through a static getter, as in `FTags::Get().Stunned`.
  const holder = throughLocals(value.object);
  return { name: value.name, property, isPerObject: holder.kind !== "call" || holder.scope === "" };
}

/** A timer's handle is filled in by the call that starts the timer. */
function isOwnHandle({ type }: Variable): boolean {
  return type.name === "FTimerHandle";
}

function passedFor(fn: FunctionInfo, index: number, calls: number): Identity {
  const callers = calls > 0 ? callersOf(fn) : [];
  const passed = callers.map((site): Identity => {
    const { labels, isOpen } = sourcesOf(site.fn, argumentsOf(site.expression)[index], calls - 1);
    return { labels: labels.map((label) => ({ passedAt: site, ...label })), isOpen };
  });
  return merged([...passed, callers.length === 0 || fn.hasSpecifier("BlueprintCallable") ? OPEN : NOTHING]);
}

/** The members and locals in which the value of an expression is kept, through helpers and returns. */
export function keepersOf(site: Site, calls = MAX_CALLS, seen = new Set<Variable>()): Identity {
  const { fn, expression, parent } = site;
  const above = siteOf(fn, parent);
  if (!parent || !above) {
    if (!flowOf(fn).exits.some(({ value }) => value === expression)) return NOTHING;
    const callers = calls > 0 ? callersOf(fn) : [];
    const kept = callers.map((caller) => keepersOf(caller, calls - 1, seen));
    return callers.length === 0 || fn.hasSpecifier("BlueprintCallable") ? merged([...kept, OPEN]) : merged(kept);
  }
  if (parent.kind === "declaration") return keepersOfVariable(fn, parent.variable, calls, seen);
  if (parent.kind === "assignment")
    return parent.value === expression ? keptIn(fn, parent.target, calls, seen) : NOTHING;
  if (parent.kind === "member" || parent.kind === "binary") return NOTHING;
  if (!isKind(above, "call")) return keepersOf(above, calls, seen);

  const call = above.expression;
  const index = argumentsOf(call).indexOf(expression);
  if (index < 0) return NOTHING;
  const helpers = calleesOf(fn, call);
  if (helpers.length > 0 && calls === 0) return OPEN;
  if (helpers.length > 0) {
    const received = helpers.flatMap((helper) => {
      const parameter = helper.body.parameters[index];
      return parameter ? keepersOfVariable(helper, parameter, calls - 1, seen) : [];
    });
    return merged(received);
  }
  if (call.receiver && !call.isArrow && MUTATING_METHOD.test(call.name) && !call.name.startsWith("Remove"))
    return keptIn(fn, call.receiver, calls, seen);
  return /^[FT][A-Z]|^Move|^Make/.test(call.name) ? keepersOf(above, calls, seen) : NOTHING;
}

export function keepersOfVariable(
  fn: FunctionInfo,
  variable: Variable,
  calls = MAX_CALLS,
  seen = new Set<Variable>(),
): Identity {
  if (seen.has(variable)) return NOTHING;
  seen.add(variable);
  const uses = flowOf(fn).sites.filter(
    ({ expression }) => expression.kind === "name" && expression.variable === variable,
  );
  return merged([labelled({ name: variable.name, variable }), ...uses.map((use) => keepersOf(use, calls, seen))]);
}

function keptIn(fn: FunctionInfo, target: Expression, calls: number, seen: Set<Variable>): Identity {
  const storage = storageOf(fn, target);
  if (!storage) return OPEN;
  const { variable, fields } = storage;
  const field = fields.findLast(({ property }) => property) ?? (variable ? fields.at(-1) : fields[0]);
  if (field) return labelled(field);
  if (!variable) return OPEN;
  const isOut = variable.parameterIndex !== undefined && (variable.type.isReference || variable.type.isPointer);
  return merged([keepersOfVariable(fn, variable, calls, seen), isOut ? OPEN : NOTHING]);
}

/** What a member of the class is given anywhere in it, such as the tag that the constructor requests. */
export function valuesOf({ property }: Label): Label[] {
  if (!property) return [];
  const initial = /"([^"]+)"/.exec(property.declaration.initialValue ?? "")?.[1];
  const written = property.owner.functions
    .filter((fn) => fn.words.has(property.name))
    .flatMap((fn) =>
      writesOf(fn)
        .filter(({ storage }) => storage.fields.at(-1)?.property === property)
        .flatMap(({ values }) => values.flatMap((value) => sourcesOf(fn, value, 0).labels)),
    );
  return [...(initial ? [{ name: initial }] : []), ...written.filter(({ variable }) => !variable)];
}

/** The last name in an expression, which two spellings of one delegate share. */
export function finalName(expression: Expression): string {
  return "name" in expression ? expression.name : print(expression);
}
