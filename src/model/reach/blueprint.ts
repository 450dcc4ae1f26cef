import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc } from "../symbols/rpc.ts";

const GIVEN_BY_ASSETS = ["EditAnywhere", "EditDefaultsOnly", "EditInstanceOnly", "Config", "GlobalConfig"];

/** What the C++ leaves open to Blueprints. */
export const couldBlueprint = {
  call: (target: FunctionInfo | Rpc): boolean => target.hasSpecifier("BlueprintCallable", "BlueprintPure"),

  read: (property: Property): boolean =>
    property.hasSpecifier("BlueprintReadOnly", "BlueprintReadWrite", "BlueprintGetter"),

  /** During play. */
  write: (property: Property): boolean => property.hasSpecifier("BlueprintReadWrite", "BlueprintSetter"),

  listen: (delegate: Property): boolean => delegate.hasSpecifier("BlueprintAssignable"),

  broadcast: (delegate: Property): boolean => delegate.hasSpecifier("BlueprintCallable"),

  /** `ExposeOnSpawn` is there for Blueprint's spawn node, which also has a pin for the owner. */
  spawn: ({ file, declaration: { start, end } }: ClassInfo): boolean =>
    file.cpp.code.slice(start, end).includes("ExposeOnSpawn"),

  /** A component, to any actor. */
  add: ({ declaration: { annotation } }: ClassInfo): boolean =>
    (annotation?.specifiers.get("meta") ?? "").includes("BlueprintSpawnableComponent") ||
    (annotation?.specifiers.has("Blueprintable") ?? false),
} as const;

/** Whether an asset, a Blueprint or a config file can give the member a value. */
export function isSetOutsideCpp(property: Property): boolean {
  return property.hasSpecifier(...GIVEN_BY_ASSETS) || couldBlueprint.write(property);
}
