import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression, Variable } from "../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  effectsOf,
  flowOf,
  guarantees,
  guardedTo,
  isExclusive,
  type Property,
  propertyOf,
  type Site,
  type Test,
  type TracedEffect,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS } from "../../src/unreal/machines.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { callEvidence } from "../shared/evidence.ts";

export const notifyReadsNewAsOld: Rule = {
  id: "notify-reads-new-as-old",
  group: "Replicated state",
  replicatedProperty: (property) => setterCallsOf(property).flatMap(misread).slice(0, 1),
};

/** A notify's call of the property's own setter, with the value that has just arrived. */
interface SetterCall {
  readonly property: Property;
  readonly call: Site<Call>;
  readonly parameter: Variable;
  readonly write: Write;
}

function setterCallsOf(property: Property): SetterCall[] {
  const { notify } = property;
  // A notify that first puts the old value back has the setter see a real change.
  if (!notify?.words.has(property.name) || writesOf(notify).some((write) => isOf(property, write))) return [];
  return flowOf(notify).calls.flatMap((call) => {
    const position = call.expression.arguments.findIndex((value) => propertyOf(notify, value) === property);
    const [setter] = position < 0 || call.expression.receiver ? [] : calleesOf(notify, call.expression);
    const parameter = setter?.body.parameters[position];
    const write = setter && writesOf(setter).find((each) => isOf(property, each) && isLocal(each.values[0], parameter));
    return write && parameter && guardedTo(write.site) & CLIENTS ? [{ property, call, parameter, write }] : [];
  });
}

function isOf(property: Property, { storage: { object, fields } }: Write): boolean {
  return !object && fields.length === 1 && fields[0]?.property === property;
}

function isLocal(value: Expression | undefined, local: Variable | undefined): boolean {
  return value?.kind === "name" && local !== undefined && value.variable === local;
}

function misread(setterCall: SetterCall): Violation[] {
  const { property, call, write } = setterCall;
  const setter = write.site.fn;
  const effects = effectsOf(setter).filter(({ machines, site }) => machines & CLIENTS && site !== write.site);
  const live = effects.filter(({ entry }) => !guarantees(entry.conditions, (test) => needsChange(setterCall, test)));
  const skipped = live.length === 0 ? effects[0] : undefined;
  const undone = live.find(
    (effect) =>
      effect.entry.order < write.site.order && !isExclusive(effect.entry, write.site) && actsOn(property, effect),
  );
  const effect = skipped ?? undone;
  if (!effect) return [];
  const name = code(property.name);
  const harm = skipped
    ? `so it finds no change, and never ${describeEffect(effect)} there`
    : `so it ${describeEffect(effect)}, the new one, where it means the old one`;
  return [
    {
      severity: "warning",
      at: property,
      message: `${code(call.fn.symbol)} hands ${name} to ${code(setter.symbol)}, which takes ${name} for the old value. On a client it is the new one already, ${harm}.`,
      advice: `Give ${code(call.fn.symbol)} a parameter of the property's type, which receives the old value, and have ${code(setter.symbol)} go by that.`,
      evidence: [callEvidence(call), ...effectEvidence(effect)],
    },
  ];
}

/** A test that passes only when the parameter differs from the property. */
function needsChange({ property, parameter, write }: SetterCall, { expression: test, holds }: Test): boolean {
  if (test.kind !== "binary" || test.operator !== (holds ? "!=" : "==")) return false;
  const sides = [test.left, test.right];
  return (
    sides.some((side) => isLocal(side, parameter)) &&
    sides.some((side) => propertyOf(write.site.fn, throughLocals(side)) === property)
  );
}

/** A call on the object that the property points at. */
function actsOn(property: Property, { site: { fn, expression }, chain }: TracedEffect): boolean {
  const isOnSelf = chain.every(({ site }) => site.expression.kind === "call" && !site.expression.receiver);
  return (
    isOnSelf &&
    expression.kind === "call" &&
    expression.isArrow &&
    !!expression.receiver &&
    propertyOf(fn, throughLocals(expression.receiver)) === property
  );
}
