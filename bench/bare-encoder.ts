// One process's share of the limit: bare-encoder.ts ARTICLES.jsonl PART PARTS. It prints the seconds that the encoder alone took.
import { readFileSync } from "node:fs";
import type { Article } from "../src/core/article.js";
import { Models } from "../src/encoder/routing.js";
import { wordsBySentence } from "../src/extract/reading.js";
import { toDocument } from "../src/text/document.js";
import { seconds } from "./measure.js";

const [file = "", part, parts] = process.argv.slice(2);
const models = new Models(process.env.EVENTLOOM_MODEL || undefined, { threads: 1 });
const passes: (() => Promise<unknown>)[] = [];
for (const line of readFileSync(file, "utf8").split("\n")) {
  const { text, language }: Article = JSON.parse(line);
  const model = await models.reading(language);
  if (!model) throw new Error(`No model reads the language "${language}".`);
  for (const window of model.windows(wordsBySentence(toDocument(text, language))))
    passes.push(() => model.forward(window));
}
const own = passes.filter((_, index) => index % Number(parts) === Number(part));
console.log(
  await seconds(async () => {
    for (const pass of own) await pass();
  }),
);
