import { operandsOf } from "../../facts/cpp/expressions.ts";
import type {
  Block,
  BuildSwitch,
  Expression,
  If,
  Lambda,
  Loop,
  Statement,
  Switch,
  Variable,
} from "../../facts/cpp/syntax.ts";
import { ASSERTION } from "../../unreal/guards.ts";
import { all, type Condition, conditionOf } from "./conditions.ts";
import { isRuledOutByLocal } from "./constant-tests.ts";

/** What surrounds an expression. */
export interface Surroundings {
  /** All of these hold whenever it is evaluated. */
  readonly conditions: readonly Condition[];
  /** The innermost loop. */
  readonly loop: Loop | undefined;
  /** The innermost lambda; the conditions then include those under which the lambda was made. */
  readonly lambda: Lambda | undefined;
}

/** A `return`, or the end of the body. */
export interface Exit {
  readonly value: Expression | undefined;
  readonly conditions: readonly Condition[];
  readonly line: number;
}

export interface FlowVisitor {
  /** Called for each expression after its operands. */
  expression(expression: Expression, parent: Expression | undefined, surroundings: Surroundings): void;
  exit(exit: Exit, lambda: Lambda | undefined): void;
}

/** What holds on reaching a point, or `undefined` when nothing reaches it. */
type State = readonly Condition[] | undefined;

/** A project's own assertion helpers and early-return macros; the model looks inside to see what they establish. */
const MAY_ASSERT =
  /^(?:Check|Ensure|Verify|Assert|Require)|^[A-Z][A-Z0-9]*_[A-Z0-9_]*(?:AUTH|SERVER|CLIENT|RETURN|ENSURE|CHECK)|^(?:AUTH|SERVER|CLIENT|RETURN|ENSURE|CHECK|REQUIRE|ONLY)[A-Z0-9_]*$/;

/** Visits every reachable expression of a body, in order, with the conditions under which it runs. */
export function walkFlow(block: Block, entry: readonly Condition[], endLine: number, visitor: FlowVisitor): void {
  const end = new FlowWalker(visitor, undefined).statement(block, entry);
  if (end) visitor.exit({ value: undefined, conditions: end, line: endLine }, undefined);
}

class FlowWalker {
  private loop: Loop | undefined;
  private breaks: State[] = [];
  private continues: State[] = [];

  constructor(
    private readonly visitor: FlowVisitor,
    private readonly lambda: Lambda | undefined,
    /** The locals that the code so far has named. */
    private readonly used = new Set<Variable>(),
  ) {}

  statement(statement: Statement | undefined, state: State): State {
    if (!state || !statement) return state;
    switch (statement.kind) {
      case "block":
        return statement.statements.reduce<State>((current, inner) => this.statement(inner, current), state);
      case "expression":
        this.expression(statement.expression, undefined, state);
        return afterAssertion(statement.expression, state);
      case "if":
        return this.branch(statement, state);
      case "loop":
        return this.repeat(statement, state);
      case "switch":
        return this.select(statement, state);
      case "build-switch":
        return this.selectBuild(statement, state);
      case "return":
        this.expression(statement.value, undefined, state);
        this.visitor.exit({ value: statement.value, conditions: state, line: statement.line }, this.lambda);
        return undefined;
      case "break":
      case "continue":
        (statement.kind === "break" ? this.breaks : this.continues).push(state);
        return undefined;
    }
  }

  private branch({ condition, whenTrue, whenFalse }: If, state: readonly Condition[]): State {
    // In a loop or a lambda, a later use may come first.
    const isDead = (holds: boolean): boolean =>
      !this.loop && !this.lambda && isRuledOutByLocal(condition, holds, this.used);
    const [skipsTrue, skipsFalse] = [isDead(true), isDead(false)];
    this.expression(condition, undefined, state);
    if (skipsTrue || skipsFalse) return this.statement(skipsTrue ? whenFalse : whenTrue, state);
    const starts = [assuming(state, condition, true), assuming(state, condition, false)];
    const ends = [this.statement(whenTrue, starts[0]), this.statement(whenFalse, starts[1])];
    return ends.every((end, index) => end === starts[index]) ? state : join(state, ends);
  }

  /** What every pass of the body establishes, such as a test of each element, still holds after the loop. */
  private repeat(loop: Loop, state: readonly Condition[]): State {
    const outer = { loop: this.loop, breaks: this.breaks, continues: this.continues };
    this.expression(loop.elements[0]?.elementOf, undefined, state);
    Object.assign(this, { loop, breaks: [], continues: [] });
    this.expression(loop.condition, undefined, state);
    const start = loop.condition && loop.testsFirst ? assuming(state, loop.condition, true) : state;
    const end = this.statement(loop.body, start);
    this.expression(loop.update, undefined, start);
    const leavesEarly = this.breaks.length > 0 || this.continues.length > 0;
    Object.assign(this, outer);
    return !end || leavesEarly || end === start ? state : [...state, ...end.slice(start.length)];
  }

  private select({ subject, cases }: Switch, state: readonly Condition[]): State {
    this.expression(subject, undefined, state);
    const matches = (value: Expression, holds: boolean): Condition =>
      conditionOf(
        {
          kind: "binary",
          operator: "==",
          left: subject,
          right: value,
          start: value.start,
          end: value.end,
          line: value.line,
        },
        holds,
      );
    const noMatch = all(cases.flatMap(({ value }) => (value ? [matches(value, false)] : [])));
    const outerBreaks = this.breaks;
    this.breaks = [];
    let current: State;
    for (const { value, body } of cases) {
      current = this.statement(body, join(state, [current, [...state, value ? matches(value, true) : noMatch]]));
    }
    const hasDefault = cases.some(({ value }) => value === undefined);
    const ends = [...this.breaks, current, hasDefault ? undefined : [...state, noMatch]];
    this.breaks = outerBreaks;
    return join(state, ends);
  }

  private selectBuild({ arms }: BuildSwitch, state: readonly Condition[]): State {
    const starts = arms.map(({ condition }): State => [...state, { kind: "build", condition, holds: true }]);
    const ends = arms.map(({ body }, index) => this.statement(body, starts[index]));
    if (ends.every((end, index) => end === starts[index])) return state;
    const skipped = arms.map(({ condition }): Condition => ({ kind: "build", condition, holds: false }));
    const isExhaustive = arms.some(({ isElse, condition }) => isElse || condition === "1");
    return join(state, isExhaustive ? ends : [...ends, [...state, ...skipped]]);
  }

  private expression(
    expression: Expression | undefined,
    parent: Expression | undefined,
    state: readonly Condition[],
  ): void {
    if (!expression || expression.kind === "literal") return;
    if (expression.kind === "name" && expression.variable) this.used.add(expression.variable);
    if (expression.kind === "binary" && (expression.operator === "&&" || expression.operator === "||")) {
      this.expression(expression.left, expression, state);
      this.expression(expression.right, expression, assuming(state, expression.left, expression.operator === "&&"));
    } else if (expression.kind === "ternary") {
      this.expression(expression.condition, expression, state);
      this.expression(expression.whenTrue, expression, assuming(state, expression.condition, true));
      this.expression(expression.whenFalse, expression, assuming(state, expression.condition, false));
    } else {
      for (const operand of operandsOf(expression)) this.expression(operand, expression, state);
    }
    this.visitor.expression(expression, parent, { conditions: state, loop: this.loop, lambda: this.lambda });
    if (expression.kind === "lambda")
      new FlowWalker(this.visitor, expression, this.used).statement(expression.body, state);
  }
}

function assuming(state: readonly Condition[], expression: Expression, holds: boolean): readonly Condition[] {
  return [...state, conditionOf(expression, holds)];
}

function afterAssertion(expression: Expression, state: readonly Condition[]): State {
  if (expression.kind !== "call") return state;
  const [asserted] = expression.arguments;
  if (ASSERTION.test(expression.name) && asserted) {
    return asserted.kind === "literal" ? state : [...state, conditionOf(asserted, true, true)];
  }
  const mayAssert = !expression.receiver && MAY_ASSERT.test(expression.name);
  return mayAssert ? [...state, conditionOf(expression, true, true)] : state;
}

/** Where paths meet, one of them was taken. Each of `ends` extends `start`. */
function join(start: readonly Condition[], ends: readonly State[]): State {
  const reaching = ends.filter((end) => end !== undefined);
  if (reaching.length < 2) return reaching[0];
  return [...start, { kind: "any", parts: reaching.map((end) => all(end.slice(start.length))) }];
}
