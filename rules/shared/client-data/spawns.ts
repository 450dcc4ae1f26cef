import type { Severity } from "../../../src/diagnostic/violation.ts";
import { print } from "../../../src/facts/cpp/expressions.ts";
import { type ClassInfo, type ClientFlow, classesCreatedBy, familyOf, type Sink } from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import { MISSILE_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { FIGHTING_WORD } from "../../../src/unreal/sinks.ts";

/** What is spawned always matters. Where it is spawned decides a fight only for a pawn, or for something that hurts. */
export function harmOfSpawning({ sink, input }: ClientFlow): Severity {
  if (input.kind === "direction") return "warning";
  return picksClass(sink) || spawnsFighter(sink) ? "error" : "warning";
}

export function picksClass({ taint: { input, form } }: Sink): boolean {
  return input.kind === "asset" || input.kind === "text" || (input.kind === "object" && form !== "property");
}

function spawnsFighter({ fn, expression }: Sink): boolean {
  if (!fn || expression?.kind !== "call") return false;
  const names = classesCreatedBy(fn, expression);
  const info = fn.project.classNamed(names.at(-1) ?? "", fn.file);
  if (names.some((name) => /^A(?:Pawn|Character)$/.test(name)) || (info && fights(info))) return true;
  return MISSILE_NAME.test([...names, print(expression)].join());
}

const fights = memoize(
  (info: ClassInfo): boolean =>
    info.isA("APawn") ||
    familyOf(info).some(
      ({ file, declaration, functions }) =>
        FIGHTING_WORD.test(file.cpp.code.slice(declaration.start, declaration.end)) ||
        functions.some(({ words }) => [...words].some((word) => FIGHTING_WORD.test(word))),
    ),
);
