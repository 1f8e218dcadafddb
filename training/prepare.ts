// Writes the public corpora as examples: prepare.ts CORPORA DATA BASE_MODEL [en|multi] [TEACHER].
// A teacher is a model folder that is to read every corpus.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { STAND_INS_FILE } from "../src/encoder/stand-ins.js";
import type { AnnotatedDocument } from "../src/eval/corpora/annotated.js";
import { lettersOf } from "../src/eval/corpora/letters.js";
import { toDocument } from "../src/text/document.js";
import { TRAINING_CORPORA } from "./corpora.js";
import { DataFolder } from "./data-folder.js";
import { MULTILINGUAL_CORPORA, OTHER_LANGUAGES } from "./multilingual-corpora.js";
import { standInsFrom } from "./stand-ins.js";

const SHORTEST_LEAK = 40;

const [corpora = "", data = "", base = "", kind = "en", teacher] = process.argv.slice(2);
const [languages, mix] = kind === "en" ? [[kind], TRAINING_CORPORA] : [OTHER_LANGUAGES, MULTILINGUAL_CORPORA];
const entries = Object.entries(mix).map(([name, corpus]) => ({
  name,
  distilled: teacher !== undefined,
  ...corpus,
  documents: corpus.read(corpora),
}));

function sentenceKeys({ text }: AnnotatedDocument): string[] {
  const keys = toDocument(text).sentences.map(({ start, end }) => lettersOf(text.slice(start, end)));
  return keys.filter((key) => key.length >= SHORTEST_LEAK);
}

// Corpora borrow each other's sentences, and a test sentence must be unseen under every name.
const tested = new Set(
  entries.flatMap(({ documents }) => documents.filter(({ split }) => split === "test").flatMap(sentenceKeys)),
);

function isUnseen(document: AnnotatedDocument): boolean {
  const keys = sentenceKeys(document);
  return keys.filter((key) => tested.has(key)).length <= keys.length / 4;
}

// German capitalises every noun, so only in English does a capital single out a name.
if (kind === "en") {
  const seen = entries.flatMap(({ documents }) => documents.filter(({ split }) => split === "train"));
  writeFileSync(join(data, STAND_INS_FILE), `${JSON.stringify(standInsFrom(seen))}\n`);
}
const folder = new DataFolder(data, teacher);
for (const corpus of entries) folder.writeCorpus(corpus.name, corpus.documents.filter(isUnseen), corpus);
folder.write("shares.json", Object.fromEntries(entries.map(({ name, shares }) => [name, shares])));
folder.write(
  "taught.json",
  Object.fromEntries(entries.flatMap(({ name, taught }) => (taught ? [[name, taught]] : []))),
);
folder.writeLayout({ base, languages });
