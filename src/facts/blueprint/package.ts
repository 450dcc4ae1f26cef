import { Cursor, damaged } from "./cursor.ts";
import { readSummary, type Versions } from "./summary.ts";

/** An object of this package or another: export `n - 1` when positive, import `-n - 1` when negative, or none. */
export type Reference = number;

interface Named {
  readonly name: string;
  readonly outer: Reference;
}

export interface Export extends Named {
  readonly reference: Reference;
  readonly type: Reference;
  readonly parent: Reference;
  readonly offset: number;
  readonly size: number;
}

/** The engine's `NAME_SIZE`. */
const MAX_NAME_LENGTH = 1024;
const MAX_OUTERS = 32;

/** The tables at the head of a `.uasset`, through which all else in it is found. */
export class Package {
  readonly versions: Versions;
  readonly exports: readonly Export[];
  private readonly names: readonly string[];
  private readonly imports: readonly Named[];

  constructor(private readonly bytes: Buffer) {
    const summary = readSummary(new Cursor(bytes));
    const table = <Item>(name: "names" | "imports" | "exports", read: (cursor: Cursor) => Item): Item[] => {
      const cursor = new Cursor(bytes, summary[name].offset);
      return cursor.list(() => read(cursor), summary[name].count);
    };
    this.versions = summary.versions;
    this.names = table("names", (cursor) => this.readNameEntry(cursor));
    this.imports = table("imports", (cursor) => this.readImport(cursor));
    this.exports = table("exports", (cursor) => this.readExport(cursor)).map((entry, index) => ({
      ...entry,
      reference: index + 1,
    }));
    // Exports never overlap, so reading each one once costs no more than the file is long.
    if (this.exports.reduce((sum, { size }) => sum + Math.abs(size), 0) > bytes.length) {
      throw damaged("its objects are longer than the file");
    }
  }

  readName(cursor: Cursor): string {
    const name = this.names[cursor.int()];
    const number = cursor.int();
    if (name === undefined) throw damaged("a name is not in its table");
    return number > 0 ? `${name}_${number - 1}` : name;
  }

  dataOf({ offset, size }: Export): Cursor {
    return new Cursor(this.bytes, offset, offset + size);
  }

  exportAt(reference: Reference | undefined): Export | undefined {
    return reference ? this.exports[reference - 1] : undefined;
  }

  nameOf(reference: Reference | undefined): string | undefined {
    return this.objectAt(reference)?.name;
  }

  /** Such as `/Script/Engine.Actor`. An object of this package has no folder before its name. */
  pathOf(reference: Reference | undefined): string | undefined {
    const names: string[] = [];
    for (let object = this.objectAt(reference); object; object = this.objectAt(object.outer)) {
      if (names.unshift(object.name) > MAX_OUTERS) throw damaged("an object is inside itself");
    }
    return names.length > 0 ? names.join(".") : undefined;
  }

  private objectAt(reference: Reference | undefined): Named | undefined {
    if (!reference) return undefined;
    const object = reference > 0 ? this.exports[reference - 1] : this.imports[-reference - 1];
    if (!object) throw damaged("an object is not in its table");
    return object;
  }

  private readNameEntry(cursor: Cursor): string {
    const name = cursor.string();
    if (name.length > MAX_NAME_LENGTH) throw damaged("a name is too long");
    if (this.versions.ue4 >= 504) cursor.skip(4); // Hashes.
    return name;
  }

  private readImport(cursor: Cursor): Named {
    cursor.skip(16); // Its class.
    const entry = { outer: cursor.int(), name: this.readName(cursor) };
    if (this.versions.ue4 >= 520) cursor.skip(8); // Its package.
    if (this.versions.ue5 >= 1003) cursor.bool();
    return entry;
  }

  private readExport(cursor: Cursor): Omit<Export, "reference"> {
    const { ue4, ue5 } = this.versions;
    const [type, parent] = [cursor.int(), cursor.int()];
    if (ue4 >= 508) cursor.skip(4); // Its template.
    const [outer, name] = [cursor.int(), this.readName(cursor)];
    cursor.skip(4); // Its flags.
    const [size, offset] = ue4 >= 511 ? [cursor.long(), cursor.long()] : [cursor.int(), cursor.int()];
    const flags = [ue5 >= 1006, ue4 >= 365, ue4 >= 485, ue5 >= 1003].filter(Boolean).length;
    // Flags and a GUID, then its dependencies and the span of its tagged properties.
    cursor.skip(16 + 4 * flags + (ue5 < 1005 ? 16 : 0) + (ue4 >= 507 ? 20 : 0) + (ue5 >= 1010 ? 16 : 0));
    return { type, parent, outer, name, size, offset };
  }
}
