export { ClassInfo } from "./class-info.ts";
export { familyDeclares, familyOf, hasOutOfLineBody, outsideBaseOf, parentChainOf } from "./family.ts";
export { FunctionInfo } from "./function-info.ts";
export { holdsInShipping, macroDefinitions, ships } from "./macros.ts";
export {
  allRpcNames,
  declaresNetworkCode,
  hasNetworkMembers,
  networkFiles,
  networkMemberNames,
  replicatedNames,
} from "./network.ts";
export { configuredBaseOf } from "./outside-ancestry.ts";
export { Project, type ProjectSettings } from "./project.ts";
export { ProjectFile } from "./project-file.ts";
export { Property } from "./property.ts";
export { Rpc } from "./rpc.ts";
export { namesSpelled } from "./spelled.ts";
export { ancestryOf, classOf, propertyOf, typeOf } from "./types.ts";
export { type LostCode, lostBodies, lostDeclarations } from "./unreadable.ts";
export { WordIndex } from "./word-index.ts";
