// `/ue-authority allow REASON` under one of our comments accepts its finding.
import { fencesIn } from "../../report/description/structure.ts";
import { isTemplateReason } from "../../review/allow-reason.ts";
import type { Acceptance } from "../../review/report.ts";
import { digest } from "../../support/digest.ts";
import { canWrite } from "../approval.ts";
import { unlessRefused } from "../faults.ts";
import { type WithRepeats, withRepeatsFolded } from "./repeats.ts";
import { type Conversation, listPosted } from "./threads.ts";

export interface Thread extends WithRepeats {
  /** The first sound command from someone with write access. */
  readonly acceptance: Acceptance | undefined;
  /** Commands that came to nothing, and whose authors should hear why. One from a known reader is not among them. */
  readonly idleCommands: readonly IdleCommand[];
}

export interface IdleCommand {
  readonly by: string;
  readonly cause: "not-understood" | "access-unknown";
}

const COMMAND = /^\s{0,3}\/ue-authority\b(?!-)/i;
const ALLOW = /^\s*\/ue-authority\s+allow(?![\w-])(?:\([^)]*\))?[\s:–—-]*(.*)$/is;

/** A cheap test, for a webhook. */
export function mentionsCommand(body: string | null | undefined): boolean {
  return /\/ue-authority/i.test(body ?? "");
}

/**
 * A command starts a line that is neither quoted nor code, and its reason runs to the end of the paragraph, where a
 * reply by mail goes on to quote. `reason` is absent from anything but a sound `allow`.
 */
export function readCommand(body: string): { readonly reason: string | undefined } | undefined {
  if (!mentionsCommand(body)) return undefined;
  const lines = body.replace(/<!--[\s\S]*?-->/g, "").split(/\r\n?|\n/);
  const fences = fencesIn(lines.join("\n"));
  const isCode = (index: number): boolean => fences.some(({ start, end }) => start <= index && index < end);
  const first = lines.findIndex((line, index) => COMMAND.test(line) && !isCode(index));
  if (first < 0) return undefined;
  const end = lines.findIndex((line, index) => index > first && /^\s*(?:>|$)/.test(line));
  const paragraph = lines.slice(first, end < 0 ? undefined : end).join(" ");
  const reason = ALLOW.exec(paragraph)?.[1]?.replace(/\s+/g, " ").trim() ?? "";
  return { reason: /[\p{L}\p{N}]/u.test(reason) && !isTemplateReason(reason) ? reason : undefined };
}

/** Our threads, with what people who may decide have said in them. */
export async function readThreads(conversation: Conversation): Promise<Thread[]> {
  const { client } = conversation;
  const access = new Map<string, boolean | undefined>();
  const threads: Thread[] = [];
  for (const posted of withRepeatsFolded(await client.retrying(() => listPosted(conversation)))) {
    let acceptance: Acceptance | undefined;
    const idleCommands: IdleCommand[] = [];
    for (const { author: by, body, url } of [posted, ...posted.repeats].flatMap(({ replies }) => replies)) {
      const command = readCommand(body);
      if (!command || by === undefined) continue;
      if (!access.has(by)) access.set(by, await unlessRefused(canWrite(client, by)));
      if (access.get(by) === undefined) idleCommands.push({ by, cause: "access-unknown" });
      if (!access.get(by)) continue;
      if (command.reason === undefined) idleCommands.push({ by, cause: "not-understood" });
      else acceptance ??= { by, reason: command.reason, url };
    }
    threads.push({ ...posted, acceptance, idleCommands });
  }
  return threads;
}

/** Changes when an acceptance is given, edited or lost. Absent when there is none. */
export function acceptancesDigest(threads: readonly Thread[]): string | undefined {
  const parts = threads.flatMap(({ id, acceptance }) =>
    acceptance ? `${id} ${acceptance.by} ${acceptance.reason}` : [],
  );
  return parts.length > 0 ? digest(...parts) : undefined;
}
