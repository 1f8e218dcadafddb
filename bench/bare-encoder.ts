// One process's share of the limit: bare-encoder.ts ARTICLES.jsonl PART PARTS. It prints the seconds that the encoder alone took.
import { readFileSync } from "node:fs";
import { loadModel } from "../src/encoder/model.js";
import { wordsBySentence } from "../src/extract/reading.js";
import { toDocument } from "../src/text/document.js";
import { seconds } from "./measure.js";

const [file = "", part, parts] = process.argv.slice(2);
const model = await loadModel(undefined, { threads: 1 });
const windows = readFileSync(file, "utf8")
  .split("\n")
  .flatMap((line) => model.windows(wordsBySentence(toDocument(JSON.parse(line).text))))
  .filter((_, index) => index % Number(parts) === Number(part));
console.log(
  await seconds(async () => {
    for (const window of windows) await model.forward(window);
  }),
);
