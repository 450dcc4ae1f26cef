import { contains } from "../../facts/cpp/text.ts";
import { Project, type ProjectFile, targetsOf } from "../../model/index.ts";
import type { Snapshot, SourceFile } from "../../source/snapshot.ts";
import type { Place } from "../../support/place.ts";
import { LISTEN_OPTION } from "../../unreal/hosting.ts";
import { DEFAULT_CONFIG, type Preset } from "../config/config.ts";

/** A setting's value, and what in the project speaks for it. */
export interface Suggestion<Value> {
  readonly value: Value;
  readonly reason: string;
  readonly evidence?: Place;
}

export interface Suggestions {
  readonly preset: Suggestion<Preset>;
  readonly listenServer: Suggestion<boolean>;
  readonly lateJoin: Suggestion<boolean>;
  /** Folders. */
  readonly vendored: readonly Suggestion<string>[];
}

const JOIN_IN_PROGRESS = /\bbAllowJoinInProgress\s*=\s*(?!false\b)[^\s=]/;
const NO_JOIN_IN_PROGRESS = /\bbAllowJoinInProgress\s*=\s*false\b/;
const ANTI_CHEAT = /"Name"\s*:\s*"[^"]*(?:AntiCheat|BattlEye)/i;
const SAYS_COOP =
  /^\s*(?:"Description"\s*:|Description\s*=|ProjectName\s*=)(?!.*PvP).*(?:\bco-?op(?:erative)?\b|\bPvE\b)/im;
const VENDOR_SIGNS: readonly (readonly [RegExp, string])[] = [
  [/"(?:Marketplace|Fab)URL"\s*:\s*"[^"]/i, "It has a store page"],
  [/"Installed"\s*:\s*true/i, "It is marked as installed"],
  [
    /"CreatedBy"\s*:\s*"(?:Audiokinetic|Firelight|Amazon|AWS|NVIDIA|AMD|Intel|Microsoft|JetBrains|Meta|Oculus|Valve)\b/i,
    "It is a vendor's SDK",
  ],
];

/** A setting that silences findings is suggested only where the project shows it, and nothing contradicts it. */
export function suggestionsFor(snapshot: Snapshot): Suggestions {
  const project = new Project(snapshot, DEFAULT_CONFIG);
  const vendored = vendoredPlugins(snapshot.settings);
  const isOwn = ({ path }: { readonly path: string }): boolean =>
    !vendored.some(({ value }) => path.startsWith(`${value}/`));
  const files = project.files.filter(isOwn);
  const [server] = snapshot.settings
    .filter(({ path }) => /\.uproject$/i.test(path))
    .flatMap(({ path }) => targetsOf({ project, path }))
    .filter(({ type }) => type === "Server");
  const serverTarget = server && { path: server.path, line: server.options.get("Type")?.line ?? 1 };
  return {
    preset: presetFor(
      snapshot.settings.filter(({ path }) => /(?:\.uproject|DefaultGame\.ini)$/i.test(path)).filter(isOwn),
    ),
    listenServer: hostingOf(findInCode(files, LISTEN_OPTION), serverTarget),
    lateJoin: joiningIn(files),
    vendored,
  };
}

function hostingOf(listens: Place | undefined, serverTarget: Place | undefined): Suggestion<boolean> {
  if (listens) return { value: true, reason: "A player can host", evidence: listens };
  if (!serverTarget) return { value: true, reason: "There is no server target, so a player presumably hosts" };
  return { value: false, reason: "There is a server target, and no C++ opens a listen server", evidence: serverTarget };
}

function joiningIn(files: readonly ProjectFile[]): Suggestion<boolean> {
  const [allows, refuses] = [findInCode(files, JOIN_IN_PROGRESS), findInCode(files, NO_JOIN_IN_PROGRESS)];
  if (allows) return { value: true, reason: "A session lets players join in progress", evidence: allows };
  if (refuses) return { value: false, reason: "No session lets players join in progress", evidence: refuses };
  return { value: true, reason: "No session in C++ keeps late players out" };
}

function presetFor(descriptions: readonly SourceFile[]): Suggestion<Preset> {
  const [antiCheat, coop] = [ANTI_CHEAT, SAYS_COOP].map(
    (sign) => descriptions.flatMap((file) => findIn(file, sign) ?? [])[0],
  );
  if (antiCheat)
    return {
      value: "recommended",
      reason: "The game expects cheaters, so move to strict once a scan is clean",
      evidence: antiCheat,
    };
  if (coop) return { value: "coop", reason: "The project calls itself co-operative", evidence: coop };
  return { value: "recommended", reason: "Nothing says that the game is co-operative" };
}

/** A repository with no game is a plugin's own, and a game feature is the game's. */
function vendoredPlugins(settings: readonly SourceFile[]): Suggestion<string>[] {
  if (!settings.some(({ path }) => /\.uproject$/i.test(path))) return [];
  return settings.flatMap((file) => {
    const folder = /^((?:.*\/)?Plugins\/(?!GameFeatures\/).+)\/[^/]+\.uplugin$/i.exec(file.path)?.[1];
    if (folder === undefined) return [];
    const signs = VENDOR_SIGNS.map(([sign, reason]) => ({ value: folder, reason, evidence: findIn(file, sign) }));
    const inStoreFolder = /\/Marketplace\//i.test(`/${folder}`)
      ? { value: folder, reason: "It is in the store's folder" }
      : [];
    return signs.find(({ evidence }) => evidence) ?? inStoreFolder;
  });
}

function findIn({ path, text }: SourceFile, sign: RegExp): Place | undefined {
  const match = sign.exec(text);
  return match ? { path, line: text.slice(0, match.index + match[0].length).split("\n").length } : undefined;
}

/** In strings too, but not in comments. */
function findInCode(files: readonly ProjectFile[], sign: RegExp): Place | undefined {
  for (const file of files) {
    for (const { index } of file.source.text.matchAll(new RegExp(sign, `${sign.flags}g`))) {
      const { cpp, path } = file;
      if (!cpp.comments.some((comment) => contains(comment, index))) return { path, line: cpp.lineAt(index) };
    }
  }
  return undefined;
}
