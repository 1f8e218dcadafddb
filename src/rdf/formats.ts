import { extname } from "node:path";

export const RDF_FORMATS = ["turtle", "ntriples", "nquads", "trig", "jsonld"] as const;
export type RdfFormat = (typeof RDF_FORMATS)[number];

export const MEDIA_TYPES: Readonly<Record<RdfFormat, string>> = {
  turtle: "text/turtle",
  ntriples: "application/n-triples",
  nquads: "application/n-quads",
  trig: "application/trig",
  jsonld: "application/ld+json",
};

const BY_EXTENSION: Readonly<Record<string, RdfFormat>> = {
  ".ttl": "turtle",
  ".nt": "ntriples",
  ".nq": "nquads",
  ".trig": "trig",
  ".jsonld": "jsonld",
};

export function isGzipFile(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** The extension in lower case, before any `.gz`. */
export function extensionOf(path: string): string {
  return extname(isGzipFile(path) ? path.slice(0, -3) : path).toLowerCase();
}

/** The format that a name such as `graph.ttl` or `graph.nt.gz` stands for. */
export function formatOfFile(path: string): RdfFormat | undefined {
  return BY_EXTENSION[extensionOf(path)];
}
