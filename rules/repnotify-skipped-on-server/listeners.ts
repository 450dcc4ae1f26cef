import {
  type FunctionInfo,
  flowOf,
  ownEffectsOf,
  type Property,
  propertyOf,
  type Site,
} from "../../src/model/index.ts";

const FIRING = /^\s*\.\s*(?:Broadcast|IsBound)\b/;

/**
 * Whether a notify's broadcast reaches nobody: Blueprint cannot bind the delegate, and no C++ does. That C++ listens to
 * another of the class's notifies, or to a namesake in another class, shows that its listeners are in the repository.
 */
export function isUnheard(broadcast: Site): boolean {
  const delegate = delegateFiredAt(broadcast);
  if (!delegate || delegate.declaration.annotation || hasListener(delegate)) return false;
  if (listenersByName(delegate).length > 0) return true;
  return (broadcast.fn.owner?.replicatedProperties ?? [])
    .flatMap(({ notify }) => (notify?.words.has("Broadcast") ? ownEffectsOf(notify) : []))
    .flatMap(({ site }) => delegateFiredAt(site) ?? [])
    .some(hasListener);
}

function delegateFiredAt({ fn, expression }: Site): Property | undefined {
  const receiver = expression.kind === "call" && expression.name === "Broadcast" ? expression.receiver : undefined;
  return receiver?.kind === "name" ? propertyOf(fn, receiver) : undefined;
}

/** Any use but firing it counts, since a getter may hand it out. */
function hasListener(delegate: Property): boolean {
  const mayBeIt = ({ fn, expression }: Site): boolean =>
    "name" in expression && expression.name === delegate.name && (propertyOf(fn, expression) ?? delegate) === delegate;
  return listenersByName(delegate).some((fn) => fn.body.unreadable.length > 0 || flowOf(fn).sites.some(mayBeIt));
}

function listenersByName({ project, name }: Property): FunctionInfo[] {
  return project
    .filesMentioning(name)
    .flatMap((file) =>
      file.functionsWithBodies(file.bodiesMentioning(name, (at) => !isFiring(file.cpp.code, at + name.length))),
    );
}

function isFiring(code: string, offset: number): boolean {
  return FIRING.test(code.slice(offset, offset + 40));
}
