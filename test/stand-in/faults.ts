import type { Reply } from "./git-http.ts";
import type { LoggedRequest } from "./records.ts";

export interface Fault {
  /** An operation id such as `pulls/create-review`, `git`, or a test of the request. By default, every request. */
  on?: string | ((request: LoggedRequest) => boolean);
  /** An HTTP status, or a way to fail. `hang` never answers. */
  fail: number | "drop" | "hang" | "primary-rate-limit" | "secondary-rate-limit" | "expired-token";
  /** With `after`, the request takes effect and only its answer is lost. */
  when?: "before" | "after";
  /** Once by default; `Infinity` for an outage. */
  times?: number;
  /** How long a rate limit asks the client to wait. */
  seconds?: number;
  message?: string;
}

export class Faults {
  private pending: { fault: Fault; left: number }[] = [];

  add(fault: Fault): void {
    this.pending.push({ fault, left: fault.times ?? 1 });
  }

  clear(): void {
    this.pending = [];
  }

  take(request: LoggedRequest): Fault | undefined {
    const applies = ({ on }: Fault) => (typeof on === "function" ? on(request) : !on || on === request.operation);
    const entry = this.pending.find(({ fault, left }) => left > 0 && applies(fault));
    if (entry) entry.left--;
    return entry?.fault;
  }
}

export function jsonReply(status: number, value: unknown, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { "content-type": "application/json; charset=utf-8", ...headers },
    body: JSON.stringify(value),
  };
}

export function faultReply({ fail, seconds = 1, message }: Fault): Reply {
  if (fail === "primary-rate-limit") {
    const reset = String(Math.ceil(Date.now() / 1000 + seconds));
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
    return jsonReply(403, { message: "API rate limit exceeded for installation." }, headers);
  }
  if (fail === "secondary-rate-limit") {
    return jsonReply(403, { message: "You have exceeded a secondary rate limit." }, { "retry-after": String(seconds) });
  }
  return jsonReply(Number(fail), { message: message ?? "Server Error" });
}
