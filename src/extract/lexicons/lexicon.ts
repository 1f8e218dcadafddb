import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The inflection of one language. Words are in lower case, and one that is not known has no answer. */
export interface Lexicon {
  verb(form: string): string | undefined;
  noun(form: string): string | undefined;
  /** The third person of the present tense. */
  present(lemma: string, plural: boolean): string | undefined;
}

/** A dictionary takes about a tenth of a second to read, so it waits for its language's first article. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A data file beside a package's entry point. It is not imported, as the whole of it would then stay in memory. */
export function packaged(name: string, file: string): string {
  return readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), file), "utf8");
}

export function unaccented(letters: string): string {
  return letters.normalize("NFD").replace(/\p{M}/gu, "");
}
