import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Blueprint } from "../../src/model/index.ts";
import { parameterViolations } from "../shared/blueprints/parameters.ts";

export function inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  return parameterViolations(blueprint, {
    move: {
      effect: (sink) => `moves the pawn through ${sink}`,
      harm: "A modified client can go anywhere.",
      advice: "Work the move out on the server, or put a Branch first on how far it would take the pawn.",
    },
  });
}
