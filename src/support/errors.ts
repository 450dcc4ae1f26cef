/** A review could not be done, for a cause that the user can act on. The message is one line, fit to show as it is. */
export class ReviewError extends Error {
  override readonly name: string = "ReviewError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
