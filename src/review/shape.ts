const NAME = /^[\p{L}_]/u;
/** They give code its structure, so they are never taken for names. */
const KEYWORD =
  /^(?:if|else|for|while|do|switch|case|return|true|false|nullptr|const|void|bool|float|double|u?int\d*)$/;

export function isName(token: string): boolean {
  return NAME.test(token) && !KEYWORD.test(token);
}

/** Code with each name replaced by the order of its first use, so that a rename leaves it the same. */
export function anonymise(tokens: readonly string[]): string {
  const numbers = new Map<string, number>();
  const anonymous = tokens.map((token) => {
    if (token.startsWith('"')) return '""';
    if (!isName(token)) return token;
    if (!numbers.has(token)) numbers.set(token, numbers.size);
    return `$${numbers.get(token)}`;
  });
  return anonymous.join(" ");
}
