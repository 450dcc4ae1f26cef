import { Project } from "../../src/model/symbols/project.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import type { Snapshot, SourceFile } from "../../src/source/snapshot.ts";

/** Copies of a project under `CopyN/`, with every name that it declares made distinct. Overrides keep the engine's names. */
export function renamedCopies(snapshot: Snapshot, count: number): SourceFile[] {
  const declared = declaredNames(new Project(snapshot, DEFAULT_CONFIG));
  return Array.from({ length: count }, (_, index) => `Copy${index + 1}`).flatMap((copy) =>
    snapshot.files.map(({ path, id, text }) => ({
      path: `${copy}/${path}`,
      id: `${copy} ${id}`,
      text: text.replace(
        /\b(Execute_)?(\w+?)(_Implementation|_Validate)?\b/g,
        (word, prefix = "", name, suffix = "") => (declared.has(name) ? `${prefix}${name}${copy}${suffix}` : word),
      ),
    })),
  );
}

function declaredNames({ files }: Project): Set<string> {
  const classes = files.flatMap((file) => file.classes);
  const methods = classes
    .flatMap((info) => info.methods)
    .filter(({ isOverride, name }) => !isOverride && !/^(?:operator|~)/.test(name));
  const free = files.flatMap((file) => file.functions.filter(({ owner }) => !owner));
  const data = [...classes.flatMap((info) => info.properties), ...files.flatMap((file) => file.globals())];
  const macros = files
    .flatMap(({ cpp }) => cpp.directives)
    .flatMap(({ name, argument }) => (name === "define" ? (/^\w+/.exec(argument)?.[0] ?? []) : []));
  return new Set([...[...classes, ...methods, ...free, ...data].map(({ name }) => name), ...macros]);
}
