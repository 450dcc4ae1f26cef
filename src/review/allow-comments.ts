import type { Prose } from "../diagnostic/violation.ts";
import { endOfStatement, type Span, startOfStatement } from "../facts/cpp/text.ts";
import { ClassInfo, FunctionInfo, ProjectFile, Rpc } from "../model/index.ts";
import type { LineRange } from "../source/snapshot.ts";
import { memoize } from "../support/memoize.ts";
import { nearestName } from "../support/nearest.ts";
import type { Place } from "../support/place.ts";
import { code, list } from "../support/prose.ts";
import { isTemplateReason } from "./allow-reason.ts";
import type { Config } from "./config/config.ts";
import type { Problem } from "./report.ts";
import { settingAt } from "./severity.ts";
import type { Subject } from "./subjects.ts";

/** `// ue-authority: allow(RULE, ...) reason`. This is version 1; any other word after the colon is refused. */
export interface AllowComment extends Place {
  readonly file: ProjectFile;
  readonly rules: readonly string[];
  readonly reason: string;
  /** The statement or declaration that it stands on or above. */
  readonly target: Span;
  readonly lines: LineRange;
  /** Why it silences nothing. */
  readonly fault?: Prose;
}

/** The config, and the id of every rule that exists under it, whether or not it runs. */
export interface Rulebook {
  readonly config: Config;
  readonly ruleIds: readonly string[];
}

const MARKER = "ue-authority:";
const DIRECTIVE = /^[\s/*!]*ue-authority:\s*(?:allow\s*\(([^)]*)\)[\s:–—-]*(.*))?/;

export const allowCommentsIn: (file: ProjectFile) => readonly AllowComment[] = memoize((file: ProjectFile) => {
  if (!file.source.text.includes(MARKER)) return [];
  const { cpp } = file;
  return cpp.comments.flatMap((comment) => {
    const lines = cpp.text.slice(comment.start, comment.end).replace(/\*\/$/, "").split("\n");
    return lines.flatMap((text, index): AllowComment[] => {
      const match = DIRECTIVE.exec(text);
      if (!match || isSwitchedOff(file, comment)) return [];
      const rules = (match[1] ?? "")
        .split(",")
        .map((rule) => rule.trim())
        .filter(Boolean);
      const reason = (match[2] ?? "").trim();
      const target = targetOf(file, comment);
      const place = { path: file.path, line: cpp.lineAt(comment.start) + index };
      const covered = { start: cpp.lineAt(target.start), end: cpp.lineAt(target.end) };
      return [{ ...place, file, rules, reason, target, lines: covered, fault: faultOf(rules, reason) }];
    });
  });
});

function faultOf(rules: readonly string[], reason: string): Prose | undefined {
  if (rules.length === 0) return "This comment silences nothing: the form is `// ue-authority: allow(RULE) reason`.";
  if (isTemplateReason(reason)) {
    return `This allow comment silences nothing: replace ${code(reason)} with why the code is right.`;
  }
  // Words saved in a code page are decoded as U+FFFD.
  return /[\p{L}\p{N}\ufffd]/u.test(reason)
    ? undefined
    : "This allow comment silences nothing: it needs a reason after the parenthesis.";
}

/** Code in `#if 0` is blanked, so a comment there would reach past it to the next live statement. */
function isSwitchedOff({ cpp }: ProjectFile, comment: Span): boolean {
  const { start } = cpp.spanOfLine(cpp.lineAt(comment.start));
  const skipped = cpp.withoutComments({ start, end: nextCode(cpp.code, start) });
  return /\w/.test(skipped.replace(/^\s*#(?:.*\\\n)*.*/gm, "").replace(/^[\s\S]*\*\//, ""));
}

/** From the start of the statement to its semicolon or opening brace, so an annotation and its declaration are one. */
function targetOf({ cpp }: ProjectFile, comment: Span): Span {
  const lineStart = cpp.spanOfLine(cpp.lineAt(comment.start)).start;
  const anchor = nextCode(cpp.code, lineStart);
  const start = anchor < comment.start ? nextCode(cpp.code, startOfStatement(cpp.code, anchor)) : anchor;
  return { start, end: endOfStatement(cpp.code, anchor) };
}

function nextCode(code: string, from: number): number {
  return from + code.slice(from).search(/\S|$/);
}

/** The sound allow comments for one of `rules` on a finding's line, its function or its declaration. */
export function allowCommentsFor(subject: Subject, at: Place, rules: readonly string[]): AllowComment[] {
  const { project } = subject;
  if (project.filesMentioning("allow").length === 0) return [];
  const file = project.fileAt(at.path);
  const body = file?.bodyAround(file.cpp.spanOfLine(at.line).end);
  const [enclosing] = body ? (file?.functionsWithBodies([body]) ?? []) : [];
  return [at, ...headsOf(subject), ...(enclosing ? headsOf(enclosing) : [])].flatMap(({ path, line }) => {
    const holder = project.fileAt(path);
    return (holder ? allowCommentsIn(holder) : []).filter(
      ({ fault, lines, rules: allowed }) =>
        !fault && lines.start <= line && line <= lines.end && allowed.some((rule) => rules.includes(rule)),
    );
  });
}

/** A comment that is unsound, that names an unknown rule, or that none of the findings needed. */
export function allowProblem(comment: AllowComment, used: ReadonlySet<AllowComment>, rulebook: Rulebook): Problem[] {
  const { path, line, rules } = comment;
  const fault = comment.fault ?? unknownRuleFault(rules, rulebook.ruleIds);
  const isDormant = rules.some((rule) => settingAt(rulebook.config, rule, path) === "off");
  if (!fault && (used.has(comment) || isDormant)) return [];
  const message =
    fault ?? `This allow comment is unused: there is no finding of ${list(rules.map(code), 4, "or")} here.`;
  return [{ path, line, message, blocks: false }];
}

function unknownRuleFault(rules: readonly string[], ruleIds: readonly string[]): Prose | undefined {
  const unknown = rules.filter((rule) => !ruleIds.includes(rule));
  if (unknown.length === 0) return undefined;
  const meant = unknown.map((typed) => {
    const holding = ruleIds.filter((id) => typed.split("-").every((word) => id.includes(word)));
    return code(nearestName(typed, holding.length > 0 ? holding : ruleIds));
  });
  const effect = unknown.length === rules.length ? "silences nothing" : "works only in part";
  return `This allow comment ${effect}: there is no rule ${list(unknown.map(code))}. Did you mean ${list(meant)}?`;
}

function headsOf(subject: Subject): Place[] {
  if (subject instanceof ProjectFile) return [];
  if (subject instanceof ClassInfo) return [subject];
  if (subject instanceof Rpc) return [subject, ...subject.implementations, ...subject.validators];
  if (!(subject instanceof FunctionInfo)) return [subject];
  const { owner, declaration } = subject;
  return owner && declaration ? [subject, { path: owner.path, line: declaration.line }] : [subject];
}
