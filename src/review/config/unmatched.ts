import type { Prose } from "../../diagnostic/violation.ts";
import { callsOfNamed, type Project, type ProjectFile } from "../../model/index.ts";
import { closestName } from "../../support/nearest.ts";
import { code } from "../../support/prose.ts";
import { splitName } from "../../support/qualified-name.ts";
import { usesIn } from "../house-rules/uses.ts";
import type { Problem } from "../report.ts";
import { pathsMatcher } from "../severity.ts";
import type { Config, Mention } from "./config.ts";

/** A name in the config that matches nothing checks nothing, and would otherwise fail in silence. */
export function unmatchedNames(project: Project, { mentions }: Config): Problem[] {
  return mentions.filter((mention) => !matches(project, mention)).map((mention) => problemOf(project, mention, ""));
}

/** A rename would otherwise switch a house rule off for good. `touched` are the base's files that the change edits. */
export function orphanedNames(
  base: Project,
  head: Project,
  touched: readonly ProjectFile[],
  config: Config,
): Problem[] {
  const isTouched = ({ name }: Mention): boolean =>
    touched.some(({ source }) => source.text.includes(splitName(name).name));
  return config.mentions
    .filter(
      (mention) => mention.kind !== "file" && isTouched(mention) && !matches(head, mention) && matches(base, mention),
    )
    .map((mention) => problemOf(head, mention, "After this change, "));
}

function matches(project: Project, { kind, name }: Mention): boolean {
  return MATCHES[kind](project, name);
}

function problemOf(project: Project, mention: Mention, opening: Prose): Problem {
  const { key, name, kind, path, line } = mention;
  const message = `${opening}${code(name)}, under ${code(key)}, matches no ${kind} in the code that was read.`;
  return { path, line, message: message + hint(project, mention), blocks: false };
}

const MATCHES: Readonly<Record<Mention["kind"], (project: Project, written: string) => boolean>> = {
  function: isFunction,
  member: isMember,
  "class or function": (project, written) => project.classesNamed(written).length > 0 || isFunction(project, written),
  "unread base class": (project, name) => isInCode(project, name) && project.classesNamed(name).length === 0,
  file: ({ files }, glob) => files.map(({ path }) => path).some(pathsMatcher([glob.replace(/^!/, "")])),
};

function isInCode(project: Project, word: string): boolean {
  return project.filesMentioning(word).some((file) => file.offsetsOf(word).length > 0);
}

/** Declared here, or the engine's and called here. */
function isFunction(project: Project, written: string): boolean {
  const { scope, name } = splitName(written);
  if (scope === undefined) return isInCode(project, name);
  return (
    project.classesNamed(scope).some((info) => info.declarerOf(name)) ||
    project.functionsNamed(name).some(({ className }) => className === scope) ||
    project.functionsMentioning(name).some((fn) => callsOfNamed(fn, written).length > 0)
  );
}

function isMember(project: Project, written: string): boolean {
  const { scope = "", name } = splitName(written);
  return (
    project.classesNamed(scope).some((info) => info.findProperty(name)) ||
    project.functionsMentioning(name).some((fn) => usesIn(fn, { calls: [], writes: [written] }).length > 0)
  );
}

function hint(project: Project, { kind, name: written }: Mention): Prose {
  const { scope, name } = splitName(written);
  if (kind === "unread base class") return project.classesNamed(name).length > 0 ? " Its own source was read." : "";
  const lineage = scope === undefined ? [] : project.classesNamed(scope).flatMap((info) => info.lineage);
  const members = lineage.flatMap((info) => [...(kind === "member" ? info.properties : info.methods)]);
  const meant = closestName(
    name,
    members.map((member) => member.name),
  );
  return meant ? ` Did you mean ${code(`${scope}::${meant}`)}?` : "";
}
