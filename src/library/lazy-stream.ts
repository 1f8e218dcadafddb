import { Readable } from "node:stream";
import { finished } from "node:stream/promises";

/** A stream of bytes whose source, and the libraries behind it, are loaded at the first read. */
export function lazyStream(open: () => Promise<Readable>): Readable {
  async function* bytes(): AsyncGenerator<Buffer> {
    const source = await open();
    try {
      yield* source;
    } finally {
      // Closing this stream means that the source has cleaned up too.
      await finished(source).catch(() => {});
    }
  }
  return Readable.from(bytes(), { objectMode: false });
}
