import { countOf, endOfBracket, type Mask, type Span } from "./text.ts";

/** An arm of an `#if`. Its directive runs from `directiveStart` to `start`, and the next one begins at `end`. */
export interface SplitArm extends Span {
  readonly directiveStart: number;
  readonly isElse: boolean;
}

/** What an arm holds: an expression, between what all the arms share. */
interface Operand extends Span {
  /** `if`, `&&`, `||`, `=` or nothing. */
  readonly lead: string;
  /** `;`, `,`, `{` or nothing. */
  readonly trail: string;
}

/** Stands for the test of the `#if`. It has to fit into the shortest directive. */
const UNKNOWN_TEST = "X0";
/** The value of an arm that is left out. */
const NEUTRAL: Readonly<Record<string, string>> = { if: "true", "&&": "true", "||": "false" };
const NOT_AN_EXPRESSION =
  /[;{}]|^[-+*/|&<>=.,?:]|[-+*/|&<>=.,?:]$|[\w>][\s*&]*\s[*&]*\w+\s*(?:$|=(?!=)|[,(])|^(?:return|else|for|while|switch|case)\b/;
const LOOK_BACK = 2000;

/**
 * Where the arms of an `#if` are alternative operands or `if` tests of one statement, writes them as `Test ? A : B`
 * over the directives, so that every arm is read and no offset moves. False when they are anything else.
 */
export function mergeIntoChoice(arms: readonly SplitArm[], mask: Mask): boolean {
  const operands = arms.flatMap((arm) => operandOf(arm, mask) ?? []);
  const [first, last] = [arms[0], arms.at(-1)];
  if (!first || !last || !operands[0] || operands.length < arms.length) return false;
  const { lead, trail } = operands[0];
  const otherwise = last.isElse ? "" : NEUTRAL[lead];
  const isAlike = operands.every((operand) => operand.lead === lead && operand.trail === trail);
  if (!isAlike || otherwise === undefined || (otherwise !== "" && trail !== "" && lead !== "if")) return false;
  if (lead === "" && !expectsOperand(first.directiveStart, mask)) return false;

  arms.forEach((arm, index) => {
    const { start, end } = operands[index] ?? arm;
    mask.blank(arm.start, start);
    mask.blank(end, arm.end);
    mask.put(arm.directiveStart, `${index === 0 ? `${lead}(` : ":"}${arm.isElse ? "" : `${UNKNOWN_TEST}?`}`);
  });
  mask.put(last.end, `${otherwise && `:${otherwise}`})${trail}`);
  return true;
}

function operandOf(arm: Span, mask: Mask): Operand | undefined {
  const code = mask.slice(arm.start, arm.end);
  const lead = /^\s*(if(?=\s*\()|&&|\|\||=(?!=))?/.exec(code)?.[1] ?? "";
  const trail = /[;,{]?$/.exec(code.trimEnd().slice(-1))?.[0] ?? "";
  const [start, end] = [code.indexOf(lead) + lead.length, code.trimEnd().length - trail.length];
  const expression = code.slice(start, end).trim();
  const isWhole = lead === "if" ? endOfBracket(expression, 0) === expression.length : trail !== "{";
  const isExpression = expression !== "" && !NOT_AN_EXPRESSION.test(outermost(expression));
  return isWhole && isExpression ? { start: arm.start + start, end: arm.start + end, lead, trail } : undefined;
}

/** With each parenthesis emptied. One that is not closed, or a comma outside them, is left as a semicolon. */
function outermost(expression: string): string {
  let depth = 0;
  let result = "";
  for (const character of expression) {
    if (character === ")") depth--;
    if (depth < 0) return ";";
    if (depth === 0) result += character === "," ? ";" : character;
    if (character === "(") depth++;
  }
  return depth === 0 ? result : ";";
}

/** After an operator, `return` or `else`, or among a call's arguments; not in a list of bases or initialisers. */
function expectsOperand(offset: number, mask: Mask): boolean {
  const statement =
    mask
      .slice(Math.max(0, offset - LOOK_BACK), offset)
      .split(/[;{}]/)
      .at(-1) ?? "";
  const before = statement.trimEnd();
  if (before.endsWith(",")) return countOf(before, "(") > countOf(before, ")");
  return /(?:[=(+\-/|?]|&&|\s\*|\breturn|\belse)$/.test(before.slice(-8));
}
