import { pipeline, Readable } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { InputError } from "../core/errors.js";
import { LIMITS, overLimit } from "./limits.js";
import type { FetchOptions } from "./options.js";

/** Where a document's bytes come from. */
export interface Origin {
  /** Its name in messages. */
  readonly where: string;
  /** Its web or file URL, which is its article's unless it names another. */
  readonly url?: string;
  /** The URL that the user typed, if it was fetched. */
  readonly typedUrl?: string;
  /** The encoding that its server declared. */
  readonly charset?: string;
}

/** A text that is being read. */
export interface Document extends Origin {
  /** Enough of its beginning to tell its format. */
  readonly head: string;
  /** All of it, the head included. */
  readonly chunks: AsyncIterable<string>;
}

const HEAD_CHARACTERS = 16_384;

/** Takes a stream's first chunks, until `isEnough` says so, and gives them back with the whole stream. */
async function peek<T>(stream: AsyncIterable<T>, isEnough: (chunk: T) => boolean): Promise<[T[], AsyncIterable<T>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const first: T[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    first.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* whole(): AsyncGenerator<T> {
    yield* first;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [first, whole()];
}

async function* warnOfBadBytes(
  text: AsyncIterable<string>,
  where: string,
  options: FetchOptions,
): AsyncGenerator<string> {
  let warned = false;
  for await (const chunk of text) {
    if (!warned && chunk.includes("\uFFFD")) {
      warned = true;
      options.onWarning?.(
        `${where}: some characters are unreadable (\uFFFD). It must be UTF-8, or declare its encoding.`,
      );
    }
    yield chunk;
  }
}

/** Decodes as the byte-order mark, the server or the markup declares, and otherwise as UTF-8. */
export async function openDocument(bytes: Readable, origin: Origin, options: FetchOptions): Promise<Document> {
  const [[firstBytes], allBytes] = await peek<Buffer>(
    bytes.map((chunk) => Buffer.from(chunk)),
    () => true,
  );
  const start = firstBytes?.toString("utf8", 0, 1024) ?? "";
  // A `<meta charset>` quoted inside JSON or CSV declares nothing.
  const isMarkup = /^[\s\0]*</.test(start);
  const decoder = new DecodeStream({
    defaultEncoding: "utf-8",
    transportLayerEncodingLabel: origin.charset,
    maxBytes: isMarkup ? 1024 : 3,
  });
  // A failure reaches whoever reads the decoder.
  pipeline(Readable.from(allBytes), decoder, () => {});

  let length = 0;
  const isJson = /^\s*\{/.test(start);
  const [first, chunks] = await peek<string>(decoder, (chunk) => {
    length += chunk.length;
    // JSON Lines is known by its first line, however long, and may come slowly down a pipe.
    return isJson ? /\S[ \t]*[\r\n]/.test(chunk) || length > LIMITS.recordCharacters : length >= HEAD_CHARACTERS;
  });
  const head = first.join("");
  if (head.trim() === "" && length < HEAD_CHARACTERS) throw new InputError(origin.where, "it is empty.");
  if (head.startsWith("%PDF-") || head.slice(0, 100).split("\0").length > 3) {
    const reason =
      "it is not text. PDF, office, compressed and media files, and UTF-16 with no byte-order mark, are not read.";
    throw new InputError(origin.where, reason);
  }
  return { ...origin, head, chunks: warnOfBadBytes(chunks, origin.where, options) };
}

export async function wholeText(document: Document, limit: number = LIMITS.documentCharacters): Promise<string> {
  let text = "";
  for await (const chunk of document.chunks) {
    text += chunk;
    if (text.length > limit) throw new InputError(document.where, overLimit("it", limit, "characters"));
  }
  return text;
}

/** The text of bytes that are already in memory. */
export async function decode(bytes: Uint8Array, origin: Origin, options: FetchOptions): Promise<string> {
  return wholeText(await openDocument(Readable.from([Buffer.from(bytes)]), origin, options));
}
