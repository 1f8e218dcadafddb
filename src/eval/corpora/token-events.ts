import type { Span } from "../../core/article.js";
import type { PairLabel } from "../../core/heads.js";
import type { AnnotatedDocument, LabelledPair, LabelledWord, OneOf, Split } from "./annotated.js";
import { phraseHead, roleNamed } from "./argument-roles.js";
import { joinTokens } from "./token-text.js";
import { narrowType, type TypeLabel } from "./type-labels.js";

/** Tokens of a sentence, from `start` up to but not including `end`. */
export interface TokenArgument {
  readonly start: number;
  readonly end: number;
  readonly role: string;
}

export interface TokenEvent {
  /** The trigger's first token. */
  readonly trigger: number;
  readonly type: OneOf<TypeLabel>;
  /** Left out if they are unknown. */
  readonly arguments?: readonly TokenArgument[];
}

export interface EventSentence {
  readonly tokens: readonly string[];
  readonly events: readonly TokenEvent[];
}

/** What a corpus's labels can be trusted for. */
export interface Coverage {
  /** The types that an unmarked word may have; left out if it may have any. */
  readonly otherTypes?: readonly TypeLabel[];
  readonly labelsTriggers?: boolean;
  readonly listsAllArguments?: boolean;
}

/** One event for each trigger. A word marked twice, as "killed" can be for an attack and a death, allows both types. */
function mergeEvents({ tokens, events }: EventSentence): TokenEvent[] {
  return [...new Set(events.map(({ trigger }) => trigger))].map((trigger) => {
    const same = events.filter((event) => event.trigger === trigger);
    const types = [...new Set(same.flatMap(({ type }) => narrowType(type, tokens[trigger] ?? "")))];
    const [only, ...others] = types;
    const type = only && others.length === 0 ? only : types;
    const isKnown = same.some((event) => event.arguments);
    return { trigger, type, ...(isKnown && { arguments: same.flatMap((event) => event.arguments ?? []) }) };
  });
}

function rolePairs(
  event: TokenEvent,
  tokens: readonly string[],
  spans: readonly Span[],
): LabelledPair<PairLabel<"role">>[] {
  const roles = new Map<number, OneOf<PairLabel<"role">>>();
  for (const { start, end, role } of event.arguments ?? []) {
    if (start >= 0 && end <= tokens.length) roles.set(start + phraseHead(tokens.slice(start, end)), roleNamed(role));
  }
  const from = spans[event.trigger];
  return [...roles].flatMap(([head, label]) => {
    const to = spans[head];
    return from && to && from !== to ? [{ from, to, label }] : [];
  });
}

/** A document from tokenised sentences with typed triggers. Arguments outside their trigger's sentence are dropped. */
export function eventDocument(
  id: string,
  split: Split,
  sentences: readonly EventSentence[],
  { otherTypes, labelsTriggers, listsAllArguments }: Coverage,
): AnnotatedDocument {
  const { text, spans } = joinTokens(sentences.map(({ tokens }) => tokens));
  const type: LabelledWord<TypeLabel>[] = [];
  const role: LabelledPair<PairLabel<"role">>[] = [];
  const predicates: Span[] = [];
  sentences.forEach((sentence, index) => {
    for (const event of mergeEvents(sentence)) {
      const span = spans[index]?.[event.trigger];
      if (!span) continue;
      type.push({ ...span, label: event.type });
      role.push(...rolePairs(event, sentence.tokens, spans[index] ?? []));
      // Events outside our taxonomy, such as saying, have arguments that these corpora leave unmarked.
      if (event.arguments && ![event.type].flat().includes("none")) predicates.push(span);
    }
  });
  const eventive = type.map(({ start, end }) => ({ start, end, label: "event" as const }));
  return {
    id,
    split,
    text,
    words: { type, ...(labelsTriggers && { eventive }) },
    otherWords: { type: otherTypes, eventive: labelsTriggers ? ["none", "event"] : undefined },
    ...(role.length > 0 && { pairs: { role } }),
    ...(listsAllArguments && { predicates }),
  };
}
