import type { Span } from "../../core/article.js";
import type { WordLabel } from "../../core/heads.js";
import { toDocument } from "../../text/document.js";
import { overlap } from "../score.js";
import type { AnnotatedDocument, CorpusReader, LabelledWord } from "./annotated.js";
import { type ClaimSentence, readClaimSentences, readOriginalSentences } from "./countercausal.js";

// These corpora take a purpose as the cause of what is done for it, so they label heads of their own and not `causal`.

export const readCountercausal: CorpusReader = (corpora) => readClaimSentences(corpora).map(claimDocument);

export const readCausalNews: CorpusReader = (corpora) => readOriginalSentences(corpora).map(claimDocument);

/** Nested phrases side by side, as the corpus scores them: a piece runs from one opening to the next, or to a gap. */
export function flatPhrases({ text, phrases }: ClaimSentence): Span[] {
  const pieces: { start: number; end: number }[] = [];
  let open: (typeof pieces)[number] | undefined;
  for (const word of toDocument(text).words) {
    const around = phrases.filter((phrase) => overlap(phrase, word));
    if (around.length === 0) open = undefined;
    else if (open && around.every(({ start }) => start < word.start)) open.end = word.end;
    else {
      open = { start: word.start, end: word.end };
      pieces.push(open);
    }
  }
  return pieces;
}

export function claimDocument(sentence: ClaimSentence): AnnotatedDocument {
  const { id, split, text, kind, phrases, links } = sentence;
  if (kind === "none") return { id, split, text, otherWords: { claim: kind } };
  const edges = ({ start, end }: Span): Span[] => [start, end - 1].map((at) => ({ start: at, end: at + 1 }));
  const between = <L>(a: Span, b: Span, label: L): { from: Span; to: Span; label: L }[] =>
    overlap(a, b) ? [] : edges(a).flatMap((from) => edges(b).map((to) => ({ from, to, label })));
  return {
    id,
    split,
    text,
    words: { phrase: phraseLabels(sentence) },
    otherWords: { claim: kind, phrase: "none" },
    pairs: {
      phrases: [
        ...phrases.flatMap((a) => phrases.flatMap((b) => between(a, b, "none" as const))),
        ...links.flatMap(({ cause, effect }) => between(cause, effect, kind)),
      ],
    },
  };
}

function phraseLabels(sentence: ClaimSentence): LabelledWord<WordLabel<"phrase">>[] {
  const { words } = toDocument(sentence.text);
  return flatPhrases(sentence).flatMap((piece) =>
    words
      .filter((word) => overlap(word, piece))
      .map(({ start, end }, place) => ({ start, end, label: place === 0 ? "opens" : "inside" })),
  );
}
