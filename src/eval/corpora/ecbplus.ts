import type { Span } from "../../core/article.js";
import { groupBy } from "../../core/group-by.js";
import type { AnnotatedDocument, LabelledSpan, Split } from "./annotated.js";
import { parseCat } from "./cat-xml.js";
import { textAt } from "./corpus-files.js";
import { closePairs } from "./pairs.js";
import { joinTokens } from "./token-text.js";

export interface CoreferenceDocument {
  readonly id: string;
  readonly split: Split;
  /** Holds two stories that resemble each other, such as two earthquakes. */
  readonly topic: string;
  readonly text: string;
  /** The sentences whose annotation was checked. The others have no `events`. */
  readonly validated: readonly Span[];
  /** Mentions with the same `cluster` are of one event. */
  readonly events: readonly (Span & { readonly cluster: string; readonly head: Span })[];
}

const DEV_TOPICS = [2, 5, 12, 18, 21, 23, 34, 35];
const FIRST_TEST_TOPIC = 36;
const TRAINING_CONTEXT_SENTENCES = 1;
const PAIRED_SENTENCES = 4;
const AFTER_HEAD =
  /^(?:a|an|the|his|her|its|their|him|them|it|of|in|into|on|onto|at|to|for|from|with|by|as|up|down|out|off|over|away|back|ahead|through|and)$/i;

/** The whole articles of one split of ECB+. */
export function readEcbPlus(corpora: string, split: Split): CoreferenceDocument[] {
  return readDocuments(corpora, [split], Number.POSITIVE_INFINITY);
}

/** ECB+ for training: the validated sentences and their neighbours, with each event at its head word. */
export function readEcbTraining(corpora: string): AnnotatedDocument[] {
  return readDocuments(corpora, ["train", "dev", "test"], TRAINING_CONTEXT_SENTENCES).map(
    ({ id, split, topic, text, events }) => {
      const identities = events.map(({ head, cluster }) => ({ ...head, label: cluster }));
      return { id, split, topic, text, ...identityLabels(text, identities) };
    },
  );
}

/** The labels that follow from mentions which are each labelled with their event. */
export function identityLabels(
  text: string,
  identities: readonly LabelledSpan<string>[],
): Pick<AnnotatedDocument, "identities" | "pairs"> {
  const eventAt = new Map(identities.map(({ start, label }) => [start, label]));
  const heads = identities.map(({ start, end }) => ({ start, end }));
  const sameEvent = closePairs(text, heads, heads, PAIRED_SENTENCES)
    .filter(({ from, to }) => from.start < to.start)
    .map(({ from, to }) => {
      const same = eventAt.get(from.start) === eventAt.get(to.start);
      return { from, to, label: same ? ("same" as const) : ("different" as const) };
    });
  return { identities, pairs: { sameEvent } };
}

/** Keeps the sentences within `context` of a validated one. */
function readDocuments(corpora: string, splits: readonly Split[], context: number): CoreferenceDocument[] {
  const rows = textAt(corpora, "ecbplus", "ECBplus_coreference_sentences.csv")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","))
    .map(([topic = "", file, sentence]) => ({ topic, id: `${topic}_${file}`, sentence: Number(sentence) }))
    .filter(({ topic }) => splits.includes(splitOf(topic)));
  return [...groupBy(rows, ({ id }) => id).values()].map((same) => {
    const [{ topic, id }] = same;
    const xml = textAt(corpora, "ecbplus", "ECB+", topic, `${id}.xml`);
    const validated = same.map(({ sentence }) => sentence);
    return { id, split: splitOf(topic), topic, ...readAnnotation(id, xml, validated, context) };
  });
}

function readAnnotation(
  id: string,
  xml: string,
  checked: readonly number[],
  context: number,
): Pick<CoreferenceDocument, "text" | "validated" | "events"> {
  const { sentences, tags } = parseCat(xml);
  const kept = sentences
    .map((tokens, index) => ({ tokens, away: Math.min(...checked.map((sentence) => Math.abs(sentence - index))) }))
    // Many documents open with their address.
    .filter(({ tokens, away }) => away === 0 || (away <= context && !tokens[0]?.text.startsWith("http")));
  const { text, spans } = joinTokens(kept.map(({ tokens }) => tokens.map((token) => token.text)));
  const spanOf = new Map(
    kept.flatMap(({ tokens, away }, line) => (away > 0 ? [] : tokens.map(({ id }, at) => [id, spans[line]?.[at]]))),
  );
  const clusterOf = new Map(
    tags
      .filter(({ name }) => name.endsWith("_DOC_COREF"))
      .flatMap(({ name, attributes, sources }) =>
        sources.map((source) => [source, name === "CROSS_DOC_COREF" ? attributes.note : `${id} ${attributes.r_id}`]),
      ),
  );
  const events = tags.flatMap(({ name, attributes, tokens }) => {
    const words = tokens.flatMap((token) => spanOf.get(token) ?? []);
    const [span, head] = [covering(words), headOf(words, text)];
    if (!name.includes("ACTION") || !span || !head) return [];
    return [{ ...span, head, cluster: clusterOf.get(attributes.id ?? "") ?? `${id} mention ${attributes.id}` }];
  });
  const validated = spans.flatMap((line, at) => (kept[at]?.away === 0 && covering(line)) || []);
  return { text, validated, events };
}

function covering(words: readonly Span[]): Span | undefined {
  const [first, last] = [words[0], words.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

/** The verb of "checked into" or "opened fire", and the last noun of "suicide bombing". */
export function headOf(words: readonly Span[], text: string): Span | undefined {
  const forms = words.map(({ start, end }) => text.slice(start, end));
  if (/\p{Ll}{2}ed$/u.test(forms[0] ?? "") && forms[1] !== "-") return words[0];
  const cut = forms.findIndex((form, at) => at > 0 && AFTER_HEAD.test(form));
  return words.findLast((_, at) => (cut < 0 || at < cut) && /[\p{L}\p{N}]/u.test(forms[at] ?? "")) ?? words[0];
}

export function splitOf(topic: string): Split {
  if (Number(topic) >= FIRST_TEST_TOPIC) return "test";
  return DEV_TOPICS.includes(Number(topic)) ? "dev" : "train";
}
