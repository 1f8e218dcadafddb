import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Models } from "../../../src/encoder/routing.js";
import { causalTimebankOf } from "../../../src/eval/corpora/causal-timebank.js";
import { readClaimSentences } from "../../../src/eval/corpora/countercausal.js";
import { flatPhrases } from "../../../src/eval/corpora/countercausal-labels.js";
import { evaluate } from "../../../src/eval/evaluate.js";
import { phraseChance } from "../../../src/eval/phrase-chance.js";

const corpora = mkdtempSync(join(tmpdir(), "eventloom-corpora-"));
afterAll(() => rmSync(corpora, { recursive: true }));
const models = new Models(undefined, { threads: 1 });

function write(path, content) {
  mkdirSync(dirname(join(corpora, path)), { recursive: true });
  writeFileSync(join(corpora, path), content);
}

/** A document in the CAT format, whose tokens are numbered from 1. */
function cat(sentences, tags) {
  const words = sentences.flatMap((text, sentence) => text.split(" ").map((word) => [sentence, word]));
  const tokens = words.map(([sentence, word], at) => `<token id="${at + 1}" sentence="${sentence}">${word}</token>`);
  return `<Document>${tokens.join("")}${tags.join("")}</Document>`;
}
const mention = (name, token) => `<${name} id="${token}"><token_anchor id="${token}"/></${name}>`;

const claim = (text, relationship) =>
  JSON.stringify({ index: "one", text, relations: [{ first: "e2", second: "e1", relationship }] });
write(
  "ccnc/causality-identification/train.jsonl",
  claim("<e1>Fans left</e1> as <e2><e3>rain</e3> <e4>fell</e4></e2> .", 1),
);
write(
  "ccnc/causality-identification/dev.jsonl",
  [
    claim("<e1>The workers went on strike</e1> because <e2>their wages were cut</e2> .", 1),
    claim("<e1>The riot</e1> was not caused by <e2>the arrest</e2> .", 2),
    JSON.stringify({ index: "two", text: "The rally began at noon .", relations: [] }),
  ].join("\n"),
);

it("scores claims, their kinds and their phrases", async () => {
  expect(await evaluate("countercausal", models, { corpora, split: "test" })).toMatchObject({
    "detection F1": 100,
    "three-way macro F1, given the phrases": 100,
    "exact span F1": 100,
    "exact span count": 4,
  });
});

it("lays nested phrases side by side", () => {
  const [sentence] = readClaimSentences(corpora);
  const pieces = flatPhrases(sentence).map(({ start, end }) => sentence.text.slice(start, end));
  expect(pieces).toEqual(["Fans left", "rain", "fell"]);
});

it("takes Causal-TimeBank's own events, linked or not", () => {
  const events = [2, 3, 4].map((token) => mention("EVENT", token));
  write(
    "causal-timebank/one.xml",
    cat(["The move caused losses"], [...events, '<CLINK><source id="2"/><target id="4"/></CLINK>']),
  );
  const { events: found, links } = causalTimebankOf(corpora)({ id: "one", text: "The move caused losses." });
  expect(found.map(({ start }) => start)).toEqual([4, 9, 16]);
  expect(links).toEqual([{ from: found[0], to: found[2] }]);
});

it("scores plot links in either direction, within and across sentences apart", async () => {
  const events = [2, 3, 8].map((token) => mention("ACTION_OCCURRENCE", token));
  write(
    "eventstoryline/annotated_data/v0.9/37/37_1.xml.xml",
    cat(["The earthquake killed six people .", "Residents fled ."], events),
  );
  write(
    "eventstoryline/evaluation_format/full_corpus/v0.9/event_mentions_extended/37/37_1.tab",
    "3\t2\tFALLING_ACTION\n2\t8\tPRECONDITION\n",
  );
  expect(await evaluate("eventstoryline", models, { corpora, split: "test" })).toMatchObject({
    "scored pair within a sentence F1": 100,
    "default link within a sentence F1": 100,
    "scored pair across sentences count": 1,
  });
});

it("shares a sentence's probability among the phrases that may open it", () => {
  const encoding = { word: () => ({ of: () => 1 / 3 }) };
  const chance = (from, to) => phraseChance({ encoding }, { from: 0, to: 3 }, { from, to });
  // Three words divide in six ways: a|b|c, a|bc, ab|c, a|b, a|c and b|c.
  expect([chance(0, 1), chance(0, 2), chance(0, 3)].map((share) => Math.round(6 * share))).toEqual([4, 1, 0]);
});
