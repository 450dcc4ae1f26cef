import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import type { Report } from "../../review/report.ts";
import { ReviewError } from "../../support/errors.ts";
import {
  type AnalysisRequest,
  type Fetcher,
  type LfsFailures,
  OUT_OF_MEMORY,
  type ToChild,
  type ToParent,
} from "./protocol.ts";

/** What Node and git need in order to start. Everything else, the App's secrets included, stays behind. */
const INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|TEMP|TMP|TMPDIR|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i;
const KEPT_STDERR_CHARACTERS = 8000;
const REMEDY = "Add generated or vendored code to `ignore` in the config, or raise";

export interface AnalyserOptions {
  /** A module that calls `answerRequests`. */
  readonly entry: string;
  readonly timeoutMs: number;
  readonly memoryMb: number;
  readonly onBlobsParsed?: (count: number) => void;
}

interface Run {
  readonly onMessage: (message: ToParent) => void;
  readonly fail: (error: unknown) => void;
}

/** One analysis process, seen from its parent. It is stopped after any failure, so no review meets broken state. */
export class Analyser {
  readonly #options: AnalyserOptions;
  readonly #child: ChildProcess;
  #run?: Run;
  #stderr = "";
  #isAlive = true;
  #memoryBytes = 0;

  constructor(options: AnalyserOptions) {
    this.#options = options;
    // Source that was not built needs the loader that this process has.
    const loader = extname(options.entry) === ".ts" ? ["--import", import.meta.resolve("tsx")] : [];
    this.#child = fork(options.entry, [String(options.memoryMb)], {
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      execArgv: [...loader, `--max-old-space-size=${options.memoryMb}`],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child.stderr?.on("data", (chunk: Buffer) => {
      this.#stderr = (this.#stderr + chunk.toString()).slice(-KEPT_STDERR_CHARACTERS);
    });
    this.#child.on("message", (message: ToParent) => this.#run?.onMessage(message));
    this.#child.on("error", (error) => this.#onDeath(error.message));
    this.#child.on("close", (code, signal) => this.#onDeath(signal ?? `exit code ${code}`));
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  /** As the last review left it. */
  get memoryBytes(): number {
    return this.#memoryBytes;
  }

  async review(request: AnalysisRequest, fetcher: Fetcher): Promise<Report> {
    const { timeoutMs } = this.#options;
    const clock = new PausableClock(timeoutMs, () => {
      const seconds = timeoutMs / 1000;
      this.#run?.fail(new ReviewError(`The analysis took more than ${seconds} s. ${REMEDY} ANALYSIS_TIMEOUT_SECONDS.`));
    });
    try {
      return await new Promise<Report>((resolve, fail) => {
        const onMessage = (message: ToParent): void => {
          if (message.type === "need-blobs" || message.type === "need-lfs-objects") {
            const reply = (failures: LfsFailures): void =>
              this.#send({ type: "blobs-ready", call: message.call, failures });
            const fetching =
              message.type === "need-blobs"
                ? (message.isOptional
                    ? fetcher.tryBlobs(message.ids)
                    : fetcher.ensureBlobs(message.ids, message.submodule)
                  ).then(() => ({}))
                : fetcher.ensureLfsObjects(message.pointers);
            clock.pauseDuring(fetching).then(reply, fail);
          } else if (message.type === "report") {
            this.#memoryBytes = message.memoryBytes;
            this.#options.onBlobsParsed?.(message.blobsParsed);
            resolve(message.report);
          } else {
            const Kind = message.isReviewError ? ReviewError : Error;
            fail(Object.assign(new Kind(message.message), { stack: message.stack }));
          }
        };
        this.#run = { onMessage, fail };
        this.#send({ type: "review", request });
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clock.stop();
      this.#run = undefined;
    }
  }

  stop(): void {
    this.#isAlive = false;
    this.#child.kill("SIGKILL");
  }

  #send(message: ToChild): void {
    // A send fails only when the child has gone, which `close` reports with the cause.
    this.#child.send(message, () => {});
  }

  #onDeath(cause: string): void {
    this.#isAlive = false;
    const message = this.#stderr.includes(OUT_OF_MEMORY)
      ? `The analysis needed more than ${this.#options.memoryMb} MB of memory. ${REMEDY} ANALYSIS_MEMORY_MB.`
      : `The analysis process stopped unexpectedly (${cause}).`;
    this.#run?.fail(new ReviewError(message, { cause: this.#stderr.trim() || undefined }));
  }
}

/** A time limit that does not count time spent downloading, which has a limit and a message of its own. */
class PausableClock {
  readonly #onExpiry: () => void;
  #remainingMs: number;
  #startedAt = 0;
  #timer?: NodeJS.Timeout;
  #pauses = 0;

  constructor(limitMs: number, onExpiry: () => void) {
    this.#remainingMs = limitMs;
    this.#onExpiry = onExpiry;
    this.#start();
  }

  async pauseDuring<Result>(work: Promise<Result>): Promise<Result> {
    this.stop();
    try {
      return await work;
    } finally {
      if (--this.#pauses === 0) this.#start();
    }
  }

  stop(): void {
    if (this.#pauses++ > 0) return;
    clearTimeout(this.#timer);
    this.#remainingMs -= performance.now() - this.#startedAt;
  }

  #start(): void {
    this.#startedAt = performance.now();
    this.#timer = setTimeout(this.#onExpiry, Math.max(this.#remainingMs, 0));
  }
}
