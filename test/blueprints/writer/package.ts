import { CUSTOM_VERSIONS } from "../../../src/facts/blueprint/summary.ts";

/** The version numbers that each engine saves with. */
export const ENGINES = {
  "4.27": { legacy: -7, ue5: 0, custom: { release: 43 } },
  "5.0": { legacy: -8, ue5: 1004, custom: { release: 44, main5: 59, release5: 36 } },
  "5.4": { legacy: -8, ue5: 1012, custom: { release: 44, main5: 118, release5: 54 } },
  "5.7": { legacy: -9, ue5: 1018, custom: { release: 44, main5: 121, release5: 61 } },
};
export type Engine = keyof typeof ENGINES;

export type Bytes = Buffer | false | readonly Bytes[];

export const join = (...parts: Bytes[]): Buffer =>
  Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : join(...(part || [])))));
export const zeros = (size: number): Buffer => Buffer.alloc(size);
export const byte = (value: number): Buffer => Buffer.of(value);
export const int = (...values: number[]): Buffer => Buffer.from(Int32Array.from(values).buffer);
export const list = (items: readonly Bytes[]): Bytes => [int(items.length), items];

export function string(text: string): Bytes {
  if (text === "") return int(0);
  const isWide = Buffer.byteLength(text) > text.length;
  return [int((text.length + 1) * (isWide ? -1 : 1)), Buffer.from(`${text}\0`, isWide ? "utf16le" : "latin1")];
}

/** A tagged property. `type` is its type and then that type's parameters, as in `["ArrayProperty", "StructProperty"]`. */
export interface Tag {
  readonly type: readonly [string, ...string[]];
  readonly value?: Bytes;
  readonly isTrue?: boolean;
}

export type Tags = Record<string, Tag | undefined>;

interface Export {
  readonly head: Buffer;
  data: Buffer;
}

/** Lays out a `.uasset`: the summary as far as its tables, the tables, and each object's data. */
export class PackageWriter {
  readonly ue5: number;
  private readonly names = new Map<string, number>();
  private readonly imports = new Map<string, { readonly reference: number; readonly entry: Bytes }>();
  private readonly exports: Export[] = [];

  constructor(private readonly engine: Engine) {
    this.ue5 = ENGINES[engine].ue5;
  }

  /** The engine stores `Door_2` as `Door` and the number 3. */
  name(text: string): Buffer {
    const [, stem = text, number] = /^(.+)_(0|[1-9]\d{0,5})$/.exec(text) ?? [];
    if (!this.names.has(stem)) this.names.set(stem, this.names.size);
    return int(this.names.get(stem) ?? 0, number === undefined ? 0 : Number(number) + 1);
  }

  import(path: string | undefined): number {
    if (path === undefined) return 0;
    if (!this.imports.has(path)) {
      const dot = path.lastIndexOf(".");
      const outer = dot < 0 ? 0 : this.import(path.slice(0, dot));
      const type = [this.name("/Script/CoreUObject"), this.name(dot < 0 ? "Package" : "Class")];
      const entry = [type, int(outer), this.name(path.slice(dot + 1)), this.name("None"), this.ue5 >= 1003 && int(0)];
      this.imports.set(path, { reference: -this.imports.size - 1, entry });
    }
    return this.imports.get(path)?.reference ?? 0;
  }

  export(name: string, type: number, outer = 0, parent = 0): number {
    this.exports.push({ head: join(int(type, parent, 0, outer), this.name(name), int(0)), data: zeros(0) });
    this.fill(this.exports.length, {});
    return this.exports.length;
  }

  fill(reference: number, tags: Tags, rest: Bytes = false): void {
    const data = join(this.ue5 >= 1011 && byte(0), this.tags(tags), int(0), rest);
    Object.assign(this.exports[reference - 1] ?? {}, { data });
  }

  tags(tags: Tags): Bytes {
    return [Object.entries(tags).map(([name, tag]) => tag !== undefined && this.tag(name, tag)), this.name("None")];
  }

  tag(name: string, { type, value = false, isTrue }: Tag): Bytes {
    const body = join(value);
    if (this.ue5 >= 1012) {
      const tree = type.map((word, index) => [this.name(word), int(index < type.length - 1 ? 1 : 0)]);
      return [this.name(name), tree, int(body.length), byte(isTrue ? 0x10 : 0), body];
    }
    const [kind, parameter] = type;
    const detail = [
      kind === "BoolProperty" && byte(isTrue ? 1 : 0),
      parameter !== undefined && this.name(parameter),
      kind === "StructProperty" && zeros(16),
    ];
    return [this.name(name), this.name(kind), int(body.length, 0), detail, byte(0), body];
  }

  finish(flags = 0): Buffer {
    const { ue5 } = this;
    const names = join([...this.names.keys()].map((name) => [string(name), int(0)]));
    const imports = join([...this.imports.values()].map(({ entry }) => entry));
    const tail = zeros(12 + (ue5 < 1005 ? 16 : 0) + (ue5 >= 1006 ? 4 : 0) + 12 + (ue5 >= 1003 ? 4 : 0) + 20);
    const row = ({ head, data }: Export, offset: number): Buffer =>
      join(head, int(data.length, 0, offset, 0), tail, ue5 >= 1010 && zeros(16));

    const namesAt = this.summary(flags, 0, 0, 0).length;
    const exportsAt = namesAt + names.length + imports.length;
    let offset = exportsAt + join(this.exports.map((entry) => row(entry, 0))).length;
    const rows = this.exports.map((entry) => {
      offset += entry.data.length;
      return row(entry, offset - entry.data.length);
    });
    const summary = this.summary(flags, namesAt, namesAt + names.length, exportsAt);
    return join(
      summary,
      names,
      imports,
      rows,
      this.exports.map(({ data }) => data),
    );
  }

  private summary(flags: number, namesAt: number, importsAt: number, exportsAt: number): Buffer {
    const { legacy, ue5, custom } = ENGINES[this.engine];
    const versions = Object.entries({ blueprints: 10, framework: 37, editor: 40, ...custom }).map(([name, version]) => {
      const words = CUSTOM_VERSIONS[name as keyof typeof CUSTOM_VERSIONS].split(" ");
      return int(...words.map((word) => Number.parseInt(word, 16)), version);
    });
    return join(
      [int(0x9e2a83c1, legacy, 864, 522), legacy <= -8 && int(ue5), int(0)],
      [ue5 >= 1016 && zeros(24), list(versions), ue5 < 1016 && int(0)],
      [string("None"), int(flags), int(this.names.size, namesAt), ue5 >= 1008 && zeros(8), string("0"), zeros(8)],
      int(this.exports.length, exportsAt, this.imports.size, importsAt),
    );
  }
}
