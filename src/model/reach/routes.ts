import { isWithin, type Machines, NOWHERE } from "../../unreal/machines.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Entrance, Origin } from "./entrances.ts";

/** One hop of a route: `entrance`, in the function before, leads into `fn`. */
export interface Step {
  readonly entrance: Entrance;
  readonly fn: FunctionInfo;
}

/** Steps as a linked list, so that routes share them and a long chain of calls costs no more than its length. */
export interface Steps {
  readonly step: Step;
  readonly rest: Steps | undefined;
}

/** One way in which a function comes to run. */
export class Route {
  constructor(
    readonly origin: Origin,
    /** The function that the origin starts. */
    readonly start: FunctionInfo,
    /** Those of the origin's machines that pass every guard on the way. Never empty. */
    readonly machines: Machines,
    readonly isProven: boolean,
    /** Its first steps, from the start down. */
    private readonly head?: Steps,
    /** Its last steps, from the end up. */
    private readonly tail?: Steps,
  ) {}

  /** From `start` down to the function asked about; empty when that is `start`. */
  get steps(): readonly Step[] {
    return [...listOf(this.head), ...listOf(this.tail).reverse()];
  }

  /** The steps that wait for a timer or a delegate, or that are taken in a lambda. The last steps are plain calls. */
  get deferrals(): readonly Step[] {
    return listOf(this.head).filter(({ entrance }) => entrance.binding ?? entrance.site.lambda);
  }

  /** What is left of it on these machines, if anything, one plain call further on if that is given. */
  limitedTo(machines: Machines, step?: Step): Route[] {
    const left = this.machines & machines;
    const tail = step ? { step, rest: this.tail } : this.tail;
    return left === NOWHERE ? [] : [new Route(this.origin, this.start, left, this.isProven, this.head, tail)];
  }
}

function listOf(steps: Steps | undefined): Step[] {
  const list: Step[] = [];
  for (let link = steps; link; link = link.rest) list.push(link.step);
  return list;
}

/** Where code runs, with the routes that show it, shortest first. */
export class Reach {
  /** The code shows that it runs on each of these. */
  readonly proven: Machines = NOWHERE;
  /** Those, and the machines on which Blueprint or an unseen caller could run it. */
  readonly possible: Machines = NOWHERE;

  constructor(readonly routes: readonly Route[]) {
    for (const { machines, isProven } of routes) {
      this.possible |= machines;
      if (isProven) this.proven |= machines;
    }
  }

  /** Whether it can run, and only on these machines. */
  isOnly(machines: Machines): boolean {
    return isWithin(this.possible, machines);
  }

  /** The shortest proven route onto any of these machines. */
  provenRouteTo(machines: Machines): Route | undefined {
    return this.routes.find((route) => route.isProven && (route.machines & machines) !== NOWHERE);
  }

  limitedTo(machines: Machines): Reach {
    return this.possible & ~machines ? new Reach(this.routes.flatMap((route) => route.limitedTo(machines))) : this;
  }
}
