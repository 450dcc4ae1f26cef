/** Work that this process has done so far, for metrics in layers that must not know where it is done. */
export const counters = {
  /** Texts parsed, in whole or in part, for want of a kept parse. */
  blobsParsed: 0,
};
