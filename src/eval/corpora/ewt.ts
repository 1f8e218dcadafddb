import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AnnotatedDocument } from "./annotated.js";
import { parseConllu } from "./conllu.js";
import { textAt } from "./corpus-files.js";
import { alignNames, readUnerFile } from "./iob.js";
import { propbankRoles, type SemLink } from "./propbank.js";
import { chunksOf } from "./tree-chunks.js";
import { factualityLabels, readJudgements, timeLabels } from "./uds.js";

const TREEBANK = "uds-time/ud-ewt-r1.4";

/**
 * The English Web Treebank, with the labels of every corpus that shares its text. An id starts with the genre.
 * Only dev and test documents have names, and none of the type "other".
 */
export function readEwt(corpora: string): AnnotatedDocument[] {
  const read = (path: string): string => textAt(corpora, path);
  const semlink = JSON.parse(read("semlink/pb-vn2.json")) as SemLink;
  const judgements = readJudgements(corpora);
  const uner = new Map(
    ["dev", "test"].flatMap((split) => [...readUnerFile(join(corpora, `uner-english/ewt/en_ewt-ud-${split}.iob2`))]),
  );
  return (["train", "dev", "test"] as const).flatMap((split) => {
    const files = read(`${TREEBANK}/file-lists/files.${split}`).trim().split("\n");
    let sentenceNumber = 0;
    return files.map((file): AnnotatedDocument => {
      const id = file.replace("/", "-").replace(".xml.conllu", "");
      const { text, trees } = parseConllu(read(`${TREEBANK}/sources/${file}`));
      const named = new Map(trees.map((tree) => [`en-ud-${split}.conllu ${++sentenceNumber}`, tree]));
      const skeleton = `propbank-ewt/ewt/${file.replace("/", "/00/").replace(/conllu$/, "gold_skel")}`;
      const { predicates, roles } = propbankRoles(
        existsSync(join(corpora, skeleton)) ? read(skeleton) : "",
        trees,
        semlink,
      );
      const { duration, start } = timeLabels(named, judgements);
      const entity = alignNames(text, uner.get(id) ?? []);
      return {
        id,
        split,
        text,
        words: { duration, factuality: factualityLabels(named, judgements) },
        spans: { chunk: trees.flatMap(chunksOf), ...(entity && { entity }) },
        pairs: { role: roles, start },
        predicates,
      };
    });
  });
}
