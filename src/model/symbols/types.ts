import type { Call, Expression, Variable } from "../../facts/cpp/syntax.ts";
import { parseTypeName, type TypeName } from "../../facts/cpp/type-name.ts";
import { memoizePair } from "../../support/memoize.ts";
import { ACTOR_ITERATOR, CONTAINER, ELEMENT_ACCESSOR, ENGINE_MEMBER_TYPES, UNWRAPPER } from "../../unreal/members.ts";
import type { ClassInfo } from "./class-info.ts";
import type { FunctionInfo } from "./function-info.ts";
import { outsideAncestry } from "./outside-ancestry.ts";
import type { Property } from "./property.ts";

/** The static type of an expression in `fn`, where declarations in the repository or known engine members give it. */
export const typeOf: (fn: FunctionInfo, expression: Expression) => TypeName | undefined = memoizePair(deduce);

/** The repository's class of an expression's value. */
export function classOf(fn: FunctionInfo, expression: Expression): ClassInfo | undefined {
  const type = typeOf(fn, expression);
  return type && fn.project.classNamed(type.name, fn.file);
}

/** A type's name and those of its bases, whether it is the repository's or the engine's. */
export function ancestryOf(fn: FunctionInfo, type: TypeName | undefined): readonly string[] {
  if (!type) return [];
  return fn.project.classNamed(type.name, fn.file)?.ancestry ?? outsideAncestry(fn.project, type.name);
}

/** The data member that a name or member access refers to. */
export function propertyOf(fn: FunctionInfo, expression: Expression): Property | undefined {
  if (expression.kind === "member") return classOf(fn, expression.object)?.findProperty(expression.name);
  if (expression.kind !== "name" || expression.variable) return undefined;
  return classInScope(fn, expression.scope)?.findProperty(expression.name);
}

/** The class that `Super`, `ThisClass`, a class name or no qualifier at all means inside `fn`. */
export function classInScope(fn: FunctionInfo, scope: string): ClassInfo | undefined {
  if (scope === "" || scope === "ThisClass") return fn.owner;
  return scope === "Super" ? fn.owner?.parent : fn.project.classNamed(scope, fn.file);
}

function typeOfVariable(fn: FunctionInfo, { type, initialValue, elementOf }: Variable): TypeName | undefined {
  if (type.name !== "auto") return ACTOR_ITERATOR.test(type.name) ? pointerTo(type.arguments[0]) : type;
  if (!elementOf) return initialValue && typeOf(fn, initialValue);
  const container = typeOf(fn, elementOf);
  const isMap = container?.arguments.length === 2 && container.name.endsWith("Map");
  return isMap ? { ...container, name: "TPair" } : elementType(container);
}

function deduce(fn: FunctionInfo, expression: Expression): TypeName | undefined {
  switch (expression.kind) {
    case "this":
      return parseTypeName(`${fn.className}*`);
    case "name":
      if (expression.variable) return typeOfVariable(fn, expression.variable);
      return propertyOf(fn, expression)?.type ?? engineMemberType(expression.name);
    case "member": {
      const object = typeOf(fn, expression.object);
      if (object?.name === "TPair") return object.arguments[expression.name === "Key" ? 0 : 1];
      return propertyOf(fn, expression)?.type ?? engineMemberType(expression.name);
    }
    case "call":
      return returnType(fn, expression);
    case "index": {
      const container = typeOf(fn, expression.object);
      return elementType(container) ?? container;
    }
    case "unary":
      return expression.operator === "!" ? undefined : typeOf(fn, expression.operand);
    case "cast":
      return /^(?:Exact)?Cast/.test(expression.style) ? pointerTo(expression.type) : expression.type;
    case "composite":
      return (
        expression.type ??
        (expression.parts.length === 1 && expression.parts[0] ? typeOf(fn, expression.parts[0]) : undefined)
      );
    case "ternary":
      return typeOf(fn, expression.whenTrue) ?? typeOf(fn, expression.whenFalse);
    case "assignment":
      return typeOf(fn, expression.target);
    case "declaration":
      return typeOfVariable(fn, expression.variable);
    default:
      return undefined;
  }
}

function returnType(fn: FunctionInfo, call: Call): TypeName | undefined {
  const { name, receiver, typeArguments } = call;
  const [typeArgument] = typeArguments;
  // `SpawnActor<T>`, `FindComponentByClass<T>`, `GetPawn<T>`: nearly every template in gameplay code returns its argument.
  if (typeArgument)
    return /^T[A-Z]/.test(name) && !ACTOR_ITERATOR.test(name)
      ? parseTypeName(`${name}<${typeArgument.text}>`)
      : pointerTo(typeArgument);
  const object = receiver && typeOf(fn, receiver);
  if (object && CONTAINER.test(object.name)) {
    return ELEMENT_ACCESSOR.test(name) || /^(?:FindRef|Pop)$/.test(name) ? elementType(object) : undefined;
  }
  if (object && !call.isArrow && UNWRAPPER.test(name))
    return object.isPointer ? object : pointerTo(object.arguments[0]);
  if (object?.name === "TSubclassOf" && name === "GetDefaultObject") return pointerTo(object.arguments[0]);

  const target = receiver ? classOf(fn, receiver) : classInScope(fn, call.scope);
  const declared = target?.declarerOf(name)?.declarationsOf(name)[0]?.returnType;
  if (declared) return declared;
  if (!receiver && /^F[A-Z]/.test(name)) return parseTypeName(name);
  if (name === "MoveTemp" && call.arguments[0]) return typeOf(fn, call.arguments[0]);
  const local = receiver ? undefined : fn.file.functionsNamed(name).find(({ owner }) => !owner);
  return local?.definition.returnType ?? engineMemberType(name);
}

function elementType(container: TypeName | undefined): TypeName | undefined {
  if (!container || !CONTAINER.test(container.name)) return undefined;
  return container.arguments[container.name.endsWith("Map") ? 1 : 0];
}

function pointerTo(type: TypeName | undefined): TypeName | undefined {
  return type && (type.isPointer ? type : parseTypeName(`${type.text}*`));
}

function engineMemberType(name: string): TypeName | undefined {
  const written = ENGINE_MEMBER_TYPES.get(name);
  return written === undefined ? undefined : parseTypeName(written);
}
