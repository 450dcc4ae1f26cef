import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Clone {
  /** `OWNER/NAME`. */
  readonly name: string;
  readonly dir: string;
  readonly commit: string;
}

const PINNED = join(import.meta.dirname, "../corpus.tsv");

/** A clone of `OWNER/NAME` is called `OWNER+NAME` or `OWNER+NAME/repo`. */
export function cloneOf(folder: string, name: string): string | undefined {
  const root = join(folder, name.replace("/", "+"));
  return [join(root, "repo"), root].find((candidate) => existsSync(candidate));
}

/** The repositories of a list that `folder` has. The rest are named on stderr. */
export function clonesIn(folder: string, list: string = PINNED): Clone[] {
  const rows = readFileSync(list, "utf8").trim().split(/\r?\n/).slice(1);
  return rows.flatMap((row) => {
    const [name = "", commit = "HEAD"] = row.split("\t");
    const dir = cloneOf(folder, name);
    if (dir === undefined) console.error(`${folder} has no clone of ${name}.`);
    return dir === undefined ? [] : [{ name, dir, commit }];
  });
}
