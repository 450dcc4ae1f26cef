// `/ue-authority allow REASON` under one of our comments accepts its finding.
import { fencesIn } from "../../report/description/structure.ts";
import type { Acceptance } from "../../review/report.ts";
import { digest } from "../../support/digest.ts";
import { canWrite } from "../approval.ts";
import { type WithRepeats, withRepeatsFolded } from "./repeats.ts";
import { type Conversation, listPosted, type Reply } from "./threads.ts";

export interface Thread extends WithRepeats {
  /** The first sound command from someone with write access. */
  readonly acceptance: Acceptance | undefined;
  /** People with write access whose command was not understood. */
  readonly misunderstood: readonly string[];
}

const COMMAND = /^\s{0,3}\/ue-authority\b(?!-)/i;
const ALLOW = /^\s*\/ue-authority\s+allow(?![\w-])(?:\([^)]*\))?[\s:–—-]*(.*)$/is;
/** What the comment and the manual put where a reason belongs. */
const PLACEHOLDER = /^\W*(?:your\s+)?reason\W*$/i;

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
  return { reason: /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : undefined };
}

/** Our threads, with what people who may decide have said in them. */
export async function readThreads(conversation: Conversation): Promise<Thread[]> {
  const { client } = conversation;
  const access = new Map<string, boolean>();
  const commandOf = async ({ author, body, url }: Reply): Promise<Partial<Acceptance> | undefined> => {
    const command = readCommand(body);
    if (!command || author === undefined) return undefined;
    if (!access.has(author)) access.set(author, await canWrite(client, author));
    return access.get(author) ? { ...command, by: author, url } : undefined;
  };
  const threads: Thread[] = [];
  for (const posted of withRepeatsFolded(await client.retrying(() => listPosted(conversation)))) {
    let acceptance: Acceptance | undefined;
    const misunderstood: string[] = [];
    for (const reply of [posted, ...posted.repeats].flatMap(({ replies }) => replies)) {
      const { by, reason, url } = (await commandOf(reply)) ?? {};
      if (by !== undefined && reason !== undefined) acceptance ??= { by, reason, url };
      else if (by !== undefined) misunderstood.push(by);
    }
    threads.push({ ...posted, acceptance, misunderstood });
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
