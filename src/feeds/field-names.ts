/** The names that people give an article's fields, best first, without case, spaces or punctuation. */
const NAMES = {
  id: ["id", "articleid"],
  url: ["url", "link", "canonicalurl"],
  source: ["source", "outlet", "publisher", "publication"],
  title: ["title", "headline"],
  published: [
    "published",
    "publishedat",
    "datepublished",
    "publisheddate",
    "publishdate",
    "publicationdate",
    "pubdate",
    "date",
  ],
  updated: ["updated", "updatedat", "datemodified", "modified", "lastmodified", "lastmodifiedat", "lastmod"],
  language: ["language", "lang"],
  text: ["text", "articletext", "fulltext", "body", "content", "article"],
} as const;

const FIELDS = new Map<string, { readonly field: string; readonly rank: number }>(
  Object.entries(NAMES).flatMap(([field, names]) => names.map((name, rank) => [name, { field, rank }] as const)),
);

function lookUp(name: string): { readonly field: string; readonly rank: number } | undefined {
  return FIELDS.get(name.toLowerCase().replace(/[\s_.*"'-]/g, ""));
}

/** The field that a key or a column's heading stands for. */
export function fieldNamed(name: string): string | undefined {
  return lookUp(name)?.field;
}

/** A record's values under the article's own field names. Where several keys mean one field, the best-named wins. */
export function articleFields(entries: readonly (readonly [string, unknown])[]): Record<string, unknown> {
  const known = entries.flatMap(([name, value]) => {
    const meaning = lookUp(name);
    // Blogs use `published: true` for "not a draft".
    if (meaning === undefined || value === null || value === undefined || typeof value === "boolean") return [];
    // A key that merely resembles one of ours may hold anything.
    if (meaning.rank > 0 && typeof value === "object" && !(value instanceof Date)) return [];
    return [{ ...meaning, value: value instanceof Date ? (value.toJSON() ?? String(value)) : value }];
  });
  return Object.fromEntries(known.sort((a, b) => b.rank - a.rank).map(({ field, value }) => [field, value]));
}
