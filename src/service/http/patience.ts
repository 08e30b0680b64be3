/** How long the service waits for a client, in milliseconds. */
export const usualPatience = {
  /** For a request's headers, and for the TLS handshake. */
  headers: 10_000,
  /** For a whole JSON body, and for each part of an upload. */
  body: 30_000,
  upload: 30 * 60_000,
  /** For a client to take any more of an answer. A person may be reading it in a pager. */
  reading: 5 * 60_000,
  /** The same, while another waits for its snapshot. */
  readingInCrowd: 10_000,
  /** For the requests in progress when it stops. Longer than an import is given, whose request then says why it ended. */
  stopping: 15_000,
};

export type Patience = typeof usualPatience;
