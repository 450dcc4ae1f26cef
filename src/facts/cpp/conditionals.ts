import { evaluateBuildCondition } from "./build-condition.ts";
import type { Directive } from "./lexical.ts";
import type { Mask, Span } from "./text.ts";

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
  readonly start: number;
  end: number;
}

/**
 * Blanks the arms that no build compiles, and returns those that remain, outermost first. Where arms are
 * alternative halves of one statement they cannot all be parsed, so only the first stays.
 */
export function resolveConditionals(directives: readonly Directive[], mask: Mask, length: number): BuildBranch[] {
  const branches: BuildBranch[] = [];
  const open: Arm[][] = [];
  for (const directive of directives) {
    const { name, start, end } = directive;
    if (name.startsWith("if")) open.push([]);
    const arms = open.at(-1);
    if (!arms || !/^(?:if|elif|else|endif)/.test(name)) continue;
    const previous = arms.at(-1);
    if (previous) previous.end = start;
    if (name === "endif") branches.push(...settle(open.pop() ?? [], mask));
    else arms.push({ test: testOf(directive), start: end, end: length });
  }
  for (const arms of open) branches.push(...settle(arms, mask));
  return branches.sort((left, right) => left.start - right.start);
}

function testOf({ name, argument }: Directive): string | undefined {
  if (name === "else") return undefined;
  if (name.endsWith("ndef")) return `!defined(${argument})`;
  return name.endsWith("def") ? `defined(${argument})` : argument;
}

function settle(arms: readonly Arm[], mask: Mask): BuildBranch[] {
  const group = arms[0]?.start ?? 0;
  const all = arms.map(({ test, start, end }, index) => {
    const earlierFailed = arms.slice(0, index).map((arm) => `!(${arm.test})`);
    const condition = index === 0 ? (test ?? "1") : [...earlierFailed, `(${test ?? "1"})`].join(" && ");
    return { start, end, condition, group, isElse: test === undefined };
  });
  const live = all.filter(({ condition }) => evaluateBuildCondition(condition, () => undefined) !== false);
  const kept = live.length < 2 || live.every((arm) => holdsWholeStatements(arm, mask)) ? live : live.slice(0, 1);
  for (const arm of all) if (!kept.includes(arm)) mask.blank(arm.start, arm.end);
  return kept;
}

function holdsWholeStatements({ start, end }: Span, mask: Mask): boolean {
  const code = mask.slice(start, end).trim();
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  const previous = mask.charAt(mask.previousVisible(start));
  // A parenthesis ends a macro, unless the arm is the body that a signature is waiting for.
  const startsStatement = /^[;{}:]?$/.test(previous) || (previous === ")" && !code.startsWith("{"));
  const lastLine = code.slice(code.lastIndexOf("\n") + 1).trim();
  const endsStatement = /(?:^|[;}])$/.test(lastLine) || /^[A-Z]+_[A-Z_]+\b.*\)$/.test(lastLine);
  return startsStatement && endsStatement && count(/[({]/g) === count(/[)}]/g);
}
