import { contains } from "../../facts/cpp/text.ts";
import { memoizePair } from "../../support/memoize.ts";
import type { Place } from "../../support/place.ts";
import { LISTEN_OPTION, SERVER_TRAVEL } from "../../unreal/hosting.ts";
import { targetsOf } from "../settings/build.ts";
import { type Game, gameOf, type Located } from "../settings/layout.ts";
import type { Project } from "../symbols/project.ts";
import type { ProjectFile } from "../symbols/project-file.ts";

/** The game's server target, if it has one and neither its C++ nor the config makes a player the host. */
export function dedicatedOnlyTargetOf(at: Located): Place | undefined {
  return at.project.settings.statesListenServer ? undefined : serverTargetWithoutHost(at.project, gameOf(at));
}

const serverTargetWithoutHost = memoizePair((project: Project, game: Game): Place | undefined => {
  const targets = targetsOf({ project, path: game.folder });
  const server = targets.find(({ type }) => type === "Server");
  if (!server) return undefined;
  const hasClientTarget = targets.some(({ type }) => type === "Client");
  const canHost = project.files.some(
    (file) => gameOf({ project, path: file.path }) === game && opensListenServer(file, hasClientTarget),
  );
  return canHost ? undefined : { path: server.path, line: server.options.get("Type")?.line ?? 1 };
});

/**
 * A dedicated server takes the option too. So it shows nothing in a game mode, which moves a running server on, nor in a
 * server's travel where players get a client build, which cannot host.
 */
function opensListenServer(file: ProjectFile, hasClientTarget: boolean): boolean {
  return [...file.source.text.matchAll(new RegExp(LISTEN_OPTION, "gi"))].some(({ index }) => {
    const { cpp } = file;
    if (cpp.comments.some((comment) => contains(comment, index))) return false;
    if (hasClientTarget && cpp.lineText(cpp.lineAt(index)).includes(SERVER_TRAVEL)) return false;
    const body = file.bodyAround(index);
    const owners = body ? file.functionsWithBodies([body]).map(({ owner }) => owner) : file.classes;
    return !owners.some((owner) => owner?.isA("AGameModeBase"));
  });
}
