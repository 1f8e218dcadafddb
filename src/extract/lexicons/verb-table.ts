import { type Lexicon, lazily } from "./lexicon.js";

export interface Conjugation {
  readonly lemma: string;
  /** The forms that news is mostly written in. */
  readonly usual: unknown;
  /** Forms that count only where no verb has them among its usual ones. */
  readonly rare: unknown;
  readonly present: readonly [singular?: string | null, plural?: string | null];
}

/** Gives the lemma to each string in a dictionary's entry, however it nests them. */
function claim(entry: unknown, lemma: string, lemmas: Map<string, string>): void {
  if (typeof entry === "string") lemmas.set(entry, lemma);
  else if (entry) for (const part of Array.isArray(entry) ? entry : Object.values(entry)) claim(part, lemma, lemmas);
}

/** @param common Verbs that are meant when they share a form with another. */
export function verbTable(read: () => readonly Conjugation[], common: RegExp): Omit<Lexicon, "noun"> {
  const table = lazily(() => {
    const verbs = read().toSorted((a, b) => Number(common.test(a.lemma)) - Number(common.test(b.lemma)));
    const lemmas = new Map<string, string>();
    // The last to claim a form keeps it.
    for (const forms of ["rare", "usual", "lemma"] as const) {
      for (const verb of verbs) claim(verb[forms], verb.lemma, lemmas);
    }
    return { lemmas, presents: new Map(verbs.map(({ lemma, present }) => [lemma, present])) };
  });
  return {
    verb: (form) => table().lemmas.get(form),
    present: (lemma, plural) => table().presents.get(lemma)?.[Number(plural)] ?? undefined,
  };
}
