import type { Span } from "../../core/article.js";
import { CAUSAL_RELATIONS } from "../../core/relations.js";
import type { AnnotatedDocument, CorpusReader, PhraseClaim, Split } from "./annotated.js";
import { textAt } from "./corpus-files.js";
import { joinTokens } from "./token-text.js";

interface Row {
  readonly index: string;
  readonly text: string;
  readonly relations: readonly { readonly first: string; readonly second: string; readonly relationship: number }[];
}

const COUNTERCAUSAL = 2;
const DEV_EVERY = 12;

/** The Countercausal News Corpus. It has no test file, so its dev file is the test and a slice of train is tuned on. */
export const readCountercausal: CorpusReader = (corpora) =>
  ["train", "dev"].flatMap((file) =>
    textAt(corpora, `ccnc/causality-identification/${file}.jsonl`)
      .trim()
      .split("\n")
      .map((line, index) =>
        toDocument(JSON.parse(line), file === "dev" ? "test" : index % DEV_EVERY === 0 ? "dev" : "train"),
      ),
  );

function toDocument(row: Row, split: Split): AnnotatedDocument {
  const tokens: string[] = [];
  const marks = new Map<string, number>();
  for (const [token] of row.text.matchAll(/<\/?e\d+>|(?:(?!<\/?e\d+>)\S)+/g)) {
    if (/^<\/?e\d+>$/.test(token)) marks.set(token, tokens.length);
    else tokens.push(token);
  }
  const { text, spans } = joinTokens([tokens]);
  const phrase = (name: string): Span => ({
    start: spans[0]?.[marks.get(`<${name}>`) ?? 0]?.start ?? 0,
    end: spans[0]?.[(marks.get(`</${name}>`) ?? 0) - 1]?.end ?? 0,
  });
  const claims = row.relations.map(
    ({ first, second, relationship }): PhraseClaim => ({
      cause: phrase(first),
      effect: phrase(second),
      relation: CAUSAL_RELATIONS,
      stance: relationship === COUNTERCAUSAL ? "denied" : ["asserted", "hedged"],
    }),
  );
  const whole = { start: 0, end: text.length };
  return {
    id: row.index,
    split,
    text,
    claims: claims.length > 0 ? claims : [{ cause: whole, effect: whole, relation: "none" }],
  };
}
