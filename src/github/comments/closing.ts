import type { Outcome } from "../../report/markdown/comment.ts";
import { fingerprintOf } from "../../review/fingerprint.ts";
import type { Finding, Report } from "../../review/report.ts";
import { code } from "../../support/prose.ts";
import { isSameFingerprint, isSameShape } from "./pairing.ts";
import type { Thread } from "./replies.ts";

/** An unread asset hides only its own findings, where unread C++ can hide those of the files around it. */
const ASSET = /\.u(?:asset|map)$/i;

export interface Aftermath {
  readonly report: Report;
  readonly head: string;
  /** Open and allowed findings that no thread speaks for yet. */
  readonly unpaired: readonly Finding[];
}

/** What to say on a thread that speaks for no finding any more, if anything. Only what is gone is called fixed. */
export function closingOf(thread: Thread, { report, head, unpaired }: Aftermath): Outcome | undefined {
  const { marker, path, origin, acceptance } = thread;
  if (marker.state === "fixed" || marker.state === "closed") return undefined;

  const closed = (why: string): Outcome => ({ state: "closed", why });
  const successor = unpaired.find((finding) => isSameFingerprint(thread, finding) || isSameShape(thread, finding));
  if (successor) {
    const lapse = acceptance ? ", so the reply that accepted it has lapsed" : "";
    return closed(`The problem here has changed${lapse}. It is reported anew.`);
  }
  const speaker = unpaired.find((finding) => speaksFor(finding, thread));
  if (speaker) return closed(`It is not mended: ${code(speaker.rule)} reports it now.`);

  const { inherited = [], rules, exempt = [] } = report.coverage ?? {};
  if (inherited.includes(marker.fingerprint)) {
    return closed("This change no longer adds it, but the base branch has such a finding here too.");
  }
  const isExempt = exempt.some((file) => file.path === path && file.rules.includes(marker.rule));
  const isAssetUnsought = /\.uasset$/i.test(path) && report.stats.blueprintsRead === undefined;
  if (rules?.includes(marker.rule) === false || isExempt || isAssetUnsought) {
    return closed("The config no longer has this checked.");
  }
  // Where code went unread, a finding's absence proves nothing.
  if (report.problems.some((problem) => problem.blocks || problem.path === path)) return undefined;
  if (report.problems.some((problem) => problem.isUnreviewed && !ASSET.test(problem.path))) {
    return closed("It is no longer reported, but part of the change was not reviewed.");
  }
  return origin.commit === head ? closed("It is no longer reported, though the code is the same.") : { state: "fixed" };
}

/** Another rule has taken the mistake over, as when an RPC gains a validator that rejects nothing. */
function speaksFor(finding: Finding, { marker }: Thread): boolean {
  const isHeir = finding.covers?.includes(marker.rule) || (finding.harm?.isShared && finding.severity !== "notice");
  return isHeir === true && fingerprintOf({ ...finding, rule: marker.rule, about: "" }, 0) === marker.fingerprint;
}
