import { Readable } from "node:stream";
import { UsageError } from "../../core/errors.js";
import { RDF_FORMATS, type RdfFormat } from "../formats.js";
import type { Iris } from "../iris.js";
import { jsonLdSerialiser } from "./jsonld.js";
import { n3Serialiser, type Serialiser } from "./n3.js";

export function serialiserFor(format: RdfFormat, iris: Iris): Serialiser {
  if (!RDF_FORMATS.includes(format)) {
    throw new UsageError(`"${format}" is no RDF format: use one of ${RDF_FORMATS.join(", ")}.`);
  }
  return format === "jsonld" ? jsonLdSerialiser(iris.prefixes) : n3Serialiser(format, iris);
}

/** UTF-8 bytes. The next part is made only once the reader has taken the last. */
export function toStream(parts: AsyncIterable<string>): Readable {
  return Readable.from(parts, { objectMode: false });
}
