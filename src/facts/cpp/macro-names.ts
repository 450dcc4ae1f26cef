import { endOfBracket, type Mask } from "./text.ts";

/** Macros that expand to a keyword, an attribute or nothing. */
export const DECORATION =
  /_API$|^(?:FORCE(?:NO)?INLINE\w*|PRAGMA_\w+|CONSTEXPR|VARARGS|UE_(?:FORCEINLINE\w*|NODISCARD\w*|LIFETIMEBOUND|REWRITE|COLD|DEBUG_SECTION))$/;
export const ARGUMENT_DECORATION = /^(?:OUT|IN|INOUT|RESTRICT)$/;
export const DECORATING_CALL = /^(?:UPARAM|UMETA|UE_DEPRECATED\w*|UE_REQUIRES|DEPRECATED|[A-Z]+_ALIGN)$/;
export const REFLECTION = /^(?:U(?:CLASS|STRUCT|ENUM|INTERFACE|FUNCTION|PROPERTY|DELEGATE)|GENERATED_\w*BODY\w*)$/;

const STRING_MACRO = /^(?:TEXT|_T|TEXTVIEW|UTF8TEXT|ANSITEXT)$/;

/** Turns `TEXT("a")` into `"a"`, since plain literals may stand side by side and calls may not. Returns its end, or -1. */
export function unwrapStringMacro(code: string, name: string, start: number, mask: Mask): number {
  const open = mask.nextVisible(start + name.length);
  const end = STRING_MACRO.test(name) ? endOfBracket(code, open) : -1;
  if (end < 0 || !/^\(\s*"[\s"A-Z_]*\)$/.test(code.slice(open, end))) return -1;
  mask.blank(start, open + 1);
  mask.blank(end - 1, end);
  return end;
}
