import { isBoolLiteral, print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import {
  AUTOMATIC_REGISTRATION_SINCE,
  DISABLING_CLASS_MACRO,
  DISABLING_MACRO,
  LIFETIME_FUNCTION,
  REGISTERING_FUNCTION,
  REGISTERING_MACRO,
  RESETTING_MACRO,
} from "../../unreal/registration.ts";
import { type CallEdge, walk } from "../calls/walk.ts";
import { callsNamed, flowOf, isKind, type Site } from "../flow/sites.ts";
import { isEngineAtLeast } from "../settings/engine-version.ts";
import type { Located } from "../settings/layout.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { parentChainOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { macroDefinitions } from "../symbols/macros.ts";
import type { Property } from "../symbols/property.ts";

export interface Registration {
  /** `disabled` opts out on purpose. `indirect` is a project macro or function that is given the name. */
  readonly kind: "registered" | "disabled" | "indirect";
  /** The class as the macro names it, with `ThisClass` resolved. */
  readonly className: string;
  /** Empty when a whole class is disabled. */
  readonly propertyName: string;
  /** `COND_None` unless another is given. */
  readonly condition: string;
  readonly isPushBased: boolean;
  readonly site: Site<Call>;
}

export function lifetimeFunctionOf(owner: ClassInfo): FunctionInfo | undefined {
  return owner.definitionsOf(LIFETIME_FUNCTION)[0];
}

/** The class's `GetLifetimeReplicatedProps`, then the helpers that it hands the list to. */
export const registeringFunctionsOf: (owner: ClassInfo) => readonly FunctionInfo[] = memoize((owner: ClassInfo) => {
  const passesList = ({ site }: CallEdge): boolean =>
    isKind(site, "call") &&
    site.expression.name !== LIFETIME_FUNCTION &&
    site.expression.arguments.some((value) => value.kind === "name" && value.variable?.parameterIndex !== undefined);
  return Array.from(
    walk(owner.definitionsOf(LIFETIME_FUNCTION), { direction: "callees", follows: passesList }),
    ({ fn }) => fn,
  );
});

/** A list that did not parse, or whose body is not in the repository, may register anything. */
export function isListKnown(owner: ClassInfo): boolean {
  const functions = registeringFunctionsOf(owner);
  if (functions.length === 0) return owner.declarationsOf(LIFETIME_FUNCTION).length === 0;
  return functions.every(({ body }) => body.unreadable.length === 0);
}

export const registrationsOf: (owner: ClassInfo) => readonly Registration[] = memoize((owner: ClassInfo) =>
  registeringFunctionsOf(owner).flatMap((fn) => flowOf(fn).calls.flatMap((site) => readRegistrations(owner, site))),
);

/** Its own class's, or else a subclass's: an abstract base may leave the list to those. */
export function registrationOf(property: Property): Registration | undefined {
  const { owner, name } = property;
  const findIn = (info: ClassInfo): Registration | undefined =>
    registrationsOf(info).find(
      ({ propertyName, className }) => propertyName === name || (propertyName === "" && className === owner.name),
    );
  return findIn(owner) ?? owner.descendants.map(findIn).find((registration) => registration?.kind === "registered");
}

/** Whether the engine registers what a class's list leaves out. `undefined` when the settings do not name the engine. */
export function registersByItself(at: Located): boolean | undefined {
  return isEngineAtLeast(at, ...AUTOMATIC_REGISTRATION_SINCE);
}

/** For instances of one class, which may have reset what it inherits. */
export function isPushBasedIn(info: ClassInfo, property: Property): boolean {
  const reset = parentChainOf(info)
    .flatMap(registeringFunctionsOf)
    .flatMap((fn) => callsNamed(fn, RESETTING_MACRO))
    .find(
      ({
        expression: {
          arguments: [, named],
        },
      }) => named?.kind === "name" && named.name === property.name,
    );
  return (reset ? settingsOf(reset) : registrationOf(property))?.isPushBased ?? false;
}

function readRegistrations(owner: ClassInfo, site: Site<Call>): Registration[] {
  const { name, arguments: values } = site.expression;
  const [first, second] = values.map((value) => (value.kind === "name" ? value.name : ""));
  const base = {
    className: first === "ThisClass" || !first ? owner.name : first,
    condition: "COND_None",
    isPushBased: false,
    site,
  };
  if (REGISTERING_MACRO.test(name))
    return [{ ...base, ...settingsOf(site), kind: "registered", propertyName: second ?? "" }];
  if (DISABLING_MACRO.test(name))
    return [{ ...base, kind: "disabled", propertyName: second ?? "", condition: "COND_Never" }];
  if (DISABLING_CLASS_MACRO.test(name))
    return [{ ...base, kind: "disabled", propertyName: "", condition: "COND_Never" }];

  const wrapped = macroDefinitions(owner.project, name)
    .map(({ replacement }) => replacement)
    .join(" ");
  const isForeignMacro =
    wrapped === "" &&
    /^[A-Z_]*REP[A-Z_]*$/.test(name) &&
    !/^(?:DOREP(?:LIFETIME_ACTIVE|CUSTOM|DYNAMIC)|RESET_REP)/.test(name);
  if (name !== REGISTERING_FUNCTION && !wrapped.includes("DOREP") && !isForeignMacro) return [];
  const isNamedIn = (text: string, property: string): boolean => text.split(/\W+/).includes(property);
  const isGiven = (property: string): boolean =>
    values.some((value) => someWithin(value, (inner) => isNamedIn(print(throughLocals(inner)), property)));
  return owner.properties
    .filter((property) => property.isReplicated && (isGiven(property.name) || isNamedIn(wrapped, property.name)))
    .map((property) => ({
      ...base,
      ...settingsOf(site),
      className: owner.name,
      kind: "indirect",
      propertyName: property.name,
    }));
}

/** One parameter struct is often changed between registrations, so its assignments are replayed in order. */
function settingsOf(site: Site<Call>): Pick<Registration, "condition" | "isPushBased"> {
  const settings = { condition: "COND_None", isPushBased: false };
  const apply = (field: string, value: Expression): void => {
    if (value.kind === "name" && (field === "Condition" || value.name.startsWith("COND_")))
      settings.condition = value.name;
    if (field === "bIsPushBased" || (field === "" && value.kind === "literal"))
      settings.isPushBased = isBoolLiteral(value, true);
    if (value.kind === "composite") for (const part of value.parts) apply("", part);
    if (value.kind === "call") for (const part of value.arguments) apply("", part);
  };
  for (const argument of site.expression.arguments.slice(2)) {
    const variable = argument.kind === "name" ? argument.variable : undefined;
    apply("", variable?.initialValue ?? argument);
    if (!variable) continue;
    for (const earlier of flowOf(site.fn).sites.slice(0, site.order)) {
      if (!isKind(earlier, "assignment")) continue;
      const { target, value } = earlier.expression;
      if (target.kind === "member" && target.object.kind === "name" && target.object.variable === variable)
        apply(target.name, value);
    }
  }
  return settings;
}
