import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import {
  type FunctionInfo,
  networkSwitch,
  type Project,
  type Property,
  type ReplicatedWrite,
  registrationOf,
  replicatedWriteWords,
  type Write,
} from "../../src/model/index.ts";
import { groupBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { ARRAY_MARK, ITEM_MARK, PUSH_HEADER, REPLICATION_SETTING } from "../../src/unreal/state.ts";
import { insertStatementAfter } from "../shared/edits.ts";
import { pathEvidence } from "../shared/writes/wording.ts";
import { fastArrayWords, type ItemChange, itemMarkFor, unmarkedItemChangesOf } from "./fast-arrays.ts";
import { canInsertPushMark, hasPushMacros, pushMarkFor, unmarkedPushWritesOf } from "./push-model.ts";
import { isMarkedByTick, isRepeatedByClients, precedesFirstUpdate, type ServerUse, serverUseOf } from "./server-use.ts";

export const dirtyMarkMissing: Rule = {
  id: "dirty-mark-missing",
  group: "Replicated state",
  function: {
    mentioning: (project: Project): string[] => [...replicatedWriteWords(project), ...fastArrayWords(project)],
    check,
  },
};

const ITEM_WORDING: Readonly<Record<ItemChange["kind"], { readonly act: string; readonly harm: string }>> = {
  add: { act: "adds to", harm: "Clients do not get the new item until something else marks the array." },
  edit: { act: "changes an item of", harm: "Clients keep the item's old value." },
  remove: { act: "removes from", harm: "Clients keep the removed item until something else marks the array." },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  yield* onePerProperty(unmarkedPushWritesOf(fn), ({ property }) => property, unmarkedProperty);
  yield* onePerProperty(unmarkedItemChangesOf(fn), ({ items }) => items, unmarkedItem);
}

function* onePerProperty<Change extends Write>(
  changes: readonly Change[],
  propertyOf: (change: Change) => Property,
  word: (change: Change, use: ServerUse, isAlone: boolean) => Omit<Violation, "severity" | "at">,
): Iterable<Violation> {
  const used = changes.flatMap((change) => {
    const use = serverUseOf(change.site);
    return use && !isRepeatedByClients(change) ? [{ change, use }] : [];
  });
  for (const [property, group] of groupBy(used, ({ change }) => propertyOf(change))) {
    const { change, use } = group.find((candidate) => candidate.use.isProven) ?? group[0];
    // One mark mends them all only if it runs whenever any of them does.
    const isAlone = group.every(({ change: { site } }) =>
      change.site.conditions.every((condition) => site.conditions.includes(condition)),
    );
    const isMinor = REPLICATION_SETTING.test(property.name) || isMarkedByTick(property, change.site.fn);
    // No mark gets such a value to a client that has the actor already.
    const isSentOnce = registrationOf(property)?.condition === "COND_InitialOnly";
    // A fast array always needs its mark, and a property only once push model is switched on.
    const isLost = !property.isReplicated || networkSwitch(property, "pushModel")?.value === true;
    const isUnsent = property.isReplicated && precedesFirstUpdate(change, use.isProven && isLost);
    const severity =
      isSentOnce || isUnsent || (isMinor && !use.isProven) ? "notice" : use.isProven && isLost ? "error" : "warning";
    yield {
      severity,
      at: change.site,
      about: property.name,
      habit: property.isReplicated ? "push" : property.name,
      ...word(change, use, isAlone),
    };
  }
}

function unmarkedProperty(
  write: ReplicatedWrite,
  { path }: ServerUse,
  isAlone: boolean,
): Omit<Violation, "severity" | "at"> {
  const { site, property } = write;
  const act = `${code(site.fn.symbol)} changes ${code(property.name)}`;
  const registered = registrationOf(property)?.site;
  const mark = pushMarkFor(write);
  return {
    message: `${act}, which is push-based, without marking it dirty. With push model on, clients keep the old value.`,
    advice: `Add ${code(mark)} beside the change${hasPushMacros(site.fn.file) ? "" : `, and include ${code(PUSH_HEADER)}`}.`,
    evidence: [
      ...pathEvidence(path, site, act),
      ...(registered ? [{ path: registered.path, line: registered.line, note: "It is registered as push-based" }] : []),
    ],
    fix: isAlone && canInsertPushMark(write) ? insertAfter(write, mark) : undefined,
  };
}

function unmarkedItem(change: ItemChange, { path }: ServerUse, isAlone: boolean): Omit<Violation, "severity" | "at"> {
  const { site, items, kind } = change;
  const act = `${code(site.fn.symbol)} ${ITEM_WORDING[kind].act} the fast array ${code(`${items.owner.name}::${items.name}`)}`;
  const needed = code(kind === "remove" ? ARRAY_MARK : ITEM_MARK);
  const mark = itemMarkFor(change);
  return {
    message: `${act} without ${needed}. ${ITEM_WORDING[kind].harm}`,
    advice: mark ? `Add ${code(mark)} after the change.` : `Call the array's ${needed} after the change.`,
    evidence: pathEvidence(path, site, act),
    fix: isAlone && mark ? insertAfter(change, mark) : undefined,
  };
}

/** A lambda may not have captured `this`. */
function insertAfter({ site }: Write, statement: string): Fix | undefined {
  return site.lambda ? undefined : insertStatementAfter(site.fn.file, site.expression.end - 1, statement);
}
