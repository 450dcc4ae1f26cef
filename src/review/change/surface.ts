import { print } from "../../cpp/expressions.ts";
import { summariseArguments, validationOf } from "../../model/client-data/summary.ts";
import type { FunctionInfo } from "../../model/function-info.ts";
import type { Project } from "../../model/project.ts";
import { Property } from "../../model/property.ts";
import { guardedTo } from "../../model/reach/reach.ts";
import { audienceOf } from "../../model/replicated-fact.ts";
import { Rpc } from "../../model/rpc.ts";
import { flowOf, type Site } from "../../model/sites.ts";
import { compareText, groupBy } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { CLIENTS, NOWHERE } from "../../unreal/machines.ts";
import type { AllowComment } from "../allow-comments.ts";
import type { Prose, SurfaceChange } from "../report.ts";
import { anonymise } from "../shape.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { VALIDATION_WORDS } from "../table/rows.ts";
import type { Delta } from "./delta.ts";
import type { Scope } from "./scope.ts";

/** What crosses the wire. */
export type Wired = Rpc | Property;

/** A change on the wire, with the RPC or property that it is about. */
export interface WireChange {
  readonly change: SurfaceChange;
  readonly subject: Wired;
}

const DIRECTIONS = { server: "client to server", client: "server to owner", multicast: "server to everyone" } as const;

/** The RPCs and replicated properties that the change adds, removes, renames or alters. */
export function wireChanges(scope: Scope): WireChange[] {
  const wired = (project: Project): Wired[] => [...scope.subjectsOf(project)].filter(isWired);
  const twinOf = (subject: Wired): Wired | undefined => scope.twinsOf(subject).find(isWired);
  const gone = groupBy(
    wired(scope.projects.base).filter((subject) => !twinOf(subject)),
    shapeOf,
  );
  const atHead = wired(scope.projects.head).flatMap((subject): WireChange[] => {
    const traits = traitsOf(subject);
    const before = twinOf(subject) ?? gone.get(shapeOf(subject))?.shift();
    if (!before) return [wireChange("added", subject, [...traits.values()])];
    const differences = [...renaming(before, subject), ...differencesBetween(traitsOf(before), traits)];
    return differences.length > 0 ? [wireChange("changed", subject, differences)] : [];
  });
  const removed = [...gone.values()]
    .flat()
    .map((subject) => wireChange("removed", subject, [...traitsOf(subject).values()].slice(0, 2)));
  return [...atHead, ...removed];
}

function isWired(subject: Subject): subject is Wired {
  return subject instanceof Rpc || (subject instanceof Property && subject.isReplicated);
}

/** A property has no body to know it by, so only a move, or a rename of its class, is recognised. */
function shapeOf(subject: Wired): string {
  if (subject instanceof Property) return `${subject.type.text} ${subject.name}`;
  const own = new Set([
    subject.name,
    subject.implementationName,
    subject.validatorName,
    subject.owner.name,
    ...subject.parameters.map(({ name }) => name),
  ]);
  return anonymise(tokensOf(regionsOf(subject)), (name) => !own.has(name));
}

function traitsOf(subject: Wired): Map<string, Prose> {
  if (subject instanceof Property) {
    const notify = subject.notifyName === undefined ? [] : [["notify", `notify ${code(subject.notifyName)}`] as const];
    const audience = audienceOf(subject);
    return new Map([
      ["type", code(subject.type.text)],
      ["audience", audience === "not registered" ? audience : `sent to ${audience}`],
      ...notify,
    ]);
  }
  const traits = new Map<string, Prose>([
    ["direction", DIRECTIONS[subject.kind]],
    ["reliability", subject.isReliable ? "reliable" : "unreliable"],
  ]);
  if (subject.kind === "server") traits.set("validation", VALIDATION_WORDS[validationOf(subject)]);
  const summaries = subject.kind === "server" ? summariseArguments(subject) : [];
  subject.parameters.forEach(({ name, type }, index) => {
    const summary = summaries[index];
    const check = !summary?.needsCheck ? "" : summary.isChecked ? ", checked" : ", unchecked";
    traits.set(`argument ${index}`, `${code(`${type.text} ${name}`)}${summary ? ` ${summary.reaches}${check}` : ""}`);
  });
  return traits;
}

function differencesBetween(before: ReadonlyMap<string, Prose>, after: ReadonlyMap<string, Prose>): Prose[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((key) => {
    const [was, now] = [before.get(key), after.get(key)];
    if (was === now) return [];
    return was === undefined ? `gains ${now}` : now === undefined ? `loses ${was}` : `now ${now} (was ${was})`;
  });
}

function renaming(before: Wired, after: Wired): Prose[] {
  const isSame = before.name === after.name && before.owner.name === after.owner.name;
  return isSame ? [] : [`was ${code(`${before.owner.name}::${before.name}`)}`];
}

function wireChange(change: SurfaceChange["change"], subject: Wired, details: readonly Prose[]): WireChange {
  const kind = subject instanceof Rpc ? (`${subject.kind}-rpc` as const) : "replicated-property";
  const { owner, name, path, line } = subject;
  return { subject, change: { change, kind, class: owner.name, symbol: name, detail: details.join("; "), path, line } };
}

/** Statements that only the server got to at the base, and that no test in their function keeps from clients now. */
export function removedGuards(delta: Delta, scope: Scope): SurfaceChange[] {
  return delta.functions
    .filter((fn) => fn.project === scope.projects.base)
    .flatMap((fn): SurfaceChange[] => {
      const twins = scope.twinsOf(fn);
      const wasOpen = new Set(
        actionsOf(fn)
          .filter(admitsClients)
          .map(({ expression }) => print(expression)),
      );
      const isOpen = new Set(
        twins
          .flatMap(actionsOf)
          .filter(admitsClients)
          .map(({ expression }) => print(expression)),
      );
      const exposed = actionsOf(fn).find(
        ({ expression }) => isOpen.has(print(expression)) && !wasOpen.has(print(expression)),
      );
      if (!exposed) return [];
      const detail = `${code(print(exposed.expression))} is no longer behind an authority test`;
      return [
        {
          change: "removed",
          kind: "guard",
          class: fn.className,
          symbol: fn.symbol,
          detail,
          path: fn.path,
          line: exposed.line,
        },
      ];
    });
}

function actionsOf(fn: FunctionInfo): Site[] {
  return flowOf(fn).sites.filter(
    ({ parent, expression }) => !parent && (expression.kind === "assignment" || expression.kind === "call"),
  );
}

function admitsClients(site: Site): boolean {
  return (guardedTo(site) & CLIENTS) !== NOWHERE;
}

export function allowCommentChange(
  { rules, reason, path, line }: AllowComment,
  subject: Subject | undefined,
): SurfaceChange {
  const { className, symbol } = subject ? nameOf(subject) : { className: "", symbol: "" };
  const detail = `allows ${list(rules.map(code))}: ${reason.replaceAll("`", "'")}`;
  return { change: "added", kind: "allow-comment", class: className, symbol, detail, path, line };
}

export function inReadingOrder(changes: readonly SurfaceChange[]): SurfaceChange[] {
  const kinds: readonly SurfaceChange["kind"][] = [
    "server-rpc",
    "guard",
    "allow-comment",
    "multicast-rpc",
    "client-rpc",
    "replicated-property",
  ];
  return changes.toSorted(
    (left, right) =>
      kinds.indexOf(left.kind) - kinds.indexOf(right.kind) ||
      compareText(left.path, right.path) ||
      left.line - right.line,
  );
}
