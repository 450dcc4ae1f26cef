import { type Cursor, damaged } from "./cursor.ts";
import type { Package } from "./package.ts";

interface Tag {
  readonly type: string;
  /** A bool's value, which is in the tag itself. */
  readonly isTrue: boolean;
  readonly value: Cursor;
}

/** From Unreal 5.4, a tag spells out its whole type. */
const COMPLETE_TYPE_NAMES = 1012;
const TAG_EXTENSIONS = 1011;

/** The tagged properties of an object or a struct. A value is decoded when asked for; an absent one is the default. */
export class Properties {
  private readonly tags = new Map<string, Tag>();

  /** Leaves `cursor` after the last tag. */
  constructor(
    private readonly pack: Package,
    cursor: Cursor,
  ) {
    for (let name = pack.readName(cursor); name !== "None"; name = pack.readName(cursor)) {
      this.tags.set(name, readTag(pack, cursor));
    }
  }

  /** An object's own begin with a control byte, which a struct's lack. */
  static ofObject(pack: Package, cursor: Cursor): Properties {
    if (pack.versions.ue5 >= TAG_EXTENSIONS && cursor.byte() & 0x02) cursor.skip(1);
    return new Properties(pack, cursor);
  }

  raw(name: string): Cursor | undefined {
    return this.tags.get(name)?.value.copy();
  }

  bool(name: string): boolean | undefined {
    return this.tags.get(name)?.isTrue;
  }

  /** Also a reference, or the low half of 64 flags. */
  int(name: string): number | undefined {
    return this.raw(name)?.int();
  }

  /** A name, a string, or an enum's value without its type. Nothing for `None`. */
  text(name: string): string | undefined {
    const tag = this.tags.get(name);
    if (!tag) return undefined;
    const value = tag.value.copy();
    if (tag.type === "StrProperty") return value.string() || undefined;
    if (value.end - value.offset === 1) return String(value.byte());
    const text = this.pack.readName(value);
    if (text === "None") return undefined;
    return tag.type === "NameProperty" ? text : text.split("::").at(-1);
  }

  scalar(name: string): boolean | number | string | undefined {
    const tag = this.tags.get(name);
    if (tag?.type === "BoolProperty") return tag.isTrue;
    if (tag?.type !== "FloatProperty") return this.text(name);
    const value = Number(tag.value.copy().float().toPrecision(7));
    return Number.isFinite(value) ? value : String(value);
  }

  struct(name: string): Properties | undefined {
    const cursor = this.raw(name);
    return cursor && new Properties(this.pack, cursor);
  }

  structs(name: string): Properties[] {
    const cursor = this.raw(name);
    if (!cursor) return [];
    const count = cursor.int();
    const { ue4, ue5 } = this.pack.versions;
    const hasInnerTag = ue4 >= 500 && ue5 < COMPLETE_TYPE_NAMES;
    if (hasInnerTag) this.pack.readName(cursor);
    const items = hasInnerTag ? readTag(this.pack, cursor).value : cursor;
    return items.list(() => new Properties(this.pack, items), count);
  }
}

function readTag(pack: Package, cursor: Cursor): Tag {
  return pack.versions.ue5 >= COMPLETE_TYPE_NAMES ? readCompleteTag(pack, cursor) : readOlderTag(pack, cursor);
}

function readCompleteTag(pack: Package, cursor: Cursor): Tag {
  const type = pack.readName(cursor);
  // The type's parameters are a tree, in which each name is followed by the count of its children.
  for (let pending = cursor.int(); pending !== 0; pending += cursor.int() - 1) {
    if (pending < 0) throw damaged("a property has no type");
    pack.readName(cursor);
  }
  const size = cursor.int();
  const flags = cursor.byte();
  cursor.skip((flags & 0x01 ? 4 : 0) + (flags & 0x02 ? 16 : 0)); // An array index, and a GUID.
  if (flags & 0x04) skipExtension(cursor);
  return { type, isTrue: (flags & 0x10) !== 0, value: cursor.take(size) };
}

function readOlderTag(pack: Package, cursor: Cursor): Tag {
  const { ue4, ue5 } = pack.versions;
  const type = pack.readName(cursor);
  const size = cursor.int();
  cursor.skip(4); // An array index.
  const isTrue = type === "BoolProperty" && cursor.byte() !== 0;
  cursor.skip(sizeOfTypeParameters(type, ue4));
  if (ue4 >= 503 && cursor.byte() !== 0) cursor.skip(16);
  if (ue5 >= TAG_EXTENSIONS) skipExtension(cursor);
  return { type, isTrue, value: cursor.take(size) };
}

function sizeOfTypeParameters(type: string, ue4: number): number {
  switch (type) {
    case "StructProperty":
      return ue4 >= 441 ? 24 : 8;
    case "ByteProperty":
    case "EnumProperty":
    case "ArrayProperty":
    case "OptionalProperty":
      return 8;
    case "SetProperty":
      return ue4 >= 509 ? 8 : 0;
    case "MapProperty":
      return ue4 >= 509 ? 16 : 0;
    default:
      return 0;
  }
}

function skipExtension(cursor: Cursor): void {
  if (cursor.byte() & 0x02) cursor.skip(5);
}
