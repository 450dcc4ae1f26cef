import colours from "picocolors";
import { printable } from "../src/report/plain.ts";
import type { Pull } from "../test/stand-in/pull.ts";
import type { CheckRun, Comment } from "../test/stand-in/records.ts";
import { renderMarkdown } from "./markdown.ts";

const WIDTH = Math.min(process.stdout.columns ?? 100, 110);
const INDENT = "  ";
const CONCLUSION_COLOURS = { failure: colours.red, neutral: colours.yellow, success: colours.green };

/** What the pull request holds now, read back from the stand-in. */
export async function describePull(pull: Pull, check: CheckRun): Promise<string> {
  const comments = await Promise.all(pull.comments.map((comment) => describeComment(pull, comment)));
  const colour = CONCLUSION_COLOURS[check.conclusion as keyof typeof CONCLUSION_COLOURS];
  const lines = [
    ...heading(`Review comments (${comments.length})`),
    ...(comments.length > 0
      ? comments.flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines))
      : indented("None.")),
    ...heading(`Check "${check.name}": ${colour(String(check.conclusion))}`),
    ...indented(check.summary ?? ""),
    ...heading("Description"),
    ...indented(pull.body || "Left empty: this change gets no checklist."),
  ];
  return lines.join("\n");
}

async function describeComment(pull: Pull, { path, line = 1, side, body, isOnFile }: Comment): Promise<string[]> {
  if (isOnFile) return [colours.bold(colours.underline(printable(path))), "", ...indented(body)];
  const commit = side === "RIGHT" ? pull.head : await pull.mergeBase();
  // A renamed file's deleted line is not under this path at the base.
  const source = await pull.repository.git.read(commit, path).catch(() => "");
  const code = source.split("\n")[line - 1]?.trim();
  return [
    colours.bold(colours.underline(`${printable(path)}:${line}${side === "LEFT" ? " (deleted)" : ""}`)),
    ...(code ? [colours.dim(`${INDENT}> ${printable(code.replaceAll("\t", " "))}`)] : []),
    "",
    ...indented(body),
  ];
}

function heading(title: string): string[] {
  return ["", colours.dim("─".repeat(WIDTH)), colours.bold(title), colours.dim("─".repeat(WIDTH)), ""];
}

function indented(markdown: string): string[] {
  return renderMarkdown(markdown, WIDTH - INDENT.length).map((line) => line && INDENT + line);
}
