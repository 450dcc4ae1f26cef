import type { Snippet } from "../../diagnostic/violation.ts";
import { lineOf, type Side, type Spot, spotName } from "../plain.ts";
import { code, text } from "./escape.ts";

/** Where things are on the web. Whatever has no URL is shown as plain text. */
export interface Links {
  readonly source?: (spot: Spot, side: Side) => string | undefined;
  readonly rule?: (rule: string) => string | undefined;
  /** Shown in place of a rule's page that has no address. */
  readonly rightExample?: (rule: string) => Snippet | undefined;
  /** The check run, or the job that stands for it. */
  readonly check?: string;
}

export interface Commits {
  /** `https://HOST/OWNER/REPO` */
  readonly repositoryUrl: string;
  readonly head: string;
  readonly mergeBase: string;
}

/** A longer URL is refused by servers, and would let one path fill a comment. */
const MAX_URL_LENGTH = 2000;

/** Permanent links to lines on GitHub. */
export function sourceLinks({ repositoryUrl, head, mergeBase }: Commits): NonNullable<Links["source"]> {
  return (spot: Spot, side: Side): string => {
    const [{ path }, line] = [spot, lineOf(spot)];
    const file = `${repositoryUrl}/blob/${side === "head" ? head : mergeBase}/${encodePath(path)}`;
    if (line === undefined) return file;
    // A rendered Markdown file has no line anchors.
    return `${file}${isMarkdownPath(path) ? "?plain=1" : ""}#L${line}`;
  };
}

export function isMarkdownPath(path: string): boolean {
  return /\.md$/i.test(path);
}

export function encodePath(path: string): string {
  return path.replace(/[^\w./~-]/gu, percentEncode);
}

/** `label` is Markdown already. */
export function link(label: string, url: string | undefined): string {
  return isUsable(url) ? `[${label}](${url.replace(/[^\w./~:?#=%&+-]/gu, percentEncode)})` : label;
}

/** A link shows only the file's name; with no link, the reader needs the whole path. */
export function spotLink(spot: Spot, side: Side, links: Links): string {
  const url = links.source?.(spot, side);
  if (!isUsable(url)) return code(spotName(spot));
  return link(text(spotName({ ...spot, path: spot.path.slice(spot.path.lastIndexOf("/") + 1) })), url);
}

export function ruleLink(rule: string, links: Links): string {
  return link(text(rule), links.rule?.(rule));
}

function isUsable(url: string | undefined): url is string {
  return url !== undefined && url !== "" && url.length <= MAX_URL_LENGTH;
}

function percentEncode(character: string): string {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
