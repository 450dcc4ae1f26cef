import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import { flowOf, type Project, type Site } from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { SEAMLESS_TRAVEL_FLAG } from "../../src/unreal/travel.ts";

/** Where a game mode switches seamless travel on. */
export const seamlessSettingsIn: (project: Project) => readonly Site[] = memoize((project: Project) =>
  project
    .functionsMentioning(SEAMLESS_TRAVEL_FLAG)
    .flatMap((fn) => flowOf(fn).sites)
    .filter(
      ({ expression }) =>
        expression.kind === "assignment" &&
        "name" in expression.target &&
        expression.target.name === SEAMLESS_TRAVEL_FLAG &&
        isBoolLiteral(expression.value, true),
    ),
);
