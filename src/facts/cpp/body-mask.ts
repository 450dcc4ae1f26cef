import { ARGUMENT_DECORATION, DECORATION, unwrapStringMacro } from "./macro-names.ts";
import { endOfBracket, Mask } from "./text.ts";

const MACRO = /\b(?:[A-Z][A-Z0-9]*_\w+|[A-Z][A-Z0-9]+|(?:check|verify|ensure)\w*)\b/g;
/** A `<` that a later `>` would make look like a template: `A < Min || A > (Max)`, `F(A < B, C > D)`. */
const LESS_THAN =
  /(?<!<)<(?![<=])(?=(?:[^;{}<>]|->){0,300}?(?:\|\||&&(?!\s*[>,)])))|(?<= )<(?= [^;{}<>]{0,100}, [^;{}<>]{0,100} > \w+\s*[,)])/g;
/** `FVector Copy(Source * 2);`, which the grammar would take for the declaration of a function. */
const DIRECT_INITIALISER =
  /[;{}]\s*(?:(?:const|static)\s+)*(?!(?:return|else|new|delete|throw|case|do|co_return)\b)[\w:]+(?:<[^;{}()]*>)?[\s*&]+\w+\s*\((?!\s*\))/g;
const MIN_DATA_TABLE = 20_000;
/** Any name but that of a literal, `TEXT` or a struct that is being made. */
const NOT_CONSTANT = /(?<![\w.'])(?!(?:true|false|nullptr)\b|(?:TEXT|F[A-Z]\w*)\s*[({])[A-Za-z_]/;
/** Binds nearly as `<` does, and opens no template. */
export const LESS_THAN_STAND_IN = "^";

/** Rewrites the macros in a function body as C++ that the grammar knows. The length does not change. */
export function maskBody(body: string): string {
  const code = withoutDataTables(body);
  const mask = new Mask(code);
  for (const { 0: name, index: start } of code.matchAll(MACRO)) {
    const end = start + name.length;
    const next = mask.nextVisible(end);
    if (code[next] !== "(") {
      if (isBareMacro(name, start, end, mask)) mask.blank(start, end);
      continue;
    }
    const callEnd = endOfBracket(code, next);
    if (callEnd < 0 || unwrapStringMacro(code, name, start, mask) >= 0) continue;
    if (startsStatement(start, mask) && /[\w{}]/.test(mask.charAt(mask.nextVisible(callEnd)))) {
      endStatement(start, callEnd, mask);
    }
  }
  braceInitialisers(mask);
  for (const { index } of code.includes(">") ? code.matchAll(LESS_THAN) : []) mask.put(index, LESS_THAN_STAND_IN);
  return mask.slice();
}

/** Valid C++ that the grammar rejects, each with a stand-in of the same length that keeps the names in place. */
const UNSUPPORTED_FORMS: readonly (readonly [RegExp, (text: string) => string])[] = [
  [/->\*|(?<=[A-Za-z_)])\.\*/g, (text) => "+".padEnd(text.length)],
  [/\boperator\s*(?:->|\[\]|\(\)|[-+*/=!<>]+)(?=\s*\()/g, (text) => "operator_".padEnd(text.length)],
  [/\(void\)(?=\s*\w)|\btypename\b|(?<=\bnew\s+)const\b|(?<=[;{}]\s*)(?:using|typedef)\b[^;{]*/g, spaces],
  [/\bLINE_TERMINATOR\b/g, (text) => '""'.padEnd(text.length)],
  [/(?<=[{,]\s*)\.\w+(?=\s*\{)/g, spaces],
  [/(?<=\bif\s+)(?:ensure\w*|(?:UN)?LIKELY)(?=\s*\()/g, spaces],
];

/**
 * A second try at a body with errors at `faults`. It also blanks the arguments of each macro that holds a fault,
 * since they can be types, blocks or pasted tokens.
 */
export function maskUnsupportedForms(code: string, faults: readonly number[]): string {
  const rewritten = UNSUPPORTED_FORMS.reduce((text, [form, standIn]) => text.replace(form, standIn), code);
  const mask = new Mask(rewritten);
  for (const { 0: call, index } of rewritten.matchAll(/\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\s*\(/g)) {
    const open = index + call.length - 1;
    const end = endOfBracket(rewritten, open);
    if (faults.some((offset) => index <= offset && offset < end)) mask.blank(open + 1, end - 1);
  }
  return mask.slice();
}

/** Empties each long initialiser that holds only constants: it says nothing to any rule, and is slow to parse. */
function withoutDataTables(code: string): string {
  if (code.length < MIN_DATA_TABLE) return code;
  const mask = new Mask(code);
  const opening = /[=\]]\s*\{/g;
  for (let match = opening.exec(code); match; match = opening.exec(code)) {
    const start = opening.lastIndex;
    const end = endOfBracket(code, start - 1) - 1;
    if (end < 0) break;
    if (end - start >= MIN_DATA_TABLE && !NOT_CONSTANT.test(code.slice(start, end))) mask.blank(start, end);
    opening.lastIndex = end;
  }
  return mask.slice();
}

function spaces(text: string): string {
  return " ".repeat(text.length);
}

function braceInitialisers(mask: Mask): void {
  const code = mask.slice();
  for (const { 0: head, index } of code.matchAll(DIRECT_INITIALISER)) {
    const open = index + head.length - 1;
    const end = endOfBracket(code, open);
    if (end < 0 || code[mask.nextVisible(end)] !== ";") continue;
    mask.put(open, "{");
    mask.put(end - 1, "}");
  }
}

function isBareMacro(name: string, start: number, end: number, mask: Mask): boolean {
  const next = mask.nextVisible(end);
  if (DECORATION.test(name)) return true;
  if (ARGUMENT_DECORATION.test(name))
    return /[A-Za-z_]/.test(mask.charAt(next)) || /^[*&]\w/.test(mask.slice(next, next + 2));
  const standsAlone = mask.slice(end, next).includes("\n") && /[\w{}]/.test(mask.charAt(next));
  return standsAlone && !/[a-z]/.test(name) && startsStatement(start, mask);
}

function startsStatement(offset: number, mask: Mask): boolean {
  const previous = mask.previousVisible(offset);
  const before = mask.slice(Math.max(0, previous - 4), previous + 1);
  return /(?:[;{})]|[^:]:|\belse)$/.test(before);
}

/** A macro that brings its own semicolon is often written without one. */
function endStatement(start: number, callEnd: number, mask: Mask): void {
  if (mask.charAt(callEnd) <= " ") mask.put(callEnd, ";");
  else if (mask.charAt(start - 1) <= " ") mask.put(start - 1, `${mask.slice(start, callEnd)};`);
}
