import { byWord } from "../../src/extract/reading.js";
import { toDocument } from "../../src/text/document.js";

/** A reading with no model behind it: [noun phrases], {times}, <causal signals> and *events are marked in the text. */
export function markedReading(language: string, marked: string) {
  const text = marked.replace(/[[\]{}<>*]/g, "");
  const document = toDocument(text, language);
  const wordAt = (index) => {
    const offset = marked.slice(0, index).replace(/[[\]{}<>*]/g, "").length;
    return document.words.filter(({ start }) => start < offset).length;
  };
  const ranges = (pattern) =>
    byWord(
      document,
      Array.from(marked.matchAll(pattern), ({ 0: inside, index }) => ({
        from: wordAt(index),
        to: wordAt(index + inside.length),
      })),
    );
  const words = Array.from(marked.matchAll(/\*/g), ({ index }) => wordAt(index));
  const reading = {
    ...document,
    phraseOf: ranges(/\[.*?\]/g),
    timeOf: ranges(/\{.*?\}/g),
    signalOf: ranges(/<.*?>/g),
    nameOf: ranges(/(?!)/g),
    encoding: { word: (_, word) => ({ of: () => Number(words.includes(word)) }) },
  };
  const events = words.map((word) => ({ word, class: "OCCURRENCE", factuality: "happened" }));
  return { reading, events };
}
