import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Blueprint } from "../../src/model/index.ts";
import { parameterViolations } from "../shared/blueprints/parameters.ts";

export function inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  return parameterViolations(blueprint, {
    damage: {
      effect: (sink) => `sets the amount of ${sink}`,
      harm: "A modified client can kill with one hit.",
      advice: "Remove the parameter, and read the amount from the server's own weapon or settings.",
    },
    victim: {
      effect: (sink) => `picks who gets ${sink}`,
      harm: "A modified client can hurt anyone, from anywhere.",
      advice: "Trace on the server, or put a Branch first on the target's distance and line of sight.",
    },
    shot: {
      effect: (sink) => `starts the trace whose hit gets ${sink}`,
      harm: "A modified client can shoot from anywhere, and through walls.",
      advice:
        "Start the trace from the server's own view of the pawn, or put a Branch on the distance between the two.",
    },
  });
}
