import { engineAncestry } from "../../unreal/classes.ts";
import type { Project } from "./project.ts";

/** The engine class that the config puts behind a base whose source was not read. */
export function configuredBaseOf({ settings: { baseClasses } }: Project, name: string): string | undefined {
  return Object.hasOwn(baseClasses, name) ? baseClasses[name] : undefined;
}

/** The names of a class that the repository does not declare, and of its bases. */
export function outsideAncestry(project: Project, name: string): string[] {
  const base = configuredBaseOf(project, name);
  return base === undefined ? engineAncestry(name) : [name, ...engineAncestry(base)];
}
