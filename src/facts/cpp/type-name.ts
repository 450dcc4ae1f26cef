import { splitArguments } from "./text.ts";

/** A C++ type as written. */
export interface TypeName {
  /** The class that member access reaches, unqualified: `AActor` for `const TObjectPtr<AActor>&`. */
  readonly name: string;
  /** Template arguments of `name`. */
  readonly arguments: readonly TypeName[];
  /** A raw or smart pointer. */
  readonly isPointer: boolean;
  readonly isReference: boolean;
  readonly isConst: boolean;
  /** With spacing made regular. */
  readonly text: string;
}

const SMART_POINTER =
  /^(?:T(?:Weak|Strong)?ObjectPtr|T(?:Shared|Weak|Unique)Ptr|TSharedRef|TScriptInterface|TWeakInterfacePtr|TNonNullPtr|TNotNull|(?:shared|unique)_ptr)$/;
/** Types repeat endlessly; the bound keeps a long-lived process flat. */
const MAX_CACHED = 20_000;
const cache = new Map<string, TypeName>();

export function parseTypeName(written: string): TypeName {
  let type = cache.get(written);
  if (!type) {
    if (cache.size >= MAX_CACHED) cache.clear();
    type = read(written);
    cache.set(written, type);
  }
  return type;
}

function read(written: string): TypeName {
  const text = written
    .replace(/\b(?:class|struct|enum|typename|volatile|mutable)\b/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([*&<>]|::)/g, "$1")
    .replace(/(<|::) /g, "$1")
    .replace(/ ?, ?/g, ", ")
    .trim();
  const open = text.indexOf("<");
  const close = text.lastIndexOf(">");
  const outer = open < 0 ? text : `${text.slice(0, open)} ${text.slice(close + 1)}`;
  const name =
    outer
      .replace(/\bconst\b|\[.*\]/g, "")
      .match(/[^\s*&:]+/g)
      ?.at(-1) ?? "";
  const typeArguments = open < 0 ? [] : splitArguments(text.slice(open + 1, close)).map(parseTypeName);
  const isReference = outer.includes("&");
  const pointee = SMART_POINTER.test(name) ? typeArguments[0] : undefined;
  if (pointee) return { ...pointee, isPointer: true, isReference, text };
  const isConst = /\bconst\b/.test(outer.split("*")[0] ?? "");
  return { name, arguments: typeArguments, isPointer: outer.includes("*"), isReference, isConst, text };
}
