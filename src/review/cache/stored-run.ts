import type { Span } from "../../facts/cpp/text.ts";
import { ClassInfo, FunctionInfo, type Project, ProjectFile, Rpc } from "../../model/index.ts";
import { allowCommentsFor } from "../allow-comments.ts";
import type { Run } from "../run.ts";
import type { Detection } from "../run-rules.ts";
import type { Subject } from "../subjects.ts";

/** Where to find a subject again in the same snapshot. `start` is that of the function or the class. */
interface Address {
  readonly kind: "file" | "function" | "class" | "rpc" | "property";
  readonly path: string;
  readonly start?: number;
  readonly member?: string;
}

/** A run in which no rule failed, as plain data. */
export interface StoredRun {
  readonly detections: readonly (Omit<Detection, "subject" | "allowedBy"> & { readonly address: Address })[];
  /** What the run met that did not parse, by path. */
  readonly faults: readonly (readonly [string, readonly Span[]])[];
  readonly wire: readonly (readonly [string, string])[];
}

export function packRun({ detections, wireDigests }: Run, project: Project): StoredRun {
  return {
    detections: detections.map(({ subject, allowedBy, ...rest }) => ({ ...rest, address: addressOf(subject) })),
    faults: [...project.parsedFiles].flatMap(({ path, faults, cpp }) =>
      faults.size + cpp.malformed.length > 0
        ? [[path, [...faults].map(({ start, end }) => ({ start, end }))] as const]
        : [],
    ),
    wire: [...wireDigests()],
  };
}

/** It leaves the project knowing of the same faults as the run did. Nothing if a subject cannot be found. */
export function unpackRun(stored: StoredRun, project: Project): Run | undefined {
  const detections = stored.detections.flatMap(({ address, ...rest }): Detection[] => {
    const subject = subjectAt(address, project);
    const { rule, covers = [] } = rest.finding;
    return subject ? [{ ...rest, subject, allowedBy: allowCommentsFor(subject, rest.finding, [rule, ...covers]) }] : [];
  });
  if (detections.length < stored.detections.length) return undefined;
  for (const [path, faults] of stored.faults) project.fileAt(path)?.noteFaults(faults);
  const wire = new Map(stored.wire);
  return { detections, problems: [], wireDigests: () => wire };
}

function addressOf(subject: Subject): Address {
  const { path } = subject;
  if (subject instanceof ProjectFile) return { kind: "file", path };
  if (subject instanceof FunctionInfo) return { kind: "function", path, start: subject.definition.start };
  if (subject instanceof ClassInfo) return { kind: "class", path, start: subject.declaration.start };
  return { ...addressOf(subject.owner), kind: subject instanceof Rpc ? "rpc" : "property", member: subject.name };
}

function subjectAt({ kind, path, start, member = "" }: Address, project: Project): Subject | undefined {
  const file = project.fileAt(path);
  if (kind === "file") return file;
  if (kind === "function") return file?.functions.find(({ definition }) => definition.start === start);
  const info = file?.classes.find(({ declaration }) => declaration.start === start);
  if (kind === "class") return info;
  return kind === "rpc" ? info?.findRpc(member) : info?.findProperty(member);
}
