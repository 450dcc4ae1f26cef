import { stripVTControlCharacters } from "node:util";
import MarkdownIt, { type Token } from "markdown-it";
import colours from "picocolors";
import { printable, printableLines } from "../src/report/plain.ts";

const parser = new MarkdownIt({ html: true });

interface Block {
  readonly token: Token;
  readonly children: Block[];
}

/** GitHub's Markdown as lines for a terminal: links as their text, folds opened, hidden markers left out. */
export function renderMarkdown(markdown: string, width: number): string[] {
  const root: Block[] = [];
  const open = [root];
  for (const token of parser.parse(markdown, {})) {
    const block = { token, children: [] };
    if (token.nesting >= 0) open.at(-1)?.push(block);
    if (token.nesting > 0) open.push(block.children);
    if (token.nesting < 0) open.pop();
  }
  return renderBlocks(root, width, true);
}

function renderBlocks(blocks: readonly Block[], width: number, isSpaced: boolean): string[] {
  const rendered = blocks.map((block) => renderBlock(block, width)).filter((lines) => lines.length > 0);
  return rendered.flatMap((lines, index) => (isSpaced && index > 0 ? ["", ...lines] : lines));
}

function renderBlock({ token, children }: Block, width: number): string[] {
  switch (token.type) {
    case "inline":
      return renderInline(token)
        .split("\n")
        .flatMap((line) => wrap(line, width));
    case "heading_open":
      return renderBlocks(children, width, false).map((line) => colours.bold(line));
    case "bullet_list_open":
    case "ordered_list_open":
      return children.flatMap((item, index) => {
        const bullet = token.type === "bullet_list_open" ? "- " : `${index + 1}. `;
        const lines = renderBlocks(item.children, width - bullet.length, false);
        return lines.map((line, at) => (at === 0 ? bullet : " ".repeat(bullet.length)) + line);
      });
    case "table_open":
      return renderTable(
        children.flatMap((section) => section.children),
        width,
      );
    case "fence":
    case "code_block": {
      const lines = printableLines(token.content.trimEnd()).map((line) =>
        colours.green(`  ${line.replaceAll("\t", "  ")}`),
      );
      return token.info === "suggestion" ? ["Suggested change, applied with one click:", ...lines] : lines;
    }
    case "html_block": {
      const [inline] = parser.parseInline(token.content.replace(/<!--.*?-->/gs, "").trim(), {});
      return wrap(inline ? renderInline(inline) : "", width).map((line) => colours.bold(line));
    }
    default:
      return renderBlocks(children, width, true);
  }
}

/** In columns when they fit, else a row to a bullet. */
function renderTable(rows: readonly Block[], width: number): string[] {
  const cells = rows.map((row) =>
    row.children.map(({ children: [cell] }) => (cell ? renderInline(cell.token).replaceAll("\n", " ") : "")),
  );
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => lengthOf(row[column] ?? ""))));
  if (widths.reduce((sum, columnWidth) => sum + columnWidth + 3, 0) > width) {
    return cells
      .slice(1)
      .flatMap((row) => wrap(row.filter(Boolean).join(" · "), width - 2).map((line, at) => (at ? "  " : "- ") + line));
  }
  const padded = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - lengthOf(cell));
  return cells.map((row) => row.map(padded).join("   ").trimEnd());
}

function renderInline({ children }: Token): string {
  let isBold = false;
  const parts = (children ?? []).map(({ type, content, nesting }) => {
    if (type.startsWith("strong")) isBold = nesting > 0;
    if (type.endsWith("break") || (type === "html_inline" && content.startsWith("<br"))) return "\n";
    if (type === "code_inline")
      return colours.isColorSupported ? colours.cyan(printable(content)) : `\`${printable(content)}\``;
    if (type !== "text") return "";
    return isBold ? colours.bold(printable(content)) : printable(content);
  });
  return parts.join("").trim();
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && lengthOf(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

function lengthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}
