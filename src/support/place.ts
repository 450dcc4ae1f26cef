export interface Place {
  readonly path: string;
  readonly line: number;
}
