/** The first four are the spec's. It has none for a failure, and a failed export must not pass for any of them. */
export const exportStatuses = { requested: 1, processing: 2, completed: 3, overload: 4, failed: 5 } as const;
export type ExportStatus = keyof typeof exportStatuses;

export const retention = {
  entryDays: 365,
  fileDays: 7,
  /** A larger file is delivered, but no copy is kept. */
  fileBytes: 10 * 2 ** 20,
  /** Beyond this, the oldest copies go. */
  totalBytes: 200 * 2 ** 20,
};

/** The rows of a trial, which leaves no history. */
export const trialRows = 10;
