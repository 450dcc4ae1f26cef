import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";

type Node = {
  nodeName: string;
  value?: string;
  data?: string;
  attrs?: { name: string; value: string }[];
  childNodes?: Node[];
};

/** Markdown as a browser gets it from a GFM parser, one that the product does not use. */
export function page(markdown: string) {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  const root = parseFragment(micromark(markdown, options)) as Node;
  const nodes = descendants(root);
  const all = (tag: string) => nodes.filter(({ nodeName }) => nodeName === tag);
  const attribute = (node: Node, name: string) => node.attrs?.find((attr) => attr.name === name)?.value;
  return {
    /** What a reader sees. */
    text: textOf(root).replaceAll("\u200b", ""),
    tags: nodes.map(({ nodeName }) => nodeName).filter((name) => name !== "#text"),
    texts: (tag: string) => all(tag).map((node) => textOf(node).replaceAll("\u200b", "").trim()),
    links: all("a").map((node) => attribute(node, "href")),
    comments: all("#comment").map(({ data }) => data),
    boxes: all("input").map((node) => attribute(node, "checked") !== undefined),
    codeBlocks: all("pre")
      .flatMap(({ childNodes = [] }) => childNodes)
      .map((node) => ({ language: attribute(node, "class")?.replace("language-", ""), text: textOf(node) })),
    /** The runs of text in which GitHub may look for mentions and references: all but code blocks. */
    scanned: descendants(root, "pre").flatMap(({ value }) => value ?? []),
  };
}

function descendants(node: Node, except?: string): Node[] {
  const children = (node.childNodes ?? []).filter(({ nodeName }) => nodeName !== except);
  return children.flatMap((child) => [child, ...descendants(child, except)]);
}

function textOf(node: Node): string {
  return descendants(node)
    .map(({ value }) => value ?? "")
    .join("");
}
