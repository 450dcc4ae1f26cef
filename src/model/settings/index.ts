// What .uproject, .uplugin, Config/*.ini, Build.cs and Target.cs say, for the game nearest to a file. No C++ is parsed.
export { type Target, targetsOf } from "./build.ts";
export { iniValues, networkSwitch, type Redirect, redirectsOf } from "./config.ts";
export { type EngineVersion, engineVersionOf, isEngineAtLeast } from "./engine-version.ts";
export { type Game, gameOf, type Located, type Module, moduleOf, type SettingValue } from "./layout.ts";
export { editorOnlyUnitOf } from "./shipping.ts";
