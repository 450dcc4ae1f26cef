import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Blueprint } from "../../src/model/index.ts";
import { parameterViolations } from "../shared/blueprints/parameters.ts";

export function inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  return parameterViolations(blueprint, {
    stake: {
      effect: (sink) => `decides ${sink}`,
      harm: "A modified client can make that whatever it likes.",
      advice: "Work the amount out on the server, and let the event say only what the player did.",
    },
    spawn: {
      effect: (sink) => `picks the class for ${sink}`,
      harm: "A modified client can ask for any class that fits the pin.",
      advice: "Send an index into a list that the server holds, or put a Branch on that list containing the class.",
    },
    destroy: {
      effect: () => "picks the actor that is destroyed",
      harm: "A modified client can remove any such actor in the match.",
      advice: "Put a Branch first, on the actor being within this player's reach and theirs to take.",
    },
    replicated: {
      severity: "notice",
      effect: (sink) => `sets the replicated ${sink}`,
      harm: "Every player gets whatever number is sent.",
      advice: "Clamp the parameter, or put a Branch on its range first.",
    },
  });
}
