import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Rpc } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { type LostField, lostFieldIn } from "./payload-fields.ts";
import { type LostObject, lostObjectIn } from "./payload-objects.ts";
import { canGrow } from "./payload-size.ts";

export const rpcBadPayload: Rule = { id: "rpc-bad-payload", group: "Using RPCs", rpc: check };

function* check(rpc: Rpc): Iterable<Violation> {
  const growing: string[] = [];
  for (const [position, { name, type }] of rpc.parameters.entries()) {
    const lost = lostObjectIn(rpc, position);
    const field = lostFieldIn(rpc, position);
    if (field) yield leftBehind(rpc, name || type.text, field);
    if (lost) yield unaddressable(rpc, name || type.text, lost, `object:${type.name}`);
    else if (canGrow(rpc, position)) growing.push(name || type.text);
  }
  if (growing.length > 0) yield unbounded(rpc, growing);
}

function unaddressable(rpc: Rpc, parameter: string, { fields, reason, sender }: LostObject, about: string): Violation {
  return {
    severity: "warning",
    at: rpc,
    about,
    message: `${code([parameter, ...fields].join("."))} of ${code(rpc.name)} is ${reason}. A machine that does not have the object receives null.`,
    advice:
      "Send something that both machines can look up, such as an id, a tag, a class, a struct of its values or a replicated actor.",
    evidence: sender
      ? [{ path: sender.path, line: sender.line, note: `${code(sender.fn.symbol)} passes it here` }]
      : [],
  };
}

function leftBehind(rpc: Rpc, parameter: string, { field, read }: LostField): Violation {
  const name = code(field.name);
  return {
    severity: "warning",
    at: rpc,
    about: `field:${field.owner.name}::${field.name}`,
    message: `${code(rpc.name)} reads ${name} of ${code(parameter)}, but the field has no \`UPROPERTY\`, so it is not sent. The receiver always sees its default, though a listen host's own call works.`,
    advice: `Put \`UPROPERTY()\` before ${name} in ${code(field.owner.name)}.`,
    evidence: [
      { path: field.path, line: field.line, note: `${name} is declared here` },
      { path: read.path, line: read.line, note: `${code(read.fn.symbol)} reads it` },
    ],
  };
}

function unbounded(rpc: Rpc, parameters: readonly string[]): Violation {
  const harm = rpc.isReliable
    ? "holds up every reliable message behind it"
    : "is lost whole when one of its packets is";
  return {
    severity: "notice",
    at: rpc,
    about: "size",
    message: `Nothing limits the size of ${list(parameters.map(code))} in ${code(rpc.name)}. A large payload is split over many packets, and ${harm}.`,
    advice:
      rpc.kind === "server"
        ? "Cap the size before sending, and reject anything larger on the server."
        : "Keep it to about a kilobyte, or replicate it as a property or a fast array.",
  };
}
