export interface Place {
  readonly path: string;
  readonly line: number;
}

/** The `line` of a place in a file that has no lines, such as a Blueprint. */
export const WHOLE_FILE = 0;
