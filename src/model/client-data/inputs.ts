import { parseTypeName, type TypeName } from "../../facts/cpp/type-name.ts";
import { type DataKind, dataKindOf, ENGINE_FIELD_TYPES } from "../../unreal/client-data.ts";
import { AMOUNT_NAME, DAMAGE_MODIFIERS } from "../../unreal/damage.ts";
import { isSentField } from "../state/sent-fields.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { ProjectFile } from "../symbols/project-file.ts";
import type { Property } from "../symbols/property.ts";

/** Something that a client chose: an argument, or a field or element of one. */
export interface Input {
  /** The position of the argument. */
  readonly index: number;
  /** The argument's position, then each field; a part's key starts with that of the whole. */
  readonly key: string;
  /** As a reader would write it: `Order.Count`. */
  readonly name: string;
  readonly type: TypeName | undefined;
  readonly kind: DataKind;
  /** Where its type is looked up from. */
  readonly file: ProjectFile;
}

const MAX_NESTING = 4;

export function argumentInput(file: ProjectFile, index: number, name: string, type: TypeName): Input {
  return { index, key: `${index}/`, name, type, kind: kindOf(file, type, name), file };
}

export function fieldOf(whole: Input, field: string): Input {
  if (whole.kind === "direction" && !hasFreeLength(whole)) return whole;
  const { file, key } = whole;
  const declared = whole.type && file.project.classNamed(whole.type.name, file)?.findProperty(field)?.type;
  const known = ENGINE_FIELD_TYPES.get(field);
  const type = declared ?? (known === undefined ? undefined : parseTypeName(known));
  const kind = whole.kind === "direction" ? "direction" : kindOf(file, type, field);
  const name = /^(?:Get|Fetch)[A-Z]|^[XYZ]$/.test(field) ? whole.name : `${whole.name}.${field}`;
  return { ...whole, key: `${key}${field}/`, name, type, kind };
}

export function mayHaveField({ kind, type, file, key }: Input, field: string): boolean {
  if (key.split("/").length > MAX_NESTING + 3) return false;
  if (kind === "position" || kind === "direction")
    return ENGINE_FIELD_TYPES.has(field) || /^(?:Yaw|Pitch|Roll|W)$/.test(field);
  if (kind !== "record") return kind === "hit" || kind === "target-data";
  const info = type && file.project.classNamed(type.name, file);
  return !info || info.findProperty(field) !== undefined || info.declaration.bases.length > 0;
}

/** A struct that the header tool does not know was never on the wire, and a serialiser may send anything. */
function mayBeSent(struct: ClassInfo, field: Property): boolean {
  if (field.declaration.isStatic) return false;
  return !struct.declaration.annotation || struct.declarerOf("NetSerialize") !== undefined || isSentField(field);
}

/** The struct has the field, but arrives with it at its default. */
export function isLeftBehind({ kind, type, file }: Input, name: string): boolean {
  const struct = kind === "record" && type ? file.project.classNamed(type.name, file) : undefined;
  const field = struct?.findProperty(name);
  return struct !== undefined && field !== undefined && !mayBeSent(struct, field);
}

export function elementOf(list: Input): Input {
  if (list.kind !== "list") return list;
  const type = list.type?.arguments[0];
  return { ...list, key: `${list.key}[]/`, type, kind: kindOf(list.file, type, list.name) };
}

export function isPartOf(part: Input, whole: Input): boolean {
  return part.key.startsWith(whole.key);
}

/** The plain values inside a list or one of the repository's structs; anything else is its own only leaf. */
export function leavesOf(input: Input, depth = 0): Input[] {
  if (depth >= MAX_NESTING) return [input];
  if (input.kind === "list") return leavesOf(elementOf(input), depth + 1);
  const { file, type, kind } = input;
  const info = kind === "record" && type ? file.project.classNamed(type.name, file) : undefined;
  const fields = (info?.lineage ?? [])
    .flatMap(({ properties }) => properties)
    .filter((field) => info && mayBeSent(info, field));
  return !info?.lineage.some(({ properties }) => properties.length > 0)
    ? [input]
    : fields.flatMap(({ name }) => leavesOf(fieldOf(input, name), depth + 1));
}

/** A client may send any value of it. */
export function isHarmless({ kind }: Input): boolean {
  return kind === "choice" || kind === "direction";
}

/** A plain vector that is named as a direction, but arrives with any length. */
export function hasFreeLength({ kind, type }: Input): boolean {
  return kind === "direction" && dataKindOf(type, "") === "position";
}

export function isReference({ kind }: Input): boolean {
  return kind === "object" || kind === "asset";
}

/** An actor or a component, which has an owner and a place. Any other object may have neither. */
export function isInWorld({ kind, type, file }: Input): boolean {
  const info = kind === "object" && type?.name.startsWith("U") ? file.project.classNamed(type.name, file) : undefined;
  return kind === "object" && (!info || info.ancestry.some((name) => name.endsWith("Component")));
}

/** How it would scale damage, going by its name. */
export function damageModifierOf({ name, key, kind }: Input): "bone" | "surface" | "distance" | undefined {
  if (kind === "number" && AMOUNT_NAME.test(name)) return undefined;
  return DAMAGE_MODIFIERS.find(([pattern]) => pattern.test(name) || pattern.test(key))?.[1];
}

function kindOf(file: ProjectFile, type: TypeName | undefined, name: string): DataKind {
  const kind = dataKindOf(type, name);
  if (kind !== "record" || !type || /^[FT][A-Z]/.test(type.name)) return kind;
  const declaresEnum = new RegExp(`\\benum\\s+(?:class\\s+)?${type.name.replace(/\W/g, "")}\\b`);
  return file.project.filesMentioning(type.name).some(({ source }) => declaresEnum.test(source.text)) ? "choice" : kind;
}
