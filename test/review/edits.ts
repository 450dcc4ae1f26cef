import fc from "fast-check";
import type { Files } from "../support/snapshots.ts";

/** `at` and `to` choose among the places where the edit is possible, so that every edit fits every project. */
export interface Edit {
  kind: keyof typeof EDITS;
  at: number;
  to: number;
}

interface Match {
  path: string;
  index: number;
  text: string;
}

const STATEMENT = /^\t+(?!U[A-Z]+\(|GENERATED)[^\n{}]*;.*\n/gm;
const FUNCTION = /^\w.*\)[ \w]*(?:\/\/.*)?\n\{\n[\s\S]*?^\}\n/gm;
const BODY_START = /(?<=\)[ \w]*(?:\/\/.*)?\n\t*\{\n)/g;
const OWN_NAME = /(?<=::|class |struct |\b(?:int32|float|bool) )[A-Za-z]\w*?(?=_Implementation|_Validate|\b)/g;
const GUARDS = [
  "if (!HasAuthority()) return;",
  "if (HasAuthority()) return;",
  "if (!IsLocallyControlled()) return;",
  "check(HasAuthority());",
  "return;",
];
const SWAPS: readonly (readonly [RegExp, string])[] = [
  [/\bReliable\b/g, "Unreliable"],
  [/\bUnreliable\b/g, "Reliable"],
  [/, WithValidation/g, ""],
  [/(?<=\(Server, \w+)\)/g, ", WithValidation)"],
  [/(?<=UFUNCTION\()(?:Client|NetMulticast)/g, "Server"],
  [/(?<=UFUNCTION\()(?:Server|Client)/g, "NetMulticast"],
  [/(?<=UFUNCTION\()(?:Server|NetMulticast)/g, "Client"],
  [/\bReplicated(?:Using ?= ?\w+)?(?=[,)])/g, "Transient"],
  [/\bReplicatedUsing ?= ?\w+/g, "Replicated"],
  [/(?<=UPROPERTY\()\)/g, "Replicated)"],
  [/(?<=\t)(?=(?:int32|float|bool) \w+;)/g, "UPROPERTY(Replicated) "],
  [/(?<=\n\t)(?=void \w+\()/g, "UFUNCTION(BlueprintCallable) "],
  [/\bBlueprint(?:Callable|AuthorityOnly)/g, "Category = Game"],
  [/\bDOREPLIFETIME\((\w+, \w+)\)/g, "DOREPLIFETIME_CONDITION($1, COND_SkipOwner)"],
  [/\bprivate:/g, "public:"],
  [/\b(?:public|protected):/g, "private:"],
  [/(?<=: public )A\w+/g, "AGameStateBase"],
  [/(?<=: public )A\w+/g, "AActor"],
  [/\btrue\b/g, "false"],
  [/\bfalse\b/g, "true"],
  [/^#if .*/gm, "#if 1"],
];

function matches(files: Files, pattern: RegExp): Match[] {
  return Object.entries(files)
    .filter(([path]) => !path.endsWith(".md"))
    .flatMap(([path, text]) => [...text.matchAll(pattern)].map(({ 0: text, index }) => ({ path, index, text })));
}

const pick = <Item>(items: readonly Item[], choice: number) => items[choice % items.length];
const choose = (files: Files, pattern: RegExp, choice: number) => pick(matches(files, pattern), choice);

function replace(files: Files, match: Match | undefined, text: string): Files {
  if (!match) return files;
  const old = files[match.path] ?? "";
  return { ...files, [match.path]: old.slice(0, match.index) + text + old.slice(match.index + match.text.length) };
}

const insert = (files: Files, text: string | undefined, to: number) =>
  text ? replace(files, choose(files, BODY_START, to), text) : files;

function statementInBody(files: Files, at: number) {
  const bodies = matches(files, FUNCTION);
  const isInBody = ({ path, index }: Match) =>
    bodies.some((body) => body.path === path && body.index < index && index < body.index + body.text.length);
  return pick(matches(files, STATEMENT).filter(isInBody), at);
}

export const ownNames = (files: Files) => [...new Set(matches(files, OWN_NAME).map(({ text }) => text))];

export function renamed(files: Files, name: string): Files {
  const word = new RegExp(`\\b${name}(?=_Implementation|_Validate|\\b)`, "g");
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(word, `${name}Two`)]));
}

const EDITS = {
  deleteLine: (files: Files, at: number) => replace(files, choose(files, STATEMENT, at), ""),
  copyLine: (files: Files, at: number, to: number) => insert(files, statementInBody(files, at)?.text, to),
  moveLine(files: Files, at: number, to: number) {
    const line = statementInBody(files, at);
    return insert(replace(files, line, ""), line?.text, to);
  },
  addCall(files: Files, at: number, to: number) {
    const name = choose(files, /(?<=^void \w+::)\w+?(?=(?:_Implementation)?\()/gm, at);
    return insert(files, name && `\t${name.text}();\n`, to);
  },
  deleteFunction: (files: Files, at: number) => replace(files, choose(files, FUNCTION, at), ""),
  moveFunction(files: Files, at: number) {
    const moved = choose(files, FUNCTION, at);
    return { ...replace(files, moved, ""), "Moved.cpp": `${files["Moved.cpp"] ?? ""}${moved?.text ?? ""}` };
  },
  rename: (files: Files, at: number) => renamed(files, pick(ownNames(files), at) ?? "Nothing"),
  addGuard: (files: Files, at: number, to: number) => insert(files, `\t${pick(GUARDS, at)}\n`, to),
  dropGuard: (files: Files, at: number) => replace(files, choose(files, /^\t+if \(.*\)(?: return.*)?\n/gm, at), ""),
  flipGuard(files: Files, at: number) {
    const opening = choose(files, /\bif \(!?/g, at);
    return replace(files, opening, opening?.text.endsWith("!") ? "if (" : "if (!");
  },
  swapSpecifier(files: Files, at: number, to: number) {
    const possible = SWAPS.filter(([pattern]) => matches(files, pattern).length > 0);
    const [pattern, text] = pick(possible, to) ?? [/$^/g, ""];
    const match = choose(files, pattern, at);
    return replace(files, match, text.includes("$1") ? (match?.text ?? "").replace(pattern, text) : text);
  },
  allow(files: Files, at: number) {
    const mark = choose(files, /\/\/ want [a-z-]+/g, at);
    return replace(files, mark, `// ue-authority: allow(${mark?.text.slice("// want ".length)}) on purpose`);
  },
};

const choice = fc.noBias(fc.nat(997));

export const anyEdit: fc.Arbitrary<Edit> = fc.record({
  kind: fc.noBias(fc.constantFrom(...(Object.keys(EDITS) as Edit["kind"][]))),
  at: choice,
  to: choice,
});

export function applyEdits(files: Files, edits: readonly Edit[]): Files {
  return edits.reduce((current, { kind, at, to }) => EDITS[kind](current, at, to), files);
}
