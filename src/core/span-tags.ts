/** A run of words, `to` exclusive, with the index of its type. */
export interface TypedRange {
  readonly from: number;
  readonly to: number;
  readonly type: number;
}

// Tag 0 is outside every span; then each type has one tag that begins a span and one that continues it.

export function tagCount(types: number): number {
  return 1 + 2 * types;
}

export function spanTags(words: number, ranges: readonly TypedRange[]): number[] {
  const tags = new Array<number>(words).fill(0);
  for (const { from, to, type } of ranges) tags.fill(2 + 2 * type, from, to).fill(1 + 2 * type, from, from + 1);
  return tags;
}

/**
 * The spans that the words' tag probabilities give, each within one sentence. Extents are settled before types, so that
 * doubt between two types neither splits a span nor loses it.
 */
export function decodeSpans(
  sentenceOf: readonly number[],
  tags: number,
  probability: (word: number, tag: number) => number,
): TypedRange[] {
  const spans: { from: number; to: number; votes: number[] }[] = [];
  for (let word = 0; word < sentenceOf.length; word++) {
    if (probability(word, 0) >= 0.5) continue;
    let beginning = 0;
    for (let tag = 1; tag < tags; tag += 2) beginning = beginning + probability(word, tag) - probability(word, tag + 1);
    let span = spans.at(-1);
    if (span?.to !== word || beginning > 0 || sentenceOf[word] !== sentenceOf[word - 1]) {
      span = { from: word, to: word, votes: [] };
      spans.push(span);
    }
    const { votes } = span;
    for (let tag = 1; tag < tags; tag += 2)
      votes[tag >> 1] = (votes[tag >> 1] ?? 0) + probability(word, tag) + probability(word, tag + 1);
    span.to = word + 1;
  }
  return spans.map(({ from, to, votes }) => ({ from, to, type: votes.indexOf(Math.max(...votes)) }));
}
