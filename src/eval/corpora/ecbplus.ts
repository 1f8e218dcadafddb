import type { Span } from "../../core/article.js";
import { groupBy } from "../../core/group-by.js";
import type { Split } from "./annotated.js";
import { parseCat } from "./cat-xml.js";
import { textAt } from "./corpus-files.js";
import { joinTokens } from "./token-text.js";

export interface CoreferenceDocument {
  readonly id: string;
  readonly split: Split;
  readonly text: string;
  /** Mentions with the same `cluster` are of one event. */
  readonly events: readonly (Span & { readonly cluster: string })[];
}

const DEV_TOPICS = [2, 5, 12, 18, 21, 23, 34, 35];
const FIRST_TEST_TOPIC = 36;

/** The documents of one split of ECB+, cut down to the sentences whose annotation was validated. */
export function readEcbPlus(corpora: string, split: Split): CoreferenceDocument[] {
  const validated = textAt(corpora, "ecbplus", "ECBplus_coreference_sentences.csv")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","))
    .filter(([topic]) => splitOf(Number(topic)) === split);
  return [...groupBy(validated, ([topic, file]) => `${topic}_${file}`)].map(([id, rows]) => {
    const { sentences, tags } = parseCat(textAt(corpora, "ecbplus", "ECB+", rows[0][0] ?? "", `${id}.xml`));
    const kept = sentences.filter((_, index) => rows.some(([, , sentence]) => Number(sentence) === index));
    const { text, spans } = joinTokens(kept.map((tokens) => tokens.map((token) => token.text)));
    const spanOf = new Map(kept.flatMap((tokens, line) => tokens.map((token, at) => [token.id, spans[line]?.[at]])));
    const clusterOf = new Map(
      tags
        .filter(({ name }) => name.endsWith("_DOC_COREF"))
        .flatMap(({ name, attributes, sources }) =>
          sources.map((source) => [source, name === "CROSS_DOC_COREF" ? attributes.note : `${id} ${attributes.r_id}`]),
        ),
    );
    const events = tags.flatMap(({ name, attributes, tokens }) => {
      const [first, last] = [spanOf.get(tokens[0] ?? ""), spanOf.get(tokens.at(-1) ?? "")];
      if (!name.includes("ACTION") || !first || !last) return [];
      const cluster = clusterOf.get(attributes.id ?? "") ?? `${id} mention ${attributes.id}`;
      return [{ start: first.start, end: last.end, cluster }];
    });
    return { id, split, text, events };
  });
}

function splitOf(topic: number): Split {
  if (topic >= FIRST_TEST_TOPIC) return "test";
  return DEV_TOPICS.includes(topic) ? "dev" : "train";
}
