import { ClassInfo, FunctionInfo, type Project, ProjectFile, Rpc } from "../../model/index.ts";
import type { Subject } from "../subjects.ts";

export interface Sides<Value> {
  readonly base: Value;
  readonly head: Value;
}

export function otherSide(projects: Sides<Project>, subject: Subject): Project {
  return subject.project === projects.head ? projects.base : projects.head;
}

/** The subject's namesakes on the other side. */
export function twinsOf<Kind extends Subject>(projects: Sides<Project>, subject: Kind): readonly Kind[] {
  return namesakes(otherSide(projects, subject), subject);
}

/** What goes by the subject's name in `project`: several for overloads, none when it is new or gone. */
export function namesakes<Kind extends Subject>(project: Project, subject: Kind): readonly Kind[];
export function namesakes(project: Project, subject: Subject): readonly Subject[] {
  if (subject instanceof ProjectFile) return [project.fileAt(subject.path) ?? []].flat();
  if (subject instanceof ClassInfo) return sameClassIn(project, subject);
  if (subject instanceof FunctionInfo) {
    const named = subject.className === "" ? [] : project.classesNamed(subject.className);
    const owners = subject.owner ? sameClassIn(project, subject.owner) : named;
    if (named.length > 0) return owners.flatMap((owner) => owner.definitionsOf(subject.name));
    return project.functionsNamed(subject.name).filter(({ className }) => className === subject.className);
  }
  return sameClassIn(project, subject.owner).flatMap((owner) => {
    const member = subject instanceof Rpc ? owner.findRpc(subject.name) : owner.findProperty(subject.name);
    return member?.owner === owner ? [member] : [];
  });
}

/** Two subjects of opposite sides lie in classes that share a name and nothing else, as in two projects. */
export function areInNamesakeClasses(base: Subject, head: Subject): boolean {
  const [was, now] = [base, head].map((subject) =>
    subject instanceof ProjectFile ? undefined : subject instanceof ClassInfo ? subject : subject.owner,
  );
  return was !== undefined && was.name === now?.name && !sameClassIn(now.project, was).includes(now);
}

/** Of the classes of its name, the one in the same file, or else those that it can have moved to. */
function sameClassIn(project: Project, info: ClassInfo): readonly ClassInfo[] {
  const candidates = project.classesNamed(info.name);
  const inPlace = candidates.filter(({ path }) => path === info.path);
  if (inPlace.length > 0) return inPlace;
  const taken = new Set(info.project.classesNamed(info.name).map(({ path }) => path));
  return candidates.filter(({ path }) => !taken.has(path));
}
