import type { Span } from "../../core/article.js";

/** What stays the same when corpora tokenise one sentence differently. */
export function lettersOf(text: string): string {
  return text
    .replace(/-[LR][RSC]B-/g, "")
    .replace(/[^A-Za-z0-9]/g, "")
    .toLowerCase();
}

/** Finds another corpus's copy of a sentence in a text. */
export class SentenceFinder {
  readonly #letters: string;
  readonly #offsets: number[];

  constructor(text: string) {
    const matches = [...text.matchAll(/[A-Za-z0-9]/g)];
    this.#letters = matches.map((match) => match[0].toLowerCase()).join("");
    this.#offsets = matches.map((match) => match.index);
  }

  /** Each token's span, or nothing if the sentence is not there. */
  find(tokens: readonly string[]): Span[] | undefined {
    const letters = tokens.map(lettersOf);
    let at = this.#letters.indexOf(letters.join(""));
    if (at < 0) return undefined;
    return letters.map(({ length }) => {
      at += length;
      return { start: this.#offsets[at - length] ?? 0, end: (this.#offsets[at - 1] ?? 0) + 1 };
    });
  }
}
