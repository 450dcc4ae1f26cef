export { type Binding, bindingAround, bindingsOf, firingsOf } from "./bindings.ts";
export {
  argumentsOf,
  calleesOf,
  callersOf,
  functionsReferredTo,
  mayCall,
  rpcCalledBy,
  sendersOf,
} from "./calls.ts";
export { callsOfNamed } from "./named.ts";
export {
  type CallEdge,
  type CallPath,
  type EdgeKind,
  edgesOf,
  findPath,
  handlersOf,
  type WalkOptions,
  walk,
} from "./walk.ts";
