/** The pull request that a merge queue's branch was made for. Nothing but the branch's name says so. */
export function queuedPullOf(branch: string): number | undefined {
  return Number(/^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(branch)?.[1]) || undefined;
}
