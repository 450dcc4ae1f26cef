import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { printable } from "../../report/plain.ts";
import { CONFIG_PATH, DEFAULT_CONFIG } from "../../review/config/config.ts";
import { configFilesOnDisk } from "../../review/config/load.ts";
import { starterConfig } from "../../review/init/starter-config.ts";
import { suggestionsFor } from "../../review/init/suggestions.ts";
import { loadLocalSnapshot } from "../../review/local.ts";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { packageRoot } from "../../support/package-root.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { projectAround } from "../paths.ts";
import { print } from "../terminal.ts";

const WORKFLOW_PATH = ".github/workflows/ue-authority.yml";
const PLACEHOLDER_ACTION = "OWNER/ue-authority@main";

export async function init(options: Options): Promise<ExitCode> {
  const dir = options.operands[0] ?? projectAround(".") ?? ".";
  const { root, snapshot } = await loadLocalSnapshot({ dir, wholeRepository: true, config: DEFAULT_CONFIG });
  if (snapshot.files.length + snapshot.settings.length === 0)
    throw new ReviewError(`Found no C++ or Unreal project in ${root}. Run this in your game, or name its folder.`);

  const config = starterConfig(suggestionsFor(snapshot));
  const [existing] = configFilesOnDisk(root);
  if (!existing) create(join(root, CONFIG_PATH), config);
  const file = printable(join(root, existing?.path ?? CONFIG_PATH));
  await print(
    `${existing ? `${file} exists, and was left as it is. The project suggests` : `Wrote ${file}`}:\n\n${config}\n`,
  );

  await print(await workflowStep(join(root, WORKFLOW_PATH), options));
  await print("Next, run `ue-authority scan`.\n");
  return EXIT.passed;
}

async function workflowStep(file: string, { workflow, action }: Options): Promise<string> {
  const existing = [file, file.replace(/yml$/, "yaml")].find(existsSync);
  if (existing) return `${printable(existing)} exists, and was left as it is.\n`;
  const isWanted = workflow || action !== undefined || (await agrees("Write the GitHub Actions workflow too?"));
  if (!isWanted) return "To review pull requests with the GitHub Action, run `ue-authority init --workflow`.\n";
  create(file, workflowText().replace(PLACEHOLDER_ACTION, action ?? PLACEHOLDER_ACTION));
  const todo = action ? "" : " In it, replace OWNER with the account that hosts your copy of ue-authority.";
  return `Wrote ${printable(file)}.${todo}\n`;
}

/** The manual's own, so that the two cannot differ. */
function workflowText(): string {
  const page = readFileSync(join(packageRoot(), "docs", "action.md"), "utf8").replaceAll("\r\n", "\n");
  const text = /```yaml\n(.*?)```/s.exec(page)?.[1];
  if (text === undefined) throw new ReviewError("The workflow is missing from this installation's docs/action.md.");
  return text;
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.CI) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+D closes the terminal with no answer.
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  return /^y/i.test(answer.trim());
}

function create(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw new ReviewError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
