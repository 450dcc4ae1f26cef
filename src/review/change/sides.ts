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
  if (subject instanceof ClassInfo) return project.classesNamed(subject.name);
  if (subject instanceof FunctionInfo) {
    const owners = subject.className === "" ? [] : project.classesNamed(subject.className);
    if (owners.length > 0) return owners.flatMap((owner) => owner.definitionsOf(subject.name));
    return project.functionsNamed(subject.name).filter(({ className }) => className === subject.className);
  }
  return project.classesNamed(subject.owner.name).flatMap((owner) => {
    const member = subject instanceof Rpc ? owner.findRpc(subject.name) : owner.findProperty(subject.name);
    return member?.owner === owner ? [member] : [];
  });
}
