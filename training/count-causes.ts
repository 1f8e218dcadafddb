// Counts which words are linked in the training splits, as common sense for the pipeline: count-causes.ts CORPORA.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import lemmatizer from "wink-lemmatizer";
import type { Span } from "../src/core/article.js";
import { groupBy } from "../src/core/group-by.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { writePairTable } from "../src/core/pair-table.js";
import type { AnnotatedDocument } from "../src/eval/corpora/annotated.js";
import { notionOf } from "../src/extract/causal-prior.js";
import { indexAt, splitWords } from "../src/text/words.js";
import { TRAINING_CORPORA } from "./corpora.js";

const COUNTED_CORPORA = ["labelled", "silver-causal", "current-events", "wikinews", "meci", "eventstoryline"];
/** A link that one document alone makes is no common knowledge. */
const LEAST_DOCUMENTS = 2;

/** Each link as its two stems, once. Plot links have no direction, so they count both ways. */
function linkedStems({ text, pairs }: AnnotatedDocument): string[] {
  const words = splitWords(text);
  const stem = ({ start }: Span): string =>
    notionOf(lemmatizer.verb(words[indexAt(words, start)]?.text.toLowerCase() ?? "")).stem;
  const plot = (pairs?.plot ?? []).flatMap((pair) => [pair, { ...pair, from: pair.to, to: pair.from }]);
  const links = [...(pairs?.causal ?? []), ...(pairs?.implied ?? []), ...plot].filter(
    ({ label }) => !label.includes("none"),
  );
  return [...new Set(links.map(({ from, to }) => `${stem(from)} ${stem(to)}`))].filter((link) =>
    /^[a-z]+ [a-z]+$/.test(link),
  );
}

const [corpora = ""] = process.argv.slice(2);
const links = COUNTED_CORPORA.flatMap((name) => TRAINING_CORPORA[name]?.read(corpora) ?? [])
  .filter(({ split }) => split === "train")
  .flatMap(linkedStems);
const counts = [...groupBy(links.sort(), (link) => link)]
  .filter(([, all]) => all.length >= LEAST_DOCUMENTS)
  .map(([link, all]) => {
    const [cause = "", effect = ""] = link.split(" ");
    return [cause, effect, all.length] as const;
  });
writeFileSync(
  join(PACKAGE_ROOT, "src/extract/causal-counts.ts"),
  `// Written by training/count-causes.ts.

/** On each line, the stem of a cause, then those of its effects with the number of documents that link the two. */
export const LINK_COUNTS = \`${writePairTable(counts)}\`;
`,
);
