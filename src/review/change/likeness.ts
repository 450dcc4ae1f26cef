import { endOfStatement, startOfStatement } from "../../facts/cpp/text.ts";
import { ClassInfo, FunctionInfo, flowOf, type Project, ProjectFile, Rpc } from "../../model/index.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import type { Place } from "../../support/place.ts";
import { isName } from "../shape.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { namesakes } from "./sides.ts";

/** Some tokens, and the subject that gives their names a meaning. */
export interface Code {
  readonly subject: Subject;
  readonly tokens: readonly string[];
}

export function existsIn(project: Project, subject: Subject): boolean {
  return namesakes(project, subject).length > 0;
}

export function codeOf(subject: Subject): Code {
  return { subject, tokens: tokensOf(regionsOf(subject)) };
}

/** The statement that holds a line. */
export function statementAt(subject: Subject, { path, line }: Place): Code {
  const cpp = subject.project.fileAt(path)?.cpp;
  if (!cpp) return { subject, tokens: [] };
  const { start, end } = cpp.spanOfLine(line);
  const firstCode = (from: number): number | undefined => {
    const index = cpp.code.slice(from, end).search(/[^\s{}]/);
    return index < 0 ? undefined : from + index;
  };
  // A short function shares its line with its signature.
  const body = cpp.outline.bodies.find((span) => start <= span.start && span.start < end);
  const anchor = (body && firstCode(body.start)) ?? firstCode(start) ?? start;
  const span = { start: startOfStatement(cpp.code, anchor), end: endOfStatement(cpp.code, anchor) };
  return { subject, tokens: cpp.tokens(span) };
}

/** Whether the subject's namesake in `project` has this code too. */
export function hasCounterpartIn(project: Project, { subject, tokens }: Code): boolean {
  const wanted = ` ${tokens.join(" ")} `;
  return namesakes(project, subject).some((twin) => ` ${codeOf(twin).tokens.join(" ")} `.includes(wanted));
}

/** The same but for strings and for names that a rename explains. A setter of one member never passes for another's. */
export function isRenamed(base: Code, head: Code): boolean {
  return (
    base.tokens.length === head.tokens.length &&
    base.tokens.every((was, index) => {
      const now = head.tokens[index] ?? "";
      if (was === now || (was.startsWith('"') && now.startsWith('"'))) return true;
      return (
        mayBeRenamed(was, base.subject, head.subject.project) && mayBeRenamed(now, head.subject, base.subject.project)
      );
    })
  );
}

/** One names all that the other does, as when a value became a parameter or a call gained a receiver. */
export function isAdapted(base: Code, head: Code): boolean {
  const namesIn = ({ subject, tokens }: Code, other: Code): string[] =>
    tokens.filter((token) => isName(token) && !mayBeRenamed(token, subject, other.subject.project));
  const [was, now] = [namesIn(base, head), namesIn(head, base)];
  return isRenamed(base, head) || isOneWithinOther(was, now, (left, right) => left === right);
}

/** The bodies differ only in names, and in statements that one of them adds. */
export function isExtended(base: Rpc, head: Rpc): boolean {
  return isOneWithinOther(statementsOf(base), statementsOf(head), isRenamed);
}

export function takeSameTypes(base: Rpc, head: Rpc): boolean {
  const types = ({ parameters }: Rpc): string => parameters.map(({ type }) => type.name).join();
  return types(base) === types(head);
}

/** A class is known by its members: at least half of them are the same. */
export function isSameClass(base: ClassInfo, head: ClassInfo): boolean {
  const members = ({ name: own, properties, methods }: ClassInfo): Set<string> =>
    new Set([...properties, ...methods].map(({ name }) => name.replace(own, "")));
  const [was, now] = [members(base), members(head)];
  const shared = [...was].filter((name) => now.has(name));
  return shared.length * 2 > Math.max(was.size, now.size) || isRenamed(codeOf(base), codeOf(head));
}

function isOneWithinOther<Item>(
  base: readonly Item[],
  head: readonly Item[],
  isSame: (was: Item, now: Item) => boolean,
): boolean {
  if (base.length === 0 || head.length === 0) return false;
  return (
    base.every((was) => head.some((now) => isSame(was, now))) ||
    head.every((now) => base.some((was) => isSame(was, now)))
  );
}

function statementsOf(subject: Rpc): Code[] {
  const fn = subject.implementation;
  if (!fn) return [];
  return flowOf(fn)
    .sites.filter(({ parent }) => !parent)
    .map(({ expression }) => ({ subject, tokens: fn.file.cpp.tokens(expression) }));
}

/** The subject's own name, a local's, or one that the project declares and that the other side lacks. */
function mayBeRenamed(name: string, subject: Subject, other: Project): boolean {
  if (!isName(name) || subject instanceof ProjectFile) return false;
  if (ownNamesOf(subject).has(name)) return true;
  const owner = subject instanceof ClassInfo ? subject : subject.owner;
  const declares = (info: ClassInfo): boolean => (info.findProperty(name) ?? info.declarerOf(name)) !== undefined;
  const twins = owner && declares(owner) ? namesakes(other, owner) : [];
  if (twins.length > 0) return !twins.some(declares);
  return isDeclaredIn(subject.project, name) && !isDeclaredIn(other, name);
}

const ownNamesOf = memoize((subject: Subject): ReadonlySet<string> => {
  const { className, symbol } = nameOf(subject);
  const bodies = subject instanceof Rpc ? [subject.implementation, subject.validator] : [subject];
  const functions = bodies.filter((fn) => fn instanceof FunctionInfo);
  const locals = functions.flatMap((fn) => [
    ...fn.body.parameters,
    ...flowOf(fn).sites.flatMap(({ expression }) => ("variable" in expression && expression.variable) || []),
  ]);
  const named = [...functions, ...locals, ...(subject instanceof Rpc ? subject.parameters : [])];
  return new Set([className, symbol, ...named.map(({ name }) => name)]);
});

/** The engine's functions are named only inside bodies, and nobody renames those. */
const isDeclaredIn = memoizePair((project: Project, name: string): boolean =>
  project
    .filesMentioning(name)
    .some(
      (file) =>
        file.offsetsOf(name).some((offset) => offset < (file.bodyAround(offset)?.start ?? Number.POSITIVE_INFINITY)) ||
        file.cpp.directives.some(
          ({ name: kind, argument }) => kind === "define" && /^\w*/.exec(argument)?.[0] === name,
        ),
    ),
);
