import { DataFactory, type NamedNode } from "n3";
import { UsageError } from "../core/errors.js";
import { NAMESPACES, type Prefixes } from "./terms.js";

export const DEFAULT_BASE = "https://eventloom.example/id/";

const KINDS = ["event", "entity", "link", "mention", "claim", "article", "story", "concept"] as const;
export type Kind = (typeof KINDS)[number];

const IRI_CHARACTER = String.raw`(?:[\w.~!$&'()*+,;=:@/?-]|%[\dA-F]{2}|[\p{L}\p{N}\p{M}])`;
const AUTHORITY = String.raw`(?:[\p{L}\p{N}_.~-]+|\[[\dA-F:.]+\])(?::\d+)?`;
const BASE = new RegExp(`^(?:https?://${AUTHORITY}/|urn:|tag:)${IRI_CHARACTER}*#?$`, "iu");
/** What a browser lets stand in a URL, but an IRI may not hold. */
const NOT_IN_IRI = /[^\w.~!$&'()*+,;=:@/?%-]|%(?![\dA-F]{2})/gi;

/** The IRIs of a graph's nodes under one base: `BASE` + `event/` + the id. */
export class Iris {
  readonly base: string;
  readonly dataset: NamedNode;
  readonly prefixes: Prefixes;

  constructor(base: string = DEFAULT_BASE) {
    this.base = /[/#:]$/.test(base) ? base : base + (/^https?:/i.test(base) ? "/" : ":");
    if (!BASE.test(this.base) || !URL.canParse(this.base)) {
      throw new UsageError(`"${base}" cannot be the base: give an absolute IRI such as https://example.org/news/.`);
    }
    this.dataset = DataFactory.namedNode(`${this.base}dataset`);
    this.prefixes = { ...NAMESPACES, ...Object.fromEntries(KINDS.map((kind) => [kind, `${this.base}${kind}/`])) };
  }

  of(kind: Kind, id: string): NamedNode {
    return DataFactory.namedNode(`${this.base}${kind}/${kind === "article" ? encodeId(id) : id}`);
  }

  /** The kind and id in one of our IRIs, which may be given without its base. */
  parse(iri: string): { kind: Kind; id: string } | undefined {
    const [, name, id = ""] =
      /^(\w+)\/(.+)$/s.exec(iri.startsWith(this.base) ? iri.slice(this.base.length) : iri) ?? [];
    const kind = KINDS.find((each) => each === name);
    try {
      return kind && { kind, id: decodeURIComponent(id) };
    } catch {
      return undefined;
    }
  }
}

/** Only an article's id can be any text. As a path segment, `.` or `..` would be resolved away. */
function encodeId(id: string): string {
  return /^\.\.?$/.test(id) ? id.replaceAll(".", "%2E") : encodeURIComponent(id);
}

/** A web address as a strictly valid IRI, without credentials; `undefined` for anything else. */
export function webIri(address: string | null): NamedNode | undefined {
  if (address === null || !URL.canParse(address)) return undefined;
  const { protocol, origin, hostname, pathname, search, hash } = new URL(address);
  if (!/^https?:$/.test(protocol) || /["`{}]/.test(hostname)) return undefined;
  const escaped = (part: string): string => part.replace(NOT_IN_IRI, encodeURIComponent);
  return DataFactory.namedNode(origin + escaped(pathname + search) + (hash && `#${escaped(hash.slice(1))}`));
}
