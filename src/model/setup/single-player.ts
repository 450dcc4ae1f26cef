import { memoizePair } from "../../support/memoize.ts";
import { AUTHORITY_WORDS, MULTIPLAYER_WORDS } from "../../unreal/players.ts";
import { targetsOf } from "../settings/build.ts";
import { type Game, gameOf, type Located } from "../settings/layout.ts";
import { pluginOf } from "../settings/shipping.ts";
import { declaresNetworkCode } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";

/** A smaller game may simply not have come to its networking yet, or keep it in plugins. */
const MIN_FILES = 20;

/** Whether a file is the own code of a game that shows no sign of being played over a network. Plugins are no sign. */
export function isInSinglePlayerGame(at: Located): boolean {
  return pluginOf(at) === undefined && isSinglePlayer(at.project, gameOf(at));
}

const isSinglePlayer = memoizePair((project: Project, game: Game): boolean => {
  if (!game.files.some(({ path }) => /\.uproject$/i.test(path))) return false;
  const isOwn = (file: Located): boolean => gameOf(file) === game && pluginOf(file) === undefined;
  const isUsed = (word: string): boolean =>
    project.filesMentioning(word).some((file) => isOwn(file) && file.offsetsOf(word).length > 0);
  if ([...AUTHORITY_WORDS, ...MULTIPLAYER_WORDS].some(isUsed)) return false;
  const own = project.files.filter(isOwn);
  const hasServerTarget = own
    .slice(0, 1)
    .flatMap(targetsOf)
    .some(({ type }) => type === "Server");
  return own.length >= MIN_FILES && !hasServerTarget && !own.some(declaresNetworkCode);
});
