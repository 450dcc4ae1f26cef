import type { Prose } from "../../diagnostic/violation.ts";
import { ReviewError } from "../../support/errors.ts";

export interface ConfigFault {
  readonly line?: number;
  readonly message: Prose;
}

const MAX_FAULTS_SHOWN = 5;

/** A config file that cannot be used. Its message holds each fault as `PATH:LINE: what is wrong`. */
export class ConfigError extends ReviewError {
  override readonly name: string = "ConfigError";
  readonly path: string;
  readonly faults: readonly ConfigFault[];

  constructor(path: string, faults: readonly ConfigFault[], advice?: string) {
    const shown = faults.slice(0, MAX_FAULTS_SHOWN);
    const parts = shown.map(({ line, message }) => `${path}${line === undefined ? "" : `:${line}`}: ${message}`);
    const more = faults.length > shown.length ? ` And ${faults.length - shown.length} more.` : "";
    super(parts.join(" ") + more + (advice ? ` ${advice}` : ""));
    this.path = path;
    this.faults = shown;
  }
}
