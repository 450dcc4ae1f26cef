import { declaredEngineVersion } from "../../facts/settings/descriptor.ts";
import type { Place } from "../../support/place.ts";
import { targetsOf } from "./build.ts";
import { gameOf, type Located } from "./layout.ts";

export interface EngineVersion extends Place {
  readonly major: number;
  readonly minor: number;
  /** The engine may be later: the project names a source build, and this is what its targets need. */
  readonly isLowerBound: boolean;
}

export function engineVersionOf(at: Located): EngineVersion | undefined {
  const { files } = gameOf(at);
  const projects = files.filter(({ path }) => /\.uproject$/i.test(path));
  const descriptors = projects.length > 0 ? projects : files.filter(({ path }) => /\.uplugin$/i.test(path));
  const declared = descriptors.flatMap(({ path, text }) => {
    const version = declaredEngineVersion(text);
    return version ? [{ ...version, path, isLowerBound: false }] : [];
  });
  return declared.sort(compareVersions)[0] ?? includeOrderVersions(at).sort(compareVersions).at(-1);
}

/** `undefined` when the settings do not say. */
export function isEngineAtLeast(at: Located, major: number, minor: number): boolean | undefined {
  const version = engineVersionOf(at);
  if (version && compareVersions(version, { major, minor }) >= 0) return true;
  return version && !version.isLowerBound ? false : undefined;
}

function includeOrderVersions(at: Located): EngineVersion[] {
  return targetsOf(at).flatMap(({ options }) => {
    const option = options.get("IncludeOrderVersion");
    const [, major, minor] = /^Unreal(\d)_(\d+)$/.exec(option?.value ?? "") ?? [];
    if (!option || !major) return [];
    return [{ major: Number(major), minor: Number(minor), path: option.path, line: option.line, isLowerBound: true }];
  });
}

type Version = Pick<EngineVersion, "major" | "minor">;

function compareVersions(left: Version, right: Version): number {
  return left.major - right.major || left.minor - right.minor;
}
