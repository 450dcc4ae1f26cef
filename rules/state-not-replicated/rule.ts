import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Property } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";
import { describePath, pathEvidence } from "../shared/writes/wording.ts";
import { networkedClassWords, unsentStateOf } from "./unsent-state.ts";

export const stateNotReplicated: Rule = {
  id: "state-not-replicated",
  group: "Replicated state",
  plainProperty: { mentioning: networkedClassWords, check },
};

function* check(property: Property): Iterable<Violation> {
  const state = unsentStateOf(property);
  if (!state) return;
  const { write, read, path, isClear } = state;
  const [name, writer, reader] = [property.name, write.site.fn.symbol, read.fn.symbol].map(code);
  const mark = property.declaration.annotation
    ? "Add `Replicated` to its `UPROPERTY`,"
    : "Mark it `UPROPERTY(Replicated)`";
  yield {
    severity: isClear ? "warning" : "notice",
    at: property,
    message:
      `Only the server changes ${name} (in ${writer}), but it does not replicate, and ${reader} reads it ${describePath(path)}. ` +
      "Remote players only ever see its starting value.",
    advice: /^T(?:Map|Set|MultiMap)$/.test(property.type.name)
      ? `A ${code(property.type.name)} cannot replicate: keep what clients need in a replicated array, or read it only on the server.`
      : `${mark} and add ${code(`DOREPLIFETIME(${property.owner.name}, ${property.name});`)} to ${code(LIFETIME_FUNCTION)}, or read it only on the server.`,
    evidence: [
      { path: write.site.path, line: write.site.line, note: `${writer} changes ${name}, on the server only` },
      ...pathEvidence(path, read, `${reader} reads ${name}`),
    ],
  };
}
