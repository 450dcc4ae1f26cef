import { AssetError, type Cursor } from "./cursor.ts";

/** The engine's custom versions that bear on a Blueprint's layout, by GUID. */
export const CUSTOM_VERSIONS = {
  blueprints: "B0D832E4 1F894F0D ACCF7EB7 36FD4AA2",
  framework: "CFFC743F 43B04480 939114DF 171D2073",
  release: "9C54D522 A8264FBE 94210746 61B482D0",
  editor: "E4B068ED F49442E9 A231DA0B 2E46BB41",
  main5: "697DD581 E64F41AB AA4A51EC BEB7B628",
  release5: "D89B5E42 24BD4D46 8412ACA8 DF641779",
  fortnite: "601D1886 AC644F84 AA16D3DE 0DEAC7D6",
} as const;

/** The layout follows these numbers, and not the engine's stamp, which many assets lack. An absent one is -1. */
export type Versions = Readonly<Record<"ue4" | "ue5" | keyof typeof CUSTOM_VERSIONS, number>>;

interface Table {
  readonly count: number;
  readonly offset: number;
}

export interface Summary {
  readonly versions: Versions;
  readonly names: Table;
  readonly exports: Table;
  readonly imports: Table;
}

const MAGIC = 0x9e2a83c1 | 0;
/** What Unreal 5.7 writes. */
const NEWEST = { legacy: -9, ue4: 522, ue5: 1018 };
const EDITOR_DATA_STRIPPED = 0x80000000;

export function readSummary(cursor: Cursor): Summary {
  if (cursor.end < 4 || cursor.int() !== MAGIC) throw new AssetError("it is not an Unreal asset");
  const legacy = cursor.int();
  if (legacy < NEWEST.legacy) throw tooNew();
  if (legacy > -2) throw new AssetError("it is older than Unreal 4");
  if (legacy !== -4) cursor.skip(4);
  const ue4 = cursor.int();
  const ue5 = legacy <= -8 ? cursor.int() : 0;
  if (ue4 > NEWEST.ue4 || ue5 > NEWEST.ue5) throw tooNew();
  if (ue4 === 0) throw cooked();
  cursor.skip(ue5 >= 1016 ? 28 : 4); // The licensee's version; then a hash and the header's size.
  const versions = { ue4, ue5, ...readCustomVersions(cursor, legacy) };
  if (ue5 < 1016) cursor.skip(4); // The header's size.
  cursor.string(); // The package's name.
  if (cursor.int() & EDITOR_DATA_STRIPPED) throw cooked();

  const table = (): Table => ({ count: cursor.int(), offset: cursor.int() });
  const names = table();
  if (ue5 >= 1008) table(); // Soft paths.
  if (ue4 >= 516) cursor.string(); // The localisation id.
  if (ue4 >= 459) table(); // Texts.
  return { versions, names, exports: table(), imports: table() };
}

function readCustomVersions(cursor: Cursor, legacy: number): Omit<Versions, "ue4" | "ue5"> {
  const found = new Map(
    cursor.list((): [string, number] => {
      const key = legacy === -2 ? String(cursor.int()) : cursor.guid();
      const version = cursor.int();
      if (legacy <= -3 && legacy >= -5) cursor.string();
      return [key, version];
    }),
  );
  const of = (name: keyof typeof CUSTOM_VERSIONS): number =>
    found.get(Buffer.from(CUSTOM_VERSIONS[name].replaceAll(" ", ""), "hex").swap32().toString("hex")) ?? -1;
  return {
    blueprints: of("blueprints"),
    framework: of("framework"),
    release: of("release"),
    editor: of("editor"),
    main5: of("main5"),
    release5: of("release5"),
    fortnite: of("fortnite"),
  };
}

function tooNew(): AssetError {
  return new AssetError("it was saved by an engine newer than Unreal 5.7");
}

function cooked(): AssetError {
  return new AssetError("it is cooked, and so has no graph");
}
