import { type ClassInfo, classesCreatedBy, familyOf, outsideBaseOf, type Sink } from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import { PHYSICAL_WORD, SCENERY_ACTOR } from "../../../src/unreal/sinks.ts";

/** As far as the C++ shows, what is spawned only marks a place, as a ping or a decal does. A Blueprint may make more of it. */
export function spawnsOnlyMarker({ kind, fn, expression, taint }: Sink): boolean {
  if (kind !== "spawn" || !fn || expression?.kind !== "call" || taint.input.kind === "asset") return false;
  const name = classesCreatedBy(fn, expression).at(-1) ?? "";
  const info = fn.project.classNamed(name, fn.file);
  return info ? onlyShows(info) : SCENERY_ACTOR.test(name);
}

const onlyShows = memoize((info: ClassInfo): boolean => {
  const code = familyOf(info).flatMap(({ file, declaration, functions }) => [
    file.cpp.code.slice(declaration.start, declaration.end),
    ...functions.flatMap(({ words }) => [...words]),
  ]);
  const base = outsideBaseOf(info);
  const isVisible =
    SCENERY_ACTOR.test(base) || code.some((text) => /Widget|Decal|Niagara|Particle|Billboard/.test(text));
  return (base === "AActor" || SCENERY_ACTOR.test(base)) && isVisible && !code.some((text) => PHYSICAL_WORD.test(text));
});
