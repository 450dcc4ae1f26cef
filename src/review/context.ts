import type { Violation } from "../diagnostic/violation.ts";
import { contains } from "../facts/cpp/text.ts";
import { type FunctionInfo, Rpc } from "../model/index.ts";
import type { Place } from "../support/place.ts";
import type { Subject } from "./subjects.ts";

/**
 * Nothing is reported on context, and no fix edits it. What is wrong with an RPC that context declares is reported
 * at the reviewed override that its evidence passes through.
 */
export function inReviewedCode(subject: Subject, violation: Violation): Violation | undefined {
  const isContext = ({ path }: { readonly path: string }): boolean => subject.project.fileAt(path)?.isContext ?? false;
  const { at, fix, evidence = [] } = violation;
  if (!isContext(at)) return fix && isContext(fix) ? { ...violation, fix: undefined } : violation;
  const bodies = subject instanceof Rpc ? [...subject.implementations, ...subject.validators] : [];
  const override = bodies.find((fn) => !isContext(fn) && evidence.some((step) => holds(fn, step)));
  return override && { ...violation, at: override, fix: undefined };
}

function holds({ file, definition, line }: FunctionInfo, step: Place): boolean {
  return file.path === step.path && (step.line === line || contains(definition, file.cpp.spanOfLine(step.line).start));
}
