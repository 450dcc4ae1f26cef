import { evaluateBuildCondition } from "./build-condition.ts";
import type { Directive } from "./lexical.ts";
import { SHIPPING_MACROS } from "./shipping-macros.ts";
import { mergeIntoChoice } from "./split-statement.ts";
import { contains, countOf, type Mask, type Span } from "./text.ts";

/** The text that one arm of an `#if` encloses. */
export interface BuildBranch extends Span {
  /** When the arm is compiled: its own test, and the failure of each test before it. */
  readonly condition: string;
  /** Arms of one `#if` share this. */
  readonly group: number;
  readonly isElse: boolean;
}

interface Arm {
  readonly test: string | undefined;
  readonly directiveStart: number;
  readonly start: number;
  end: number;
}

export interface Conditionals {
  /** The arms that remain under a condition, outermost first. */
  readonly branches: readonly BuildBranch[];
  /** The arms that were blanked as never shipping. */
  readonly dropped: readonly Span[];
  /** The arms that may ship, and were blanked because they complete a statement in a way that cannot be merged. */
  readonly unread: readonly Span[];
}

/**
 * Blanks the arms that no build compiles. Arms that hold parts of one statement cannot be parsed side by side:
 * those that do not ship go too, and the rest are merged where they can be.
 */
export function resolveConditionals(directives: readonly Directive[], mask: Mask, length: number): Conditionals {
  const groups: Conditionals[] = [];
  const open: Arm[][] = [];
  for (const directive of directives) {
    const { name, start, end } = directive;
    if (name.startsWith("if")) open.push([]);
    const arms = open.at(-1);
    if (!arms || !/^(?:if|elif|else|endif)/.test(name)) continue;
    const previous = arms.at(-1);
    if (previous) previous.end = start;
    if (name === "endif") groups.push(settle(open.pop() ?? [], mask));
    else arms.push({ test: testOf(directive), directiveStart: start, start: end, end: length });
  }
  for (const arms of open) groups.push(settle(arms, mask));
  const dropped = groups.flatMap((group) => group.dropped);
  return {
    branches: groups.flatMap(({ branches }) => branches).sort((left, right) => left.start - right.start),
    dropped,
    unread: groups.flatMap(({ unread }) => unread).filter(({ start }) => !dropped.some((arm) => contains(arm, start))),
  };
}

function testOf({ name, argument }: Directive): string | undefined {
  if (name === "else") return undefined;
  if (name.endsWith("ndef")) return `!defined(${argument})`;
  return name.endsWith("def") ? `defined(${argument})` : argument;
}

function settle(arms: readonly Arm[], mask: Mask): Conditionals {
  const group = arms[0]?.start ?? 0;
  const all = arms.map(({ test, directiveStart, start, end }, index) => {
    const earlierFailed = arms.slice(0, index).map((arm) => `!(${arm.test})`);
    const condition = index === 0 ? (test ?? "1") : [...earlierFailed, `(${test ?? "1"})`].join(" && ");
    return { directiveStart, start, end, condition, group, isElse: test === undefined };
  });
  const live = all.filter(({ condition }) => evaluateBuildCondition(condition, () => undefined) !== false);
  const isSplit = live.some((arm) => !holdsWholeStatements(arm, mask) && (live.length > 1 || isFragment(arm, mask)));
  const kept = isSplit ? live.filter((arm) => holdsInShipping(arm) !== false) : live;
  const dropped = all.filter((arm) => !kept.includes(arm));
  for (const { start, end } of dropped) mask.blank(start, end);
  if (!isSplit) return { branches: kept, dropped, unread: [] };
  if ((kept.length === 1 && kept.some(holdsInShipping)) || mergeIntoChoice(kept, mask))
    return { branches: [], dropped, unread: [] };

  const unread = kept.slice(1).filter(({ start, end }) => mask.nextVisible(start) < end);
  for (const { start, end } of unread) mask.blank(start, end);
  return { branches: kept, dropped, unread };
}

/** By the engine's own switches: a file's text alone cannot show what the project defines. */
function holdsInShipping({ condition }: BuildBranch): boolean | undefined {
  return evaluateBuildCondition(condition, (name) => SHIPPING_MACROS.get(name));
}

/** A lone arm that changes the statement around it. One that merely lies among odd macros or labels is left alone. */
function isFragment({ start, end }: Span, mask: Mask): boolean {
  const code = mask.slice(start, end).trim();
  return (
    /^(?:if|else)\b|^[-+*/|&]/.test(code) ||
    /(?:[)|&]|\belse)$/.test(code.slice(-6)) ||
    countOf(code, "{") !== countOf(code, "}")
  );
}

function holdsWholeStatements({ start, end }: Span, mask: Mask): boolean {
  const code = mask.slice(start, end).trim();
  if (code === "") return true;
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  const previous = mask.charAt(mask.previousVisible(start));
  // A parenthesis ends a macro, unless the arm is the body that a signature is waiting for.
  const startsStatement = /^[;{}:]?$/.test(previous) || (previous === ")" && !code.startsWith("{"));
  const lastLine = code.slice(code.lastIndexOf("\n") + 1).trim();
  const endsStatement = /(?:^|[;}])$/.test(lastLine) || /^[A-Z]+_[A-Z_]+\b.*\)$/.test(lastLine);
  return startsStatement && !/^else\b/.test(code) && endsStatement && count(/[({]/g) === count(/[)}]/g);
}
