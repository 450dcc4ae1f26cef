import type { BuildBranch } from "./conditionals.ts";
import type { Fragment } from "./fragment.ts";
import { ExpressionLowering, type Position } from "./lower-expression.ts";
import type { Block, BuildSwitch, Statement } from "./syntax.ts";
import { contains } from "./text.ts";
import { child, type Node } from "./tree.ts";

/** Turns a function body's syntax nodes into statements. */
export class StatementLowering extends ExpressionLowering {
  /** `branches` are the `#if` arms inside the body, outermost first. */
  constructor(
    fragment: Fragment,
    lineAt: (offset: number) => number,
    private readonly branches: readonly BuildBranch[],
  ) {
    super(fragment, lineAt);
  }

  override block(node: Node | undefined): Block {
    const children = node?.type === "compound_statement" ? node.children : node ? [node] : [];
    return this.inScope(() => this.sequence(children, this.at(node)));
  }

  private sequence(nodes: readonly Node[], position: Position): Block {
    const statements = nodes.flatMap((node) => this.statements(node));
    const inside = this.branches.filter(({ start }) => start > position.start);
    return { kind: "block", statements: underBuildSwitches(statements, inside), ...position };
  }

  private statements(node: Node): Statement[] {
    const position = this.at(node);
    const [first] = node.children;
    switch (node.type) {
      case "compound_statement":
        return [this.block(node)];
      case "declaration":
        return this.declarations(node).map((expression) => ({ kind: "expression", expression, ...position }));
      case "if_statement":
      case "switch_statement":
      case "for_statement":
      case "for_range_loop":
      case "while_statement":
      case "do_statement":
        return this.inScope(() => [...this.initializer(node), this.control(node, position)]);
      case "return_statement":
      case "co_return_statement":
      case "throw_statement":
        return [{ kind: "return", value: first && this.expression(first), ...position }];
      case "break_statement":
        return [{ kind: "break", ...position }];
      case "continue_statement":
        return [{ kind: "continue", ...position }];
      case "function_definition":
        // How the grammar reads a macro that takes a block.
        return [this.block(child(node, "body"))];
      case "expression_statement":
      case "init_statement":
      case "labeled_statement":
      case "attributed_statement":
      case "case_statement":
      case "try_statement":
      case "ERROR":
        return node.children.flatMap((inner) => this.statements(inner));
      default:
        return node.type.endsWith("_expression")
          ? [{ kind: "expression", expression: this.expression(node), ...position }]
          : [];
    }
  }

  private initializer(node: Node): Statement[] {
    const initializer = child(node, "initializer") ?? child(child(node, "condition"), "initializer");
    return initializer ? this.statements(initializer) : [];
  }

  private control(node: Node, position: Position): Statement {
    const clause = child(node, "condition");
    const test = clause?.type === "condition_clause" ? child(clause, "value") : clause;
    if (node.type === "if_statement") {
      const condition = this.expression(test);
      const whenTrue = this.block(child(node, "consequence"));
      const alternative = child(node, "alternative")?.children[0];
      return { kind: "if", condition, whenTrue, whenFalse: alternative && this.block(alternative), ...position };
    }
    if (node.type === "switch_statement") {
      const subject = this.expression(test);
      const labels = child(node, "body")?.children.filter(({ type }) => type === "case_statement") ?? [];
      const cases = labels.map((label) => {
        const value = child(label, "value");
        const body = this.sequence(
          label.children.filter((inner) => inner !== value),
          this.at(label),
        );
        return { value: value && this.expression(value), body };
      });
      return { kind: "switch", subject, cases, ...position };
    }
    const range = node.type === "for_range_loop" ? this.expression(child(node, "right")) : undefined;
    const update = child(node, "update");
    return {
      kind: "loop",
      elements: range ? this.declarations(node, range).map(({ variable }) => variable) : [],
      condition: test && this.expression(test),
      testsFirst: node.type !== "do_statement",
      update: update && this.expression(update),
      body: this.block(child(node, "body")),
      ...position,
    };
  }
}

/** Gathers the statements that lie wholly inside `#if` arms under one switch for each `#if`. */
function underBuildSwitches(statements: readonly Statement[], branches: readonly BuildBranch[]): readonly Statement[] {
  if (branches.length === 0) return statements;
  const encloses = (branch: BuildBranch, { start, end }: Statement): boolean =>
    contains(branch, start) && end <= branch.end + 1;
  const result: Statement[] = [];
  const gathered = new Set<number>();
  for (const statement of statements) {
    const group = branches.find((branch) => encloses(branch, statement))?.group;
    if (group === undefined) result.push(statement);
    if (group === undefined || gathered.has(group)) continue;
    gathered.add(group);
    const { start, end, line } = statement;
    const arms: BuildSwitch["arms"] = branches
      .filter((branch) => branch.group === group)
      .map((arm) => {
        const nested = branches.filter((branch) => branch.start > arm.start && branch.end <= arm.end);
        const inner = underBuildSwitches(
          statements.filter((candidate) => encloses(arm, candidate)),
          nested,
        );
        return {
          condition: arm.condition,
          isElse: arm.isElse,
          body: { kind: "block", statements: inner, start, end, line },
        };
      });
    result.push({ kind: "build-switch", arms, start, end, line });
  }
  return result;
}
