import MarkdownIt from "markdown-it";

/** Lines counted from 0; `end` is the first one after the block. */
export interface Fence {
  readonly start: number;
  readonly end: number;
  /** Nothing closes it, so it takes in whatever is added to the text. */
  readonly isEndless: boolean;
}

type Token = ReturnType<typeof parser.parse>[number];

const parser = new MarkdownIt("commonmark").disable(["inline", "text_join"]);

/** Raw HTML that a blank line does not end. A comment needs no entry: the start marker's own `-->` closes it. */
const HTML_CLOSERS: readonly (readonly [RegExp, string])[] = [
  ...["pre", "script", "style", "textarea"].map((tag) => [new RegExp(`^ *<${tag}`, "i"), `</${tag}>`] as const),
  [/^ *<\?/, "?>"],
  [/^ *<!\[CDATA\[/, "]]>"],
];

export function fencesIn(markdown: string): Fence[] {
  const { tokens, endless } = parse(markdown);
  return tokens.flatMap((token) =>
    token.type === "fence" && token.map
      ? [{ start: token.map[0], end: token.map[1], isEndless: token === endless }]
      : [],
  );
}

/** The line that ends whatever `markdown` leaves open, which would otherwise swallow what follows. */
export function closerFor(markdown: string): string | undefined {
  const { endless } = parse(markdown);
  if (endless?.type === "fence") return endless.markup;
  return endless && HTML_CLOSERS.find(([opener]) => opener.test(endless.content))?.[1];
}

/** How many `<details>` elements `markdown` leaves open, which would fold away what follows. */
export function openFolds(markdown: string): number {
  const html = parse(markdown).tokens.filter(({ type }) => type === "html_block");
  const tags: readonly string[] = html.flatMap(
    ({ content }) => content.match(/<!--[\s\S]*?(?:-->|$)|<\/?details\b/gi) ?? [],
  );
  return tags.reduce((depth, tag) => (tag[1] === "!" ? depth : Math.max(0, depth + (tag[1] === "/" ? -1 : 1))), 0);
}

/** Adds a paragraph to the text: if some other block comes last, that block never ends. */
function parse(markdown: string): { readonly tokens: readonly Token[]; readonly endless: Token | undefined } {
  const tokens = parser.parse(`${markdown}\n\nprobe`, {});
  const last = tokens.at(-1);
  return { tokens, endless: last?.type === "fence" || last?.type === "html_block" ? last : undefined };
}
