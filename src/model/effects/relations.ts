import { testsIn } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";

/** Whether two sites of one function are on branches that exclude each other. */
export function isExclusive(left: Site, right: Site): boolean {
  return left.conditions.some((condition, index) => {
    const other = right.conditions[index];
    if (!other || other === condition) return false;
    const [mine, theirs] = [testsIn([condition])[0], testsIn([other])[0]];
    return mine !== undefined && mine.expression === theirs?.expression && mine.holds !== theirs.holds;
  });
}

/** In classes of which one is, or derives from, the other; or outside any class, in one file. */
export function areKin(left: FunctionInfo, right: FunctionInfo): boolean {
  if (left.className === right.className)
    return left.className !== "" ? left.owner === right.owner : left.file === right.file;
  return left.ancestry.includes(right.className) || right.ancestry.includes(left.className);
}

/** Tools and tests never run in a networked game. */
export function isOutsideGame({ fn, conditions }: Site): boolean {
  const isEditorOnly = conditions.some(
    (condition) =>
      condition.kind === "build" && condition.holds && /^\(?\s*WITH_EDITOR\w*\s*\)?$/.test(condition.condition),
  );
  return isEditorOnly || /(?:^|\/)Tests\/|Source\/\w+Editor\//.test(fn.path) || /^[FSU]\w*Editor/.test(fn.className);
}
