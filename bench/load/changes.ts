import { CHANGE, GAME } from "../../demo/sample-game.ts";
import { readCommentMarker } from "../../src/report/markdown/markers.ts";
import type { Pull } from "../../test/stand-in/pull.ts";

/** A change to the sample game, and what a correct review of it is. */
export interface KnownChange {
  readonly files: Record<string, string>;
  readonly conclusion: string;
  /** Sorted. */
  readonly rules: readonly string[];
}

const only = (name: string): Record<string, string> =>
  Object.fromEntries(Object.entries(CHANGE).filter(([path]) => path.includes(name)));

const BOAT_RULES = ["multicast-for-state", "property-not-registered", "server-rpc-unvalidated"];

const CHANGES: readonly KnownChange[] = [
  { files: {}, conclusion: "success", rules: [] },
  { files: only("HarborNet"), conclusion: "neutral", rules: ["missing-removal"] },
  { files: only("HarborBoat"), conclusion: "failure", rules: BOAT_RULES },
  { files: CHANGE, conclusion: "failure", rules: ["missing-removal", ...BOAT_RULES] },
];

/** Each has a source file of its own, so that every review has something to fetch and parse. */
export function knownChange(kind: number, label: string): KnownChange {
  const change = CHANGES[kind % CHANGES.length] as KnownChange;
  const own = { "Source/Harbor/HarborTide.cpp": `const char* TideName()\n{\n\treturn "${label}";\n}\n` };
  return { ...change, files: { ...GAME, ...change.files, ...own } };
}

export function hasCorrectCheck({ check }: Pull, { conclusion, rules }: KnownChange): boolean {
  // A review that could not be done concludes `failure` too, but names no rule.
  return check?.conclusion === conclusion && rules.every((rule) => check.summary?.includes(rule));
}

export function hasCorrectComments(pull: Pull, { rules }: KnownChange): boolean {
  const open = pull.comments.map(({ body }) => readCommentMarker(body)).filter((marker) => marker?.state === "open");
  return String(open.map((marker) => marker?.rule).sort()) === String(rules);
}

export function duplicateComments({ comments }: Pull): number {
  return comments.length - new Set(comments.map(({ body }) => readCommentMarker(body)?.fingerprint)).size;
}
