import type { Evidence } from "../../src/diagnostic/violation.ts";
import { callsNamed, type FunctionInfo, flowOf, reachAt, type Site } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LATE_FIRST_PAWN_WORDS, RESPAWN_WORDS, SET_UP_OF_PLAYER } from "../../src/unreal/arrival.ts";
import { WIDGET_FACTORY } from "../../src/unreal/players.ts";

/** What shows that the game mode spawns, during play, a pawn that has to do this work. */
export function lateSpawnFor({ fn: { project }, expression }: Site): Evidence[] {
  const words = [
    ...LATE_FIRST_PAWN_WORDS,
    ...("name" in expression && expression.name === SET_UP_OF_PLAYER ? [] : RESPAWN_WORDS),
  ];
  const [site] = words.flatMap((word) =>
    project
      .functionsMentioning(word)
      .filter(({ ancestry, name }) => ancestry.includes("AGameModeBase") && !RESPAWN_WORDS.includes(name))
      .flatMap((fn) => flowOf(fn).sites.filter(({ expression: used }) => "name" in used && used.name === word)),
  );
  return site
    ? [{ path: site.path, line: site.line, note: `${code(site.fn.className)} spawns pawns during play` }]
    : [];
}

/** What shows that a widget is made as a player's controller or HUD begins play, before anything else need be there. */
export function earlyCreationOf({ project, className }: FunctionInfo): Evidence[] {
  const isEarly = (site: Site): boolean =>
    reachAt(site).routes.some(
      ({ start, steps }) =>
        start.name === "BeginPlay" &&
        (start.ancestry.includes("AController") || start.ancestry.includes("AHUD")) &&
        steps.every(({ entrance }) => entrance.kind === "call"),
    );
  const site = project
    .functionsMentioning(className)
    .flatMap((fn) => callsNamed(fn, WIDGET_FACTORY))
    .find((made) => made.expression.typeArguments[0]?.name === className && isEarly(made));
  const note = `${code(site?.fn.symbol ?? "")} makes the widget as play begins`;
  return site ? [{ path: site.path, line: site.line, note }] : [];
}
