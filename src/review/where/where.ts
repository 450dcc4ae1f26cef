import {
  type ClassInfo,
  callsOfNamed,
  type FunctionInfo,
  flowOf,
  Project,
  type ProjectFile,
} from "../../model/index.ts";
import type { Snapshot } from "../../source/snapshot.ts";
import { unique } from "../../support/collections.ts";
import { ReviewError } from "../../support/errors.ts";
import { closestName } from "../../support/nearest.ts";
import type { Place } from "../../support/place.ts";
import { code, list } from "../../support/prose.ts";
import { splitName } from "../../support/qualified-name.ts";
import type { Config } from "../config/config.ts";
import type { Answer } from "./answer.ts";
import { aboutCalls, aboutFunction, aboutLine } from "./code.ts";
import { aboutMember } from "./member.ts";

/** The editor shows a class without the letter that C++ puts before it. */
const CLASS_PREFIXES = ["", "A", "U", "F", "I"];

/** One answer for each thing that a name or a line can mean. When it means nothing, this throws a ReviewError. */
export function where(snapshot: Snapshot, config: Config, target: string | Place): Answer[] {
  const project = new Project(snapshot, config);
  return typeof target === "string"
    ? aboutName(project, target)
    : aboutPlace(fileNamed(project, target.path), target.line);
}

function aboutName(project: Project, written: string): Answer[] {
  const { scope, name } = splitName(written);
  const classes =
    scope === undefined ? project.filesMentioning(name).flatMap((file) => file.classes) : classesNamed(project, scope);
  const members = unique(classes.flatMap((info) => info.findProperty(name) ?? []));
  const bodies = [name, `${name}_Implementation`].flatMap((defined) => project.functionsNamed(defined));
  const meant = scope === undefined ? bodies.filter((fn) => !fn.isConstructor) : bodiesIn(scope, classes, bodies);
  const answers = [...members.map(aboutMember), ...meant.map(aboutFunction)];
  return answers.length > 0 ? answers : [aboutBodiless(project, scope === undefined ? undefined : classes[0], written)];
}

function classesNamed(project: Project, name: string): readonly ClassInfo[] {
  return CLASS_PREFIXES.map((prefix) => project.classesNamed(prefix + name)).find((found) => found.length > 0) ?? [];
}

/** Each class's own, or else those that it inherits. A scope that is no class is a namespace. */
function bodiesIn(scope: string, classes: readonly ClassInfo[], bodies: readonly FunctionInfo[]): FunctionInfo[] {
  if (classes.length === 0) return bodies.filter(({ className }) => className === scope);
  return classes.flatMap(({ lineage }) => {
    const nearest = lineage.find((base) => bodies.some(({ owner }) => owner === base));
    return bodies.filter(({ owner }) => nearest && owner === nearest);
  });
}

function aboutBodiless(project: Project, info: ClassInfo | undefined, written: string): Answer {
  const { scope, name } = splitName(written);
  const className = info?.name ?? scope;
  const declarer = info?.declarerOf(name);
  const declared = declarer && { path: declarer.path, line: declarer.declarationsOf(name)[0]?.line ?? declarer.line };
  const calls = project
    .functionsMentioning(name)
    .flatMap((fn) => callsOfNamed(fn, className ? `${className}::${name}` : name));
  const place = declared ?? calls[0];
  if (place)
    return aboutCalls(project, { class: className ?? "", symbol: name, path: place.path, line: place.line }, calls);

  if (scope === undefined && project.classesNamed(name).length > 0)
    throw new ReviewError(
      `${code(name)} is a class. Ask about one of its functions or members, as ${code(`${name}::Name`)}.`,
    );
  if (scope !== undefined && !info)
    throw new ReviewError(`There is no class ${code(scope)} in the code that was read.`);
  const names = (info?.lineage ?? [])
    .flatMap((base) => [...base.methods, ...base.properties])
    .map((member) => member.name);
  const closest = closestName(name, names);
  const hint = closest ? ` Did you mean ${code(`${className}::${closest}`)}?` : "";
  throw new ReviewError(`There is no function or member ${code(written)} in the code that was read.${hint}`);
}

/** By its path from the root, or by as much of the path's end as tells it from the others. */
function fileNamed(project: Project, path: string): ProjectFile {
  const exact = project.fileAt(path);
  const files = exact
    ? [exact]
    : project.files.filter((file) => `/${file.path}`.toLowerCase().endsWith(`/${path.toLowerCase()}`));
  const [file, rival] = files;
  if (!file) throw new ReviewError(`${path} is not among the C++ files that were read.`);
  if (rival)
    throw new ReviewError(
      `${path} could be ${list(
        files.map((each) => each.path),
        4,
        "or",
      )}. Give more of the path.`,
    );
  return file;
}

function aboutPlace(file: ProjectFile, line: number): Answer[] {
  const { cpp, path } = file;
  const holds = ({ start, end, annotation }: { start: number; end: number; annotation?: { start: number } }): boolean =>
    cpp.lineAt(annotation?.start ?? start) <= line && line <= cpp.lineAt(end - 1);

  const fn = file.functions.find(({ definition }) => holds(definition));
  if (fn) {
    if (line === fn.line || line <= cpp.lineAt(fn.definition.body.start)) return [aboutFunction(fn)];
    const answers = aboutLine(fn, line);
    if (answers.length > 0) return answers;
    // The next line may lie past a guard, so it cannot answer for this one.
    const next = flowOf(fn).sites.find((site) => site.line > line)?.line;
    throw new ReviewError(`${path}:${line} has no code that runs.${next ? ` The next line that has is ${next}.` : ""}`);
  }
  const answers = file.classes
    .filter(({ declaration }) => holds(declaration))
    .flatMap((info) => [
      ...info.properties.filter(({ declaration }) => holds(declaration)).map(aboutMember),
      ...info.methods.filter(holds).flatMap(({ name }) => aboutName(file.project, `${info.name}::${name}`)),
    ]);
  if (answers.length === 0) throw new ReviewError(`${path}:${line} is not in a function, and declares no member.`);
  return answers;
}
