import { printable } from "../report/plain.ts";

/** A run that ends sooner shows no progress. */
const PROGRESS_DELAY_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

interface Stream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface Progress {
  readonly update: (done: number, total: number) => void;
  readonly clear: () => void;
}

/** Resolves once a pipe has taken all of it. A reader that leaves early, as `head` does, is no fault. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== "EPIPE" ? reject(error) : resolve(),
    );
  });
}

export function print(text: string): Promise<void> {
  return write(process.stdout, text);
}

/** One line on standard error, which leaves standard output to the report. */
export function say(message: string): Promise<void> {
  return write(process.stderr, `ue-authority: ${printable(message)}\n`);
}

export function wantsColor(stream: Pick<Stream, "isTTY">, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
  return isInteractive(stream, env);
}

export function progressOn(stream: Stream, env: NodeJS.ProcessEnv, now: () => number = process.uptime): Progress {
  let shown = "";
  return {
    update: (done, total) => {
      const text = `Reviewing: ${Math.floor((100 * done) / Math.max(total, 1))}%`;
      if (!isInteractive(stream, env) || now() * 1000 < PROGRESS_DELAY_MS || text === shown) return;
      stream.write(CLEAR_LINE + text);
      shown = text;
    },
    clear: () => {
      if (shown !== "") stream.write(CLEAR_LINE);
      shown = "";
    },
  };
}

function isInteractive(stream: Pick<Stream, "isTTY">, env: NodeJS.ProcessEnv): boolean {
  return stream.isTTY === true && env.TERM !== "dumb";
}
