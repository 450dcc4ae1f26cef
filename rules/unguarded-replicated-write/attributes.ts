import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  callsNamed,
  classOf,
  edgesOf,
  type FunctionInfo,
  isSure,
  type Path,
  type Project,
  type Property,
  pathsOnto,
  replicatedNames,
  type Site,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { ATTRIBUTE_TYPE } from "../../src/unreal/state.ts";

/** A client's call of the setter that the ability system's macros give a replicated attribute. */
export interface AttributeWrite {
  readonly site: Site<Call>;
  readonly attribute: Property;
  readonly path: Path;
}

/** For the rule's triggers. */
export const attributeSetterNames: (project: Project) => readonly string[] = memoize((project: Project) => {
  const headers = project.filesMentioning(ATTRIBUTE_TYPE);
  return [...replicatedNames(project)]
    .filter((name) => headers.some((file) => file.offsetsOf(name).length > 0))
    .map((name) => `Set${name}`);
});

/** Where one caller goes through a setter for each attribute, the first speaks for them all. */
export function attributeWriteIn(fn: FunctionInfo): AttributeWrite | undefined {
  const write = firstWriteIn(fn);
  const call = write?.path.route.steps.at(-1)?.entrance.site;
  const earlier = call ? edgesOf(call.fn, "callees", ["call"]).filter(({ site }) => site.order < call.order) : [];
  return earlier.some(({ callee }) => callee !== fn && firstWriteIn(callee)) ? undefined : write;
}

/** The set's own clamps run wherever a value changes, so only a call from outside counts. */
function firstWriteIn(fn: FunctionInfo): AttributeWrite | undefined {
  for (const site of callsNamed(fn, ...attributeSetterNames(fn.project))) {
    const { receiver, name } = site.expression;
    const attribute = receiver && classOf(fn, receiver)?.findProperty(name.slice("Set".length));
    if (attribute?.type.name !== ATTRIBUTE_TYPE || !attribute.isReplicated) continue;
    const path = pathsOnto(site).find((each) => isSure(each) && each.occasion !== "constructor");
    if (path) return { site, attribute, path };
  }
  return undefined;
}
