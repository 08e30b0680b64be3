import type { Download } from '../api/route.ts';

/** A file that is all in memory. Its name is made of numbers and our own words. */
export interface WholeFile {
  name: string;
  contentType: string;
  content: Uint8Array;
}

export function downloadOf({ name, contentType, content }: WholeFile, count = 1): Download {
  async function* body(): AsyncIterable<Uint8Array> {
    yield content;
  }
  return { name, contentType, count, body: body() };
}
