import type { Call, Expression, Lambda } from "../../facts/cpp/syntax.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Condition } from "./conditions.ts";
import { type Exit, type Surroundings, walkFlow } from "./control-flow.ts";

/** One expression in one function, with what is known when it runs. */
export interface Site<Kind extends Expression = Expression> extends Surroundings {
  readonly fn: FunctionInfo;
  readonly expression: Kind;
  /** The expression that this one is an operand of. */
  readonly parent: Expression | undefined;
  /** Its place among the function's sites, which are in order of evaluation. */
  readonly order: number;
  readonly path: string;
  readonly line: number;
}

export interface Flow {
  /** Every reachable expression but the literals, those in lambdas included. */
  readonly sites: readonly Site[];
  readonly calls: readonly Site<Call>[];
  /** The function's own; those of its lambdas are in `lambdaExits`. */
  readonly exits: readonly Exit[];
  readonly lambdaExits: ReadonlyMap<Lambda, readonly Exit[]>;
}

export const flowOf: (fn: FunctionInfo) => Flow = memoize((fn: FunctionInfo): Flow => {
  const sites: Site[] = [];
  const exits: Exit[] = [];
  const lambdaExits = new Map<Lambda, Exit[]>();
  const { cpp, path } = fn.file;
  const { start, end } = fn.definition.body;
  const entry = cpp.buildConditionsAt(start).map((condition): Condition => ({ kind: "build", condition, holds: true }));

  walkFlow(fn.body.block, entry, cpp.lineAt(end - 1), {
    expression(expression, parent, { conditions, loop, lambda }): void {
      sites.push({
        fn,
        expression,
        parent,
        conditions,
        loop,
        lambda,
        order: sites.length,
        path,
        line: expression.line,
      });
    },
    exit(exit, lambda): void {
      if (lambda) lambdaExits.set(lambda, [...(lambdaExits.get(lambda) ?? []), exit]);
      else exits.push(exit);
    },
  });
  return { sites, calls: sites.filter((site) => isKind(site, "call")), exits, lambdaExits };
});

export function isKind<Kind extends Expression["kind"]>(
  site: Site,
  kind: Kind,
): site is Site<Expression & { kind: Kind }> {
  return site.expression.kind === kind;
}

/** The function's calls of any of these names. It parses nothing when the body does not mention them. */
export function callsNamed(fn: FunctionInfo, ...names: readonly string[]): Site<Call>[] {
  if (!fn.mentionsAny(names)) return [];
  const [only] = names;
  if (only !== undefined && names.length === 1) return sitesNamed(fn, only).filter((site) => isKind(site, "call"));
  return flowOf(fn).calls.filter(({ expression }) => names.includes(expression.name));
}

const sitesByName = memoize((fn: FunctionInfo) =>
  groupBy(flowOf(fn).sites, ({ expression }) => ("name" in expression ? expression.name : "")),
);

/** The function's names, member accesses and calls that spell `name`. */
export function sitesNamed(fn: FunctionInfo, name: string): readonly Site[] {
  return sitesByName(fn).get(name) ?? [];
}

const sitesByExpression = memoize(
  (fn: FunctionInfo) => new Map(flowOf(fn).sites.map((site) => [site.expression, site])),
);

export function siteOf(fn: FunctionInfo, expression: Expression | undefined): Site | undefined {
  return expression && sitesByExpression(fn).get(expression);
}
