import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { readCommentMarker } from "../src/report/markdown/markers.ts";
import type { Pull } from "../test/stand-in/pull.ts";

const WIDTH = 860;
const RULES_SHOWN = ["server-rpc-unvalidated", "action-never-reaches-server", "rpc-argument-unchecked"];
const STYLE = `
  body { margin: 0; padding: 1px 16px; font: 14px/1.5 sans-serif; color: #1f2328; background: white }
  section { margin: 15px 0; border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  header { padding: 6px 16px; color: #59636e; background: #f6f8fa; border-bottom: 1px solid #d1d9e0 }
  section > :not(header) { margin: 10px 16px }
  h2 { font-size: 20px }
  details, p:has(> sub) { display: none }
  a { color: #0969da; text-decoration: none }
  code { padding: 2px 5px; font: 12px monospace; background: #eff1f3; border-radius: 6px }`;

/** Draws the top of the check and three of the comments, less their folded parts and footers, with the `chromium` on the PATH. */
export async function drawPicture(pull: Pull, scratchFolder: string, file: string): Promise<void> {
  const top = (pull.check?.summary ?? "").split("\n\n").slice(0, 2).join("\n\n");
  const comments = RULES_SHOWN.flatMap((rule) =>
    pull.comments.filter(({ body }) => readCommentMarker(body)?.rule === rule),
  );
  const cards = [
    card(`Check: ${pull.check?.name}`, top),
    ...comments.map(({ path, line, body, isOnFile }) =>
      card(`Comment on ${basename(path)}${isOnFile ? "" : `, line ${line}`}`, body),
    ),
  ];
  const page = join(scratchFolder, "picture.html");
  const measure = "<script>document.title = document.body.offsetHeight</script>";
  await writeFile(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${cards.join("")}${measure}`);

  const chromium = async (height: number, action: string): Promise<string> => {
    const quiet = [
      "no-first-run",
      "disable-quic",
      "disable-background-networking",
      "disable-component-update",
      "disable-sync",
    ];
    const flags = [
      ...["headless", "disable-gpu", "hide-scrollbars", "force-device-scale-factor=1.5", ...quiet],
      ...(process.getuid?.() === 0 ? ["no-sandbox"] : []),
      ...[`user-data-dir=${join(scratchFolder, "chromium")}`, `window-size=${WIDTH},${height}`, action],
    ];
    return (await promisify(execFile)("chromium", [...flags.map((flag) => `--${flag}`), pathToFileURL(page).href]))
      .stdout;
  };
  const height = /<title>(\d+)/.exec(await chromium(600, "dump-dom"))?.[1];
  await chromium(Number(height), `screenshot=${file}`);
}

function card(title: string, markdown: string): string {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  return `<section><header>${title}</header>${html}</section>`;
}
