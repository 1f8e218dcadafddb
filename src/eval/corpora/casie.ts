import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Span } from "../../core/article.js";
import type { Factuality } from "../../core/vocabulary.js";
import type { AnnotatedDocument, LabelledWord, OneOf } from "./annotated.js";
import { namesIn, textAt } from "./corpus-files.js";
import { type TypeLabel, typesOtherThan } from "./type-labels.js";

interface CasieEvent {
  readonly type: string;
  readonly realis: string;
  readonly nugget: { startOffset: number; endOffset: number; text: string };
}

interface CasieArticle {
  readonly content: string;
  readonly cyberevent?: { hopper: { events: CasieEvent[] }[] };
}

const DOCUMENTS = 120;
const REALIS: Readonly<Record<string, OneOf<Factuality>>> = {
  Actual: ["happened", "ongoing"],
  Generic: ["generic", "possible"],
  Other: ["planned", "possible", "negated"],
};
const FUNCTION_WORD =
  /^(?:an?|the|to|be|is|are|was|were|been|being|has|have|had|as|in|into|of|on|for|up|out|from|with)$/i;

/** A nugget is a phrase, such as "had been accessed" or "a data breach", whose last content word is the trigger. */
function contentWords({ nugget }: CasieEvent): Span[] {
  return [...nugget.text.matchAll(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu)]
    .filter(([word]) => !FUNCTION_WORD.test(word))
    .map(({ 0: word, index }) => ({
      start: nugget.startOffset + index,
      end: nugget.startOffset + index + word.length,
    }));
}

function casieDocument(id: string, text: string, attacks: readonly CasieEvent[]): AnnotatedDocument {
  const type: LabelledWord<TypeLabel>[] = [];
  const factuality: LabelledWord<Factuality>[] = [];
  for (const attack of attacks) {
    const words = contentWords(attack);
    const trigger = words.pop();
    if (!trigger) continue;
    type.push(...words.map((word) => ({ ...word, label: ["Cyber.Attack", "none"] as const })));
    type.push({ ...trigger, label: "Cyber.Attack" });
    const label = REALIS[attack.realis];
    if (label) factuality.push({ ...trigger, label });
  }
  return {
    id,
    split: "train",
    text,
    words: { type, factuality },
    otherWords: { type: typesOtherThan(["Cyber.Attack"]) },
  };
}

/** A fixed sample of CASIE's articles on attacks, from those whose offsets all meet their text. */
export function readCasie(corpora: string): AnnotatedDocument[] {
  const folder = join(corpora, "casie/annotation");
  const rank = (file: string): string => createHash("sha256").update(file).digest("hex");
  const shuffled = namesIn(folder).sort((a, b) => rank(a).localeCompare(rank(b)));
  const documents = shuffled.flatMap((file) => {
    const { content, cyberevent } = JSON.parse(textAt(folder, file)) as CasieArticle;
    const attacks = (cyberevent?.hopper ?? []).flatMap(({ events }) => events).filter(({ type }) => type === "Attack");
    const isAligned = attacks.every(
      ({ nugget }) => content.slice(nugget.startOffset, nugget.endOffset) === nugget.text,
    );
    return attacks.length > 0 && isAligned
      ? [casieDocument(`casie-${file.replace(".json", "")}`, content, attacks)]
      : [];
  });
  return documents.slice(0, DOCUMENTS);
}
