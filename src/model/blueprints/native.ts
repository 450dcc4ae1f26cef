import { engineAncestry, isEngineClass } from "../../unreal/classes.ts";
import { redirectsOf } from "../settings/config.ts";
import { type Located, moduleOf } from "../settings/layout.ts";
import type { ClassInfo } from "../symbols/class-info.ts";

export interface NativeClass {
  /** With its prefix, where that can be told. */
  readonly name: string;
  readonly ancestry: readonly string[];
  /** Absent for a class of the engine, or of a plugin that is not in the repository. */
  readonly info?: ClassInfo;
}

const SCRIPT = "/Script/";
/** An asset names a class without the letter that C++ puts before it. */
const PREFIXES = ["U", "A"];

/** The C++ class at a path such as `/Script/Engine.Actor`. Nothing for a Blueprint's class. */
export function nativeClassOf(classPath: string | undefined, from: Located): NativeClass | undefined {
  if (!classPath?.startsWith(SCRIPT)) return undefined;
  const [module, bare = ""] = redirected(classPath, from).slice(SCRIPT.length).split(".");
  const names = PREFIXES.map((prefix) => prefix + bare);
  const ofEngine = names.find(isEngineClass);
  if (ofEngine && module === "Engine") return { name: ofEngine, ancestry: engineAncestry(ofEngine) };

  const declared = /^\w+$/.test(bare) ? names.flatMap((name) => from.project.classesNamed(name)) : [];
  const info = declared.find((candidate) => moduleOf(candidate)?.name === module) ?? declared[0];
  if (info) return { name: info.name, ancestry: info.ancestry, info };
  // A name tells its prefix only if it ends like a kind of class, as `...Component` and `...Character` do.
  const name = ofEngine ?? names.find((guess) => engineAncestry(guess).length > (guess.startsWith("U") ? 2 : 3));
  return name ? { name, ancestry: engineAncestry(name) } : { name: bare, ancestry: [] };
}

/** An asset keeps a class's old name until it is saved again, and `[CoreRedirects]` gives the new one. */
function redirected(classPath: string, from: Located): string {
  const redirects = redirectsOf(from);
  const met = new Set([classPath]);
  for (const path of met) {
    const [module = "", name = ""] = path.split(".");
    const renamed = redirects.find(({ kind, oldName }) => kind === "Class" && [path, name].includes(oldName))?.newName;
    const moved = redirects.find(({ kind, oldName }) => kind === "Package" && oldName === module)?.newName;
    if (renamed) met.add(renamed.startsWith(SCRIPT) ? renamed : `${module}.${renamed}`);
    else if (moved?.startsWith(SCRIPT)) met.add(`${moved}.${name}`);
  }
  return [...met].at(-1) ?? classPath;
}
