/** `value` is an initialiser, an enum's list or a lambda outside any function. */
export type BraceKind = "class" | "struct" | "namespace" | "body" | "value";

const SCOPE_HEAD = /^(?:inline\s+)?namespace\b|^extern\s*"\s*"$/;
const TYPE_HEAD = /^(?:(?:typedef|static|const)\s+)*(?:class|struct|union)\b[^(=]*$/;

/** What a brace among declarations opens, by the masked text of the declaration so far. */
export function kindOfBrace(written: string, isInParentheses: boolean): BraceKind {
  const head = withoutTemplates(written);
  if (isInParentheses) return isBrokenDefinition(head) ? "body" : "value";
  if (TYPE_HEAD.test(head.replace(/\balignas\s*\([^)]*\)/, ""))) return /\bclass\b/.test(head) ? "class" : "struct";
  if (SCOPE_HEAD.test(head)) return "namespace";
  return isFunctionHead(head) ? "body" : "value";
}

function withoutTemplates(head: string): string {
  if (!head.includes("<") && !head.includes("[[")) return head;
  let rest = head.replace(/\[\[[^\]]*\]\]|\boperator\s*[^\s\w(]+/g, (text) => (text[0] === "[" ? "" : "operator"));
  for (let previous = ""; previous !== rest; ) {
    previous = rest;
    rest = rest.replace(/<[^<>]*>/g, "");
  }
  return rest.replace(/^(?:\s*template\b)+/, "").trim();
}

function isFunctionHead(head: string): boolean {
  const open = head.indexOf("(");
  if (open < 0 || /=/.test(head.slice(0, open).replace(/\boperator\b.*/s, ""))) return false;
  const isMemberInitialiser = /\)\s*(?:noexcept\s*)?:(?!:)/.test(head) && /\w$/.test(head);
  return !isMemberInitialiser;
}

/** A definition whose signature lacks a parenthesis still ends with its body. */
function isBrokenDefinition(head: string): boolean {
  return /^[\w\s*&]*\w::\w+\s*\([^=[]*$/.test(head) && !/[(,]$/.test(head);
}
