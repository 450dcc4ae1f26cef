import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import { effectsOf, isUnseen, type Rpc } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import type { MomentaryTopic } from "../../src/unreal/effects.ts";
import { replaceSpan } from "../shared/edits.ts";
import { effectEvidence } from "../shared/effect-wording.ts";

export const reliableCosmeticRpc: Rule = { id: "reliable-cosmetic-rpc", group: "Using RPCs", rpc: onlyPlaysEffects };

const PLAYED: Readonly<Record<MomentaryTopic, string>> = {
  sound: "a sound",
  particles: "a visual effect",
  montage: "a montage",
  shake: "a shake",
  cue: "a gameplay cue",
};

function* onlyPlaysEffects(rpc: Rpc): Iterable<Violation> {
  // An effect that loops has to be started and stopped for sure.
  if (!rpc.isReliable || rpc.kind === "server" || /Stop|Loop/.test(rpc.name)) return;
  const bodies = rpc.implementations;
  const effects = bodies.flatMap(effectsOf).filter((effect) => effect.kind !== "helper" || isUnseen(effect));
  const played = effects.filter((effect) => effect.kind === "momentary");
  const [first] = played;
  if (!first || played.length < effects.length || bodies.some(({ body }) => body.unreadable.length > 0)) return;
  const what = list(unique(played.map(({ topic }) => PLAYED[topic])));
  const canDriveGameplay = played.some(({ topic }) => topic === "montage");
  yield {
    severity: "notice",
    at: { path: rpc.path, line: rpc.owner.file.cpp.lineAt(rpc.declaration.annotation?.start ?? rpc.declaration.start) },
    message:
      `${code(rpc.name)} is reliable, but only plays ${what}. ` +
      "A lost packet holds up the reliable calls behind it, and a full queue disconnects the player.",
    advice: `Mark it \`Unreliable\`${canDriveGameplay ? ", unless the montage's notifies or root motion drive gameplay" : ""}.`,
    evidence: effectEvidence(first),
    fix: canDriveGameplay ? undefined : madeUnreliable(rpc),
  };
}

function madeUnreliable({ owner: { file }, declaration: { annotation } }: Rpc): Fix | undefined {
  const match =
    annotation && /(?<=[(,]\s*)reliable(?=\s*[,)])/i.exec(file.cpp.code.slice(annotation.start, annotation.end));
  if (!match) return undefined;
  const start = annotation.start + match.index;
  return replaceSpan(file, { start, end: start + match[0].length }, "Unreliable");
}
