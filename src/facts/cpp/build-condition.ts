/** A macro's replacement text, `null` when it is known to be undefined, or `undefined` when that is not known. */
export type MacroLookup = (name: string) => string | null | undefined;

/** A number, or `undefined` when it depends on something unknown. */
type Value = number | undefined;

const LOOSEST_FIRST = [["||"], ["&&"], ["==", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*"]];
/** Ends a macro that names itself, and a condition nested beyond reason. */
const MAX_DEPTH = 32;
const MAX_TOKENS = 500;

/** Whether an `#if` condition holds, or `undefined` when it depends on a macro that is not known. */
export function evaluateBuildCondition(condition: string, lookup: MacroLookup): boolean | undefined {
  const value = new ConditionReader(condition, lookup, []).read();
  return value === undefined ? undefined : value !== 0;
}

class ConditionReader {
  private readonly tokens: readonly string[];
  private position = 0;

  constructor(
    text: string,
    private readonly lookup: MacroLookup,
    private readonly expanding: readonly string[],
  ) {
    this.tokens = text.match(/\w+|&&|\|\||[=!<>]=|\S/g) ?? [];
  }

  read(): Value {
    if (this.tokens.length > MAX_TOKENS) return undefined;
    const value = this.binary(0);
    return this.position === this.tokens.length ? value : undefined;
  }

  private binary(level: number): Value {
    const operators = LOOSEST_FIRST[level];
    if (!operators) return this.operand();
    let left = this.binary(level + 1);
    while (operators.includes(this.peek())) left = combine(this.take(), left, this.binary(level + 1));
    return left;
  }

  private operand(): Value {
    const token = this.take();
    if (token === "!") return combine("==", this.operand(), 0);
    if (token === "(") {
      const value = this.binary(0);
      this.take();
      return value;
    }
    if (token === "defined") {
      const macro = this.lookup(this.peek() === "(" ? this.takeArguments() : this.take());
      return macro === undefined ? undefined : Number(macro !== null);
    }
    if (/^\d/.test(token)) return Number.parseInt(token, token.startsWith("0x") ? 16 : 10);
    if (token === "true" || token === "false") return Number(token === "true");
    if (this.peek() !== "(") return this.expand(token);
    this.takeArguments();
    return undefined;
  }

  private expand(name: string): Value {
    if (this.expanding.includes(name) || this.expanding.length > MAX_DEPTH) return undefined;
    const macro = this.lookup(name);
    if (macro === null) return 0;
    return macro === undefined ? undefined : new ConditionReader(macro, this.lookup, [...this.expanding, name]).read();
  }

  private takeArguments(): string {
    const start = this.position;
    let depth = 0;
    do {
      const token = this.take();
      depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    } while (depth > 0 && this.position < this.tokens.length);
    return this.tokens.slice(start + 1, this.position - 1).join("");
  }

  private peek(): string {
    return this.tokens[this.position] ?? "";
  }

  private take(): string {
    return this.tokens[this.position++] ?? "";
  }
}

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  "||": (left, right) => left !== 0 || right !== 0,
  "&&": (left, right) => left !== 0 && right !== 0,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
};

function combine(operator: string, left: Value, right: Value): Value {
  if (operator === "&&" && (left === 0 || right === 0)) return 0;
  if (operator === "||" && (left || right)) return 1;
  return left === undefined || right === undefined ? undefined : Number(ARITHMETIC[operator]?.(left, right));
}
