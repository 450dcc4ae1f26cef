import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unreadIn } from "../../review/blueprints/unread.ts";
import { loadLocalSnapshot } from "../../review/local.ts";
import { writeTable } from "../../review/table/table.ts";
import { readContent } from "../../source/contents.ts";
import { findOnDisk } from "../../source/listing/disk.ts";
import type { SourceFile } from "../../source/snapshot.ts";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { requestOf } from "../overrides.ts";
import { print, say } from "../terminal.ts";

interface SavedTable extends SourceFile {
  readonly usesCrlf: boolean;
}

export async function table(options: Options): Promise<ExitCode> {
  // A table of part of the repository would drop the other rows, and what people wrote in them.
  const request = { ...(await requestOf(options)), wholeRepository: true, blueprints: options.blueprints };
  const { root, snapshot, assets, config } = await loadLocalSnapshot(request);
  const [unread] = [...snapshot.unread, ...(assets ? unreadIn(assets) : [])];
  if (unread) {
    throw new ReviewError(
      `The table would lack what is in ${unread.path}: ${unread.reason}. Mend the file, or \`ignore\` it.`,
    );
  }
  if (snapshot.files.length === 0 && !assets?.size)
    throw new ReviewError(`Found no C++ in ${root}, so there is no table to write.`);

  const saved = await savedTable(root, config.authorityTable);
  const text = await writeTable({ ...snapshot, table: saved }, config, assets, { addsColumns: !options.check });
  const file = join(root, config.authorityTable);
  if (text === saved?.text) {
    await print(`${file} is up to date.\n`);
    return EXIT.passed;
  }
  if (options.check) {
    await say(`${file} ${saved ? "is stale" : "does not exist"}. Run \`ue-authority table\`, and commit the result.`);
    return EXIT.blocked;
  }
  replaceFile(file, saved?.usesCrlf ? text.replaceAll("\n", "\r\n") : text);
  await print(`${saved ? "Updated" : "Wrote"} ${file}.\n`);
  return EXIT.passed;
}

/** Straight from the disk: the snapshot has no table that git ignores, and this one is about to be replaced. */
async function savedTable(root: string, path: string): Promise<SavedTable | undefined> {
  const entry = findOnDisk(root, path);
  if (!entry) return undefined;
  const isLink = lstatSync(join(root, path)).isSymbolicLink();
  const content = isLink ? { reason: "it is a symbolic link" } : await readContent({ gitDir: root }, entry);
  if ("reason" in content) throw new ReviewError(`${path} cannot be read, so it was left as it is: ${content.reason}.`);
  return { path, id: entry.id, text: content.text, usesCrlf: content.form?.endsWith("crlf") ?? false };
}

/** Renamed into place, so that a failed write leaves the old table whole. */
function replaceFile(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, text, { flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new ReviewError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
