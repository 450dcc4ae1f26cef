import { memoize } from "../../support/memoize.ts";
import { DELEGATE_BINDING, DELEGATE_FIRING } from "../../unreal/callbacks.ts";
import { INTERFACE_CLASS } from "../../unreal/conventions/presentation.ts";
import { callersOf } from "../calls/calls.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import { storageOf } from "../flow/storage.ts";
import { usersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";

/** The project's own delegate that the call at a site fires. */
export function delegateFiredAt({ fn, expression }: Site): Property | undefined {
  const isFiring = expression.kind === "call" && DELEGATE_FIRING.has(expression.name);
  return isFiring && expression.receiver ? storageOf(fn, expression.receiver)?.fields.at(-1)?.property : undefined;
}

/** Where C++ binds a function or a lambda to a delegate, by its name or through its getter. */
export const listenersOf: (delegate: Property) => readonly Site[] = memoize((delegate: Property) => {
  const users = usersOf(delegate);
  const getters = users.filter(({ definition }) => definition.returnType.name === delegate.type.name);
  return [...new Set([...users, ...getters.flatMap(callersOf).map(({ fn }) => fn)])].flatMap((fn) =>
    flowOf(fn).calls.filter(
      ({ expression: { name, receiver } }) =>
        (DELEGATE_BINDING.test(name) || name === "Add") &&
        receiver &&
        storageOf(fn, receiver)?.fields.at(-1)?.property === delegate,
    ),
  );
});

/** Whether the function belongs to a widget, a HUD or what feeds one. */
export function isInterfaceCode({ ancestry, className }: FunctionInfo): boolean {
  return INTERFACE_CLASS.test(className) || ancestry.some((base) => /^(?:UWidget(?:Component)?|AHUD)$/.test(base));
}

/** Where an interface binds to another class's delegate. */
export function interfaceListenerOf(delegate: Property): Site | undefined {
  const isOutside = (fn: FunctionInfo): boolean => isInterfaceCode(fn) && !fn.ancestry.includes(delegate.owner.name);
  if (!delegate.project.functionsMentioning(delegate.name).some(isOutside)) return undefined;
  return listenersOf(delegate).find(({ fn }) => isOutside(fn));
}
