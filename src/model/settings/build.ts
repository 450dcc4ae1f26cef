import { type BuildDefinition, parseBuildScript } from "../../facts/settings/build-script.ts";
import type { SourceFile } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { Project } from "../symbols/project.ts";
import { gameOf, type Located, type SettingValue } from "./layout.ts";

/** A Target.cs. */
export interface Target {
  /** `Game`, `Client`, `Server`, `Editor` or `Program`. */
  readonly type: string;
  readonly path: string;
  /** What it assigns outside any `if`, by name: `bWithPushModel` to `true`. */
  readonly options: ReadonlyMap<string, SettingValue<string>>;
}

export interface ScriptDefinition extends BuildDefinition {
  readonly path: string;
}

const scriptOf = memoize(({ text }: SourceFile) => parseBuildScript(text));

export function targetsOf(at: Located): Target[] {
  return gameOf(at).files.flatMap((file) => targetIn(file) ?? []);
}

const targetIn = memoize((file: SourceFile): Target | undefined => {
  const { path } = file;
  if (!/\.target\.cs$/i.test(path)) return undefined;
  const assignments = scriptOf(file).assignments.filter(({ conditions }) => conditions.length === 0);
  const options = new Map(assignments.map(({ name, value, line }) => [name, { value, path, line }]));
  // A target that derives from another often leaves the type to its name.
  const type = options.get("Type")?.value ?? /(Editor|Server|Client)[^/]*$/.exec(path)?.[1] ?? "Game";
  return { type, path, options };
});

/** Each definition of a macro in a Build.cs or Target.cs. With `at`, only those of its game. */
export function scriptDefinitions(project: Project, name: string, at?: Located): readonly ScriptDefinition[] {
  const all = definitionsByName(project).get(name) ?? [];
  return at ? all.filter(({ path }) => gameOf({ project, path }) === gameOf(at)) : all;
}

const definitionsByName = memoize((project: Project) => {
  const scripts = project.snapshot.settings.filter(
    ({ path, text }) => /\.cs$/i.test(path) && text.includes("Definitions"),
  );
  const definitions = scripts.flatMap((file) => {
    const implied = targetIn(file)?.type === "Editor" ? ["WITH_EDITOR"] : [];
    return scriptOf(file).definitions.map(
      (definition): ScriptDefinition => ({
        ...definition,
        path: file.path,
        conditions: [...implied, ...definition.conditions],
      }),
    );
  });
  return groupBy(definitions, ({ name }) => name);
});
