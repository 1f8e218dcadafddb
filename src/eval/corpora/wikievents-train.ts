import type { EventSentence, TokenArgument, TokenEvent } from "./token-events.js";

// The training file keeps only the words of each trigger and argument. Its trigger offsets all point at the word's
// first use in the article, so every mention has to be placed again.

export interface UnplacedEvent {
  readonly trigger: string;
  readonly type: TokenEvent["type"];
  readonly arguments: readonly { role: string; text: string }[];
}

const ABBREVIATION =
  /^(?:\p{L}|Mr|Mrs|Ms|Dr|St|Lt|Col|Gen|Maj|Sgt|Capt|Gov|Sen|Rep|Jr|No|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)$/u;

/** The file's own sentences end at every full stop, even in "U.S.", so they are found again. */
function splitSentences(tokens: readonly string[]): string[][] {
  const sentences: string[][] = [];
  tokens.forEach((token, index) => {
    const stop = /^["”’)]$/.test(tokens[index - 1] ?? "") ? index - 2 : index - 1;
    const followsStop = /^[.!?]["”’)]?$/.test(tokens[stop] ?? "") && !ABBREVIATION.test(tokens[stop - 1] ?? "");
    const isClosingQuote = token === '"' && (sentences.at(-1) ?? []).join("").split('"').length % 2 === 0;
    if (index === 0 || (followsStop && /^[\p{Lu}“"]/u.test(token) && !isClosingQuote)) sentences.push([]);
    sentences.at(-1)?.push(token);
  });
  return sentences;
}

/** Every run of tokens that spells a text. The file drops the last of a doubled letter, as in "went of". */
function occurrences(tokens: readonly string[], text: string): { start: number; end: number }[] {
  const wanted = text.replace(/\s/g, "");
  return tokens.flatMap((_, start) => {
    let joined = "";
    let end = start;
    while (end < tokens.length && joined !== wanted && wanted.startsWith(joined)) joined += tokens[end++];
    return joined === wanted || joined === wanted + wanted.slice(-1) ? [{ start, end }] : [];
  });
}

function argumentsNear(trigger: number, tokens: readonly string[], event: UnplacedEvent): TokenArgument[] {
  const distance = ({ start }: { start: number }): number => Math.abs(start - trigger);
  return event.arguments.flatMap(({ role, text }) => {
    const [nearest] = occurrences(tokens, text).sort((a, b) => distance(a) - distance(b));
    return nearest ? [{ ...nearest, role }] : [];
  });
}

/** Puts each event on the free use of its trigger whose sentence holds most of its arguments. */
export function placeEvents(articleTokens: readonly string[], unplaced: readonly UnplacedEvent[]): EventSentence[] {
  const sentences = splitSentences(articleTokens).map((tokens) => ({ tokens, events: new Map<number, TokenEvent>() }));
  for (const event of [...unplaced].sort((a, b) => b.arguments.length - a.arguments.length)) {
    const uses = sentences.flatMap(({ tokens, events }) =>
      occurrences(tokens, event.trigger).map(({ start }) => ({
        events,
        trigger: start,
        found: argumentsNear(start, tokens, event),
      })),
    );
    const free = uses.filter(({ events, trigger }) => !events.get(trigger)?.arguments);
    const [best, next] = free.sort((a, b) => b.found.length - a.found.length);
    // Any use may be the marked one, so none of them is a negative.
    for (const { events, trigger } of free) {
      if (!events.has(trigger)) events.set(trigger, { trigger, type: [event.type, "none" as const].flat() });
    }
    if (best && (best.found.length > 0 || !next)) {
      best.events.set(best.trigger, { trigger: best.trigger, type: event.type, arguments: best.found });
    }
  }
  return sentences.map(({ tokens, events }) => ({ tokens, events: [...events.values()] }));
}
