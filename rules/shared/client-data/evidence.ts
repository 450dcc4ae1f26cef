import type { Evidence } from "../../../src/diagnostic/violation.ts";
import { print } from "../../../src/facts/cpp/expressions.ts";
import { type Hop, isReference } from "../../../src/model/index.ts";
import { uniqueBy } from "../../../src/support/collections.ts";
import { code } from "../../../src/support/prose.ts";
import { nameBeside } from "../evidence.ts";
import type { GradedFlow } from "./grade.ts";
import { describeUse } from "./wording.ts";

/** For each argument's worst flow: the checks that fall short, the calls on the way, and the sink. */
export function evidenceOf(flows: readonly GradedFlow[]): Evidence[] {
  const steps = uniqueBy(flows, ({ input }) => input.index)
    .slice(0, 3)
    .flatMap(({ sink, input, checks }) => [
      ...checks
        .filter(({ kind }) => kind !== "floor" && (kind !== "not-null" || isReference(input)))
        .slice(0, 2)
        .map(({ path, line, test, kind }) => ({
          path,
          line,
          note:
            kind === "not-null"
              ? `A null test is not enough for ${code(input.name)}`
              : `${code(print(test))} is not enough for ${code(input.name)}`,
        })),
      ...sink.taint.trail.map(hopEvidence),
      { path: sink.path, line: sink.line, note: `${code(input.name)} ${describeUse(sink)}` },
    ]);
  return uniqueBy(steps, ({ path, line, note }) => [path, line, note].join());
}

function hopEvidence(hop: Hop): Evidence {
  const { path, line, fn } = hop;
  if (hop.kind === "call") return { path, line, note: `${code(fn.symbol)} passes it to ${nameBeside(fn, hop.callee)}` };
  const member = code(hop.member);
  return {
    path,
    line,
    note: hop.kind === "store" ? `It is stored in ${member}` : `${code(fn.symbol)} reads ${member}`,
  };
}

/** One for each open argument, and one for each kind of sink that each reaches. */
export function facetsOf(all: readonly GradedFlow[]): string[] {
  // One more reader of a member makes an old finding no worse, unless it does harm that no other does.
  const later = uniqueBy(
    all.filter(({ sink, severity }) => sink.storedIn && severity === "error"),
    ({ input, sink }) => [input.index, sink.kind].join(),
  );
  const flows = [
    ...all.filter(({ sink }) => !sink.storedIn && sink.kind !== "display" && sink.kind !== "event"),
    ...later,
  ];
  return [
    ...uniqueBy(flows, ({ input }) => input.index).map(() => "argument"),
    ...uniqueBy(flows, ({ input, sink }) => [input.index, sink.kind, sink.role, sink.properties?.[0]?.name].join()).map(
      ({ sink }) => ["sink", sink.kind, ...(sink.role ? [sink.role] : [])].join(":"),
    ),
  ].sort();
}
