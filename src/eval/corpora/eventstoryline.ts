import type { AnnotatedDocument, CorpusReader, Split } from "./annotated.js";
import { parseCat } from "./cat-xml.js";
import { namesIn, rowsAt, textAt } from "./corpus-files.js";
import { headOf, splitOf } from "./ecbplus.js";
import { joinTokens } from "./token-text.js";

const TEXTS = "eventstoryline/annotated_data/v0.9";
const LINKS = "eventstoryline/evaluation_format/full_corpus/v0.9/event_mentions_extended";
/** Published work leaves out aspectual, causative, perception and reporting events, which have no plot links. */
const CANDIDATE = /^(?:NEG_)?ACTION_(?!ASPECTUAL|CAUSATIVE|PERCEPTION|REPORTING)/;

/** Version 0.9, cut down to the sentences whose events are marked. Every pair of events is listed, in text order. */
export const readEventStoryLine: CorpusReader = (corpora) =>
  namesIn(corpora, LINKS).flatMap((topic) =>
    namesIn(corpora, LINKS, topic).map((name) => {
      const id = name.replace(".tab", "");
      const xml = textAt(corpora, TEXTS, topic, `${id}.xml.xml`);
      return toDocument(xml, rowsAt(corpora, LINKS, topic, name), id, splitOf(topic));
    }),
  );

function toDocument(xml: string, links: string[][], id: string, split: Split): AnnotatedDocument {
  const { sentences, tags } = parseCat(xml);
  const mentions = tags.filter(({ name, tokens }) => CANDIDATE.test(name) && tokens.length > 0);
  const marked = new Set(mentions.flatMap(({ tokens }) => tokens));
  const kept = sentences.filter((tokens) => tokens.some((token) => marked.has(token.id)));
  const { text, spans } = joinTokens(kept.map((tokens) => tokens.map((token) => token.text)));
  const spanOf = new Map(kept.flatMap((tokens, line) => tokens.map((token, at) => [token.id, spans[line]?.[at]])));
  // A link names a mention by its tokens, and the model reads it at its head word.
  const heads = mentions.flatMap(({ tokens }) => {
    const head = headOf(
      tokens.flatMap((token) => spanOf.get(token) ?? []),
      text,
    );
    return head ? [[head.start, { ...head, token: tokens[0] }] as const] : [];
  });
  const events = [...new Map(heads).values()].sort((a, b) => a.start - b.start);
  const opener = (tokens = ""): string | undefined => tokens.split("_")[0];
  const linked = new Set(links.flatMap(([a, b]) => [`${opener(a)} ${opener(b)}`, `${opener(b)} ${opener(a)}`]));
  const plot = events.flatMap((from, index) =>
    events
      .slice(index + 1)
      .map((to) => ({ from, to, label: linked.has(`${from.token} ${to.token}`) ? "linked" : "none" }) as const),
  );
  return { id, split, text, pairs: { plot } };
}
