import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Clone {
  /** `OWNER/NAME`. */
  readonly name: string;
  readonly dir: string;
  readonly commit: string;
}

const PINNED = join(import.meta.dirname, "../corpus.tsv");

/** The repositories of a list that `folder` has, each as `OWNER+NAME` or `OWNER+NAME/repo`. The rest are named on stderr. */
export function clonesIn(folder: string, list: string = PINNED): Clone[] {
  const rows = readFileSync(list, "utf8").trim().split(/\r?\n/).slice(1);
  return rows.flatMap((row) => {
    const [name = "", commit = "HEAD"] = row.split("\t");
    const root = join(folder, name.replace("/", "+"));
    const dir = [join(root, "repo"), root].find((candidate) => existsSync(candidate));
    if (dir === undefined) console.error(`${folder} has no clone of ${name}.`);
    return dir === undefined ? [] : [{ name, dir, commit }];
  });
}
