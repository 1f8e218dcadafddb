import type { Span } from "../src/core/article.js";
import { CAUSAL_RELATIONS, STANCES } from "../src/core/relations.js";
import type { AnnotatedDocument, CorpusReader } from "../src/eval/corpora/annotated.js";
import { closePairs } from "../src/eval/corpora/pairs.js";
import { toDocument } from "../src/text/document.js";
import { overlay } from "./overlay.js";

// Lays the model-labelled links of labelled/links over the corpus documents that they belong to.

/** A corpus with our causal links in place of its own negatives, on the documents that have them. */
export function withLabelledLinks(read: CorpusReader): CorpusReader {
  return overlay(read, "links", (document, [list = ""]) => withLinks(document, list));
}

export function withLinks(document: AnnotatedDocument, list: string): AnnotatedDocument {
  const { words, sentences } = toDocument(document.text);
  const find = (name: string): Span | undefined => {
    const [, sentence, word, place = "1"] = /^(\d+):(.+?)(?:\.(\d))?$/.exec(name.toLowerCase()) ?? [];
    const { from = 0, to = 0 } = sentences[Number(sentence) - 1] ?? {};
    return words.slice(from, to).filter(({ text }) => text.toLowerCase() === word)[Number(place) - 1];
  };
  const links = list.split(";").flatMap((link) => {
    const [cause = "", verb, effect = "", hedge] = link.trim().split(/\s+/);
    const [from, to, relation] = [find(cause), find(effect), CAUSAL_RELATIONS.find((name) => name === verb)];
    if (from && to && relation)
      return [{ from, to, relation, stance: STANCES.find((name) => name === hedge) ?? "asserted" }];
    if (cause !== "") console.error(`${document.id}: "${link.trim()}" is not a link between its words`);
    return [];
  });
  const ends = links.flatMap(({ from, to }) => [from, to]);
  const events = [...(document.words?.trigger ?? []), ...ends];
  return {
    ...document,
    words: {
      ...document.words,
      eventive: [...(document.words?.eventive ?? []), ...ends.map((end) => ({ ...end, label: "event" as const }))],
    },
    pairs: {
      ...document.pairs,
      causal: [
        // These labels miss most links between sentences, so they give no negatives there.
        ...closePairs(document.text, events, events, 0).map((pair) => ({ ...pair, label: "none" as const })),
        ...(document.pairs?.causal ?? []).filter(({ label }) => !label.includes("none")),
        ...links.map(({ from, to, relation }) => ({ from, to, label: relation })),
      ],
      stance: links.map(({ from, to, stance }) => ({ from, to, label: stance })),
    },
  };
}
