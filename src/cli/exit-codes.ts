export const EXIT = { passed: 0, blocked: 1, couldNotReview: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
