import { isUtf8 } from "node:buffer";
import { compareText } from "../../support/collections.ts";
import { isSettingsPath, isSourcePath, type Selection } from "../selection.ts";

/** A path in a commit or folder. Its contents are in git under `id`, unless `bytes`, `failure` or `isUnopened` is set. */
export interface Entry {
  readonly path: string;
  readonly id: string;
  /** `nested` is a submodule, another repository or a linked folder: code that is not reviewed. */
  readonly kind: "file" | "link" | "nested";
  readonly bytes?: Buffer;
  /** Why a file on disk could not be read. */
  readonly failure?: string;
  /** A file on disk that is not reviewed, and so has no id until it is needed. */
  readonly isUnopened?: true;
}

export type Listing = ReadonlyMap<string, Entry>;

/** A path whose two sides differ. */
export interface Difference {
  readonly path: string;
  readonly base?: Entry;
  readonly head?: Entry;
}

export function kindOfMode(mode: string): Entry["kind"] {
  if (mode === "160000") return "nested";
  return mode === "120000" ? "link" : "file";
}

export function isAttributesPath(path: string): boolean {
  return path === ".gitattributes" || path.endsWith("/.gitattributes");
}

/** C++ that is not reviewed is listed too: reviewed code may need it, and a review names ignored files that change. */
export function isListed(path: string, kind: Entry["kind"], selection: Selection): boolean {
  return (
    kind !== "file" ||
    isSourcePath(path) ||
    isSettingsPath(path) ||
    isAttributesPath(path) ||
    selection.namedFiles.includes(path)
  );
}

/** Wherever it is: the project that a folder of C++ belongs to may lie above it. */
export function isSettingsEntry({ path, kind }: Entry, selection: Selection): boolean {
  return kind === "file" && isSettingsPath(path) && !selection.isIgnored(path);
}

export function isSourceEntry({ path, kind }: Entry, selection: Selection): boolean {
  return kind !== "nested" && isSourcePath(path) && path.startsWith(selection.folder);
}

export function isInScope(path: string, selection: Selection): boolean {
  return path.startsWith(selection.folder) && !selection.isIgnored(path);
}

export function isReviewed(entry: Entry, selection: Selection): boolean {
  return isSourceEntry(entry, selection) && !selection.isIgnored(entry.path);
}

export function unopenedEntry(path: string): Entry {
  return { path, id: "", kind: "file", isUnopened: true };
}

export function byPath(left: { readonly path: string }, right: { readonly path: string }): number {
  return compareText(left.path, right.path);
}

/** The records of git's `-z` output, with one character for each byte. */
export function recordsOf(output: Buffer): string[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

/** A name that is not UTF-8 gets percent escapes, so that two such names stay apart. */
export function pathOfBytes(name: string): string {
  if (!/[\x80-\xff]/.test(name)) return name;
  const bytes = Buffer.from(name, "latin1");
  if (isUtf8(bytes)) return bytes.toString("utf8");
  return name.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Copies the strings: a slice that a cache kept would keep all of git's output alive with it. */
export function gitEntry(path: string, id: string, kind: Entry["kind"]): Entry {
  return { path: Buffer.from(path).toString(), id: Buffer.from(id).toString(), kind };
}

export function differencesBetween(base: Listing, head: Listing): Difference[] {
  return [...new Set([...base.keys(), ...head.keys()])]
    .map((path) => ({ path, base: base.get(path), head: head.get(path) }))
    .filter((sides) => sides.base?.id !== sides.head?.id || sides.base?.kind !== sides.head?.kind);
}
