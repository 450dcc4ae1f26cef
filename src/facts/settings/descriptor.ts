export interface DeclaredVersion {
  readonly major: number;
  readonly minor: number;
  readonly line: number;
}

/** A source build is named by a GUID or by its team's own label, which may still spell the version: `UE_5.4-Studio`. */
const VERSION = /"Engine(?:Association|Version)"\s*:\s*"(?:[^"\n]*?[^\d."\n])?([4-9])\.(\d{1,2})(?!\d)/i;

/** The engine that a .uproject or .uplugin names. It is searched for, as hand-edited files are often not strict JSON. */
export function declaredEngineVersion(text: string): DeclaredVersion | undefined {
  const match = VERSION.exec(text);
  if (!match) return undefined;
  return { major: Number(match[1]), minor: Number(match[2]), line: text.slice(0, match.index).split("\n").length };
}
