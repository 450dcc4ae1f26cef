import { applyOperators, type IniEntry, isTrue, parseIni, structFields } from "../../facts/settings/ini.ts";
import type { SourceFile } from "../../source/snapshot.ts";
import { memoize } from "../../support/memoize.ts";
import type { Place } from "../../support/place.ts";
import { CONSOLE_VARIABLE_SECTIONS, NETWORK_SWITCHES, type NetworkSwitch } from "../../unreal/config.ts";
import { gameOf, type Located, type SettingValue } from "./layout.ts";

export interface Redirect extends Place {
  /** `Class`, `Struct`, `Enum`, `Function`, `Property`, `Package` or `Object`. */
  readonly kind: string;
  /** As written: `/Script/Game.Door.bOpen`, or a short name. */
  readonly oldName: string;
  readonly newName: string;
  readonly matchesSubstring: boolean;
}

type PlacedEntry = IniEntry & Place;

const entriesOf = memoize(({ path, text }: SourceFile): PlacedEntry[] =>
  parseIni(text).map((entry) => ({ ...entry, path })),
);

/** The values of a key in the game's own `Config/Default<category>.ini`: one, or an array's. Case does not matter. */
export function iniValues(at: Located, category: string, section: string, key: string): SettingValue<string>[] {
  const { folder, files } = gameOf(at);
  const entries = files
    .filter(({ path }) => isSame(path, `${folder}Config/Default${category}.ini`))
    .flatMap(entriesOf)
    .filter((entry) => isSame(entry.key, key) && isSame(entry.section, section));
  return applyOperators(entries).map(({ value, path, line }) => ({ value, path, line }));
}

/** `undefined` when the config leaves it at the engine's default. */
export function networkSwitch(at: Located, name: NetworkSwitch): SettingValue<boolean> | undefined {
  const settings = CONSOLE_VARIABLE_SECTIONS.flatMap((section) =>
    iniValues(at, "Engine", section, NETWORK_SWITCHES[name]),
  );
  const setting = settings.at(-1);
  return setting && { ...setting, value: isTrue(setting.value) };
}

/** Those of the game and of its plugins, with the older `ActiveClassRedirects` and `ActiveGameNameRedirects`. */
export function redirectsOf(at: Located): Redirect[] {
  return gameOf(at).files.flatMap(redirectsIn);
}

const redirectsIn = memoize((file: SourceFile): Redirect[] => {
  if (!/\.ini$/i.test(file.path)) return [];
  return entriesOf(file).flatMap(({ section, operator, key, value, path, line }) => {
    const pattern = isSame(section, "CoreRedirects") ? /^(\w+)Redirects$/ : /^Active(Class|Struct|GameName)Redirects$/;
    const kind = pattern.exec(key)?.[1]?.replace("GameName", "Package");
    if (!kind || operator === "-") return [];
    const fields = structFields(value);
    const [oldName, newName] = ["old", "new"].map((side) =>
      ["name", "classname", "structname", "gamename"].map((field) => fields.get(side + field)).find(Boolean),
    );
    const matchesSubstring = isTrue(fields.get("matchsubstring") ?? "");
    return oldName && newName ? [{ kind, oldName, newName, matchesSubstring, path, line }] : [];
  });
});

function isSame(left: string, right: string): boolean {
  return left.length === right.length && left.toLowerCase() === right.toLowerCase();
}
