import { expect, it } from "vitest";
import { SHIPPED_MODEL } from "../../../src/encoder/model-card.js";
import { Vocabulary } from "../../../src/encoder/vocabulary.js";
import { toExamples } from "../../../training/examples.js";
import { translatedPassage } from "../../../training/labelled-translations.js";

const ENGLISH = {
  id: "news-00.txt:1",
  split: "train",
  line: "[Rain:Storm] <forced> the port to [close:Halt,plan] on {Monday:D>}. ## Rain causes close; close within Monday",
} as const;
const translated = translatedPassage(
  ENGLISH,
  ["Le port de Sète [fermera:2] {lundi:3} <à cause de> l'[orage:1].", "L Sète", "2 p port l Sète"],
  "fr",
);
const textOf = ({ start, end }) => translated.text.slice(start, end);
const stated = (pairs) =>
  pairs.filter(({ label }) => label !== "none").map(({ from, to, label }) => `${textOf(from)} ${label} ${textOf(to)}`);

it("carries a passage's labels over to the words of its translation", () => {
  expect(stated(translated.pairs?.causal)).toEqual(["orage causes fermera"]);
  expect(stated(translated.pairs?.anchor)).toEqual(["fermera within lundi"]);
  expect(stated(translated.pairs?.role)).toEqual(["fermera patient port", "fermera place Sète"]);
  expect(translated.words?.factuality?.map((word) => `${textOf(word)} ${word.label}`)).toEqual([
    "orage happened",
    "fermera planned",
  ]);
  expect(translated.spans?.signal?.map(textOf)).toEqual(["à cause de"]);
  expect(translated.spans?.entity?.map(textOf)).toEqual(["Sète"]);
});

it("has the teacher read the English, and pairs each event with its own", () => {
  const vocabulary = new Vocabulary(SHIPPED_MODEL);
  const cut = { language: "fr", vocabulary, teacher: vocabulary, windowPieces: 192, windowsEach: 2 };
  const [example] = toExamples(translated, cut);
  const english = "Rain forced the port to close on Monday .".split(" ");
  expect(example?.lesson?.sentences).toHaveLength(english.length);
  expect(example?.lesson?.alike.map(([own, theirs]) => `${example.text[own]} ${english[theirs]}`)).toEqual([
    "fermera close",
    "orage Rain",
  ]);
});
