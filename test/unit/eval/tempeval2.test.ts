import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Models } from "../../../src/encoder/routing.js";
import { readTempeval2 } from "../../../src/eval/corpora/tempeval2.js";
import { evaluate } from "../../../src/eval/evaluate.js";

const corpora = mkdtempSync(join(tmpdir(), "eventloom-corpora-"));
afterAll(() => rmSync(corpora, { recursive: true }));

function write(path, text, encoding = "utf8") {
  const file = join(corpora, "tempeval2", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, encoding);
}

/** One test document of one sentence, and no training ones. Cells are separated by spaces. */
function writeTables(language, sentence, tables, encoding) {
  const tokens = sentence.split(" ").map((token, place) => `0 ${place} ${token}`);
  for (const [name, rows] of Object.entries({ "base-segmentation": tokens, ...tables })) {
    write(`training/${language}/data/${name}.tab`, "");
    write(`test/${language}/key/${name}.tab`, rows.map((row) => `a ${row}\n`.replaceAll(" ", "\t")).join(""), encoding);
  }
}

writeTables("spanish", "El puerto de Las_Palmas cerró el lunes y reabrió ayer .", {
  "event-extents": ["0 4 event e1 1", "0 8 event e2 1"],
  "event-attributes": ["0 4 event e1 1 class OCCURRENCE", "0 4 event e1 1 tense PAST"],
  "timex-extents": ["0 5 timex3 t1 1", "0 6 timex3 t1 1", "0 9 timex3 t2 1"],
  // The second value is a day early, so it must score as a miss.
  "timex-attributes": ["0 5 timex3 t1 1 val 2024-03-04", "0 9 timex3 t2 1 val 2024-03-05"],
  "tlinks-dct-events": ["e1 t0 before"],
  "tlinks-event-timex": ["e1 t1 overlap"],
});
write("training/spanish/data/dct.tab", "");
write("test/spanish/dct-es.txt", "a\t2024-03-07\n");

writeTables(
  "italian",
  "07/03/24 L' impresa e' un po' << Vendôme >> perche' vuole farlo *LO .",
  {
    "event-extents": [],
    "event-attributes": [],
    "timex3-extents": ["0 0 timex3 t1 1"],
    "timex3-attributes": ["0 0 timex3 t1 1 val 2024-03-07"],
    "tlinks-dct-events": [],
    "tlinks-event-timex": [],
    "tlinks-main-events": [],
  },
  "latin1",
);
write("test/italian/dct-it.txt", "");

const FRENCH = `<TimeML><TEXT><TIMEX3 functionInDocument="CREATION_TIME" tid="t1" value="2024-3-7"/>Le port a
<EVENT eid="e1" class="OCCURRENCE">fermé</EVENT>.</TEXT></TimeML>`;
write("training/french/data/ENTITIES/a.xml", FRENCH);
write("test/french/key/a.xml", FRENCH);

it("turns Spanish tables into running text with labels", () => {
  const [{ text, published, words, pairs }] = readTempeval2("es")(corpora);
  expect([text, published]).toEqual(["El puerto de Las Palmas cerró el lunes y reabrió ayer.", "2024-03-07"]);
  expect(words.factuality).toEqual([{ start: 24, end: 29, label: ["happened", "ongoing"] }]);
  expect(words.publication).toEqual([{ start: 24, end: 29, label: ["before"] }]);
  expect(pairs.anchor.at(-1)).toMatchObject({ to: { start: 30, end: 38 }, label: ["within", "includes"] });
});

it("prints Italian with its accents and elisions, and dates it by its first line", () => {
  expect(readTempeval2("it")(corpora)).toMatchObject([
    { text: "07/03/24 L'impresa è un po' «Vendôme» perché vuole farlo.", published: "2024-03-07" },
  ]);
});

it("keeps French test documents out of training", () => {
  expect(readTempeval2("fr")(corpora)).toMatchObject([{ split: "test", published: "2024-03-07", spans: { time: [] } }]);
});

it("scores Spanish times from raw text", async () => {
  const figures = await evaluate("tempeval2-es", new Models(undefined, { threads: 1 }), { corpora, split: "test" });
  expect(figures).toMatchObject({ "time relaxed F1": 100, "time value accuracy": 50, "time link count": 1 });
});
