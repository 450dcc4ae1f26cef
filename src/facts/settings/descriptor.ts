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

const ENTRY = /\{[^{}]*\}/g;
const NAME = /"Name"\s*:\s*"([^"]+)"/i;
const EDITOR_TYPE = /"Type"\s*:\s*"(?:Editor\w*|UncookedOnly|Developer)"/i;
const EDITOR_TARGET_ALONE = /"(?:TargetAllowList|WhitelistTargets)"\s*:\s*\[\s*"Editor"\s*,?\s*\]/i;

/** The modules and plugins that a .uproject or .uplugin builds for the editor alone. */
export function editorOnlyNames(text: string): string[] {
  const entries = (text.match(ENTRY) ?? []).filter(
    (entry) => EDITOR_TYPE.test(entry) || EDITOR_TARGET_ALONE.test(entry),
  );
  return entries.flatMap((entry) => NAME.exec(entry)?.[1] ?? []);
}
