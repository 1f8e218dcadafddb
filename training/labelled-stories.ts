import type { Span } from "../src/core/article.js";
import { CAUSAL_RELATIONS, STANCES } from "../src/core/relations.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair, OneOf } from "../src/eval/corpora/annotated.js";
import { closePairs } from "../src/eval/corpora/pairs.js";
import { sameEventPairs } from "./event-labels.js";
import { type Excerpt, excerpts } from "./excerpts.js";
import { wordAt } from "./overlay.js";
import { eventNamer, pairKey, withoutRepeatedNegatives } from "./repeated-links.js";

// Reads labelled/stories and labelled/sentences, whose one list of links labels a head for each definition of a cause.

interface Link {
  readonly from: Span;
  readonly to: Span;
  readonly verb: string;
  readonly flags: readonly string[];
}

const ANY_DISTANCE = Number.POSITIVE_INFINITY;
const OPEN = ["none", "causes"] as const;

export const readStories: CorpusReader = withoutRepeatedNegatives(excerpts("stories", storyDocument));
export const readLinkedSentences: CorpusReader = withoutRepeatedNegatives(excerpts("sentences", storyDocument));

export function storyDocument(excerpt: Excerpt, [offsets = "", list = ""]: readonly string[]): AnnotatedDocument {
  const eventAt = new Map(offsets.split(" ").map((offset) => [offset, wordAt(offset)]));
  const all = list.split(";").flatMap((link): Link[] => {
    const [first = "", verb = "", second = "", ...flags] = link.trim().split(" ");
    const [from, to] = [eventAt.get(first), eventAt.get(second)];
    return from && to ? [{ from, to, verb, flags }] : [];
  });
  const events = [...eventAt.values()];
  const pairsWithin = (sentences: number): Pick<Link, "from" | "to">[] =>
    closePairs(excerpt.text, events, events, sentences);
  const unlinked = pairsWithin(ANY_DISTANCE).map((pair) => ({ ...pair, label: "none" as const }));
  const inOneSentence = new Set(pairsWithin(0).map(pairKey));
  const links = all.filter(({ verb }) => verb !== "same");
  const own = links.flatMap((link) =>
    CAUSAL_RELATIONS.filter((name) => name === link.verb).map((label) => ({ ...link, label })),
  );
  const same = sameEventPairs(all.filter(({ verb }) => verb === "same").map(({ from, to }) => [from, to]));
  const labelled = <L>(some: readonly Link[], label: (link: Link) => OneOf<L>): LabelledPair<L>[] =>
    some.map((link) => ({ from: link.from, to: link.to, label: label(link) }));
  const inTextOrder = unlinked.filter(({ from, to }) => from.start < to.start);
  const isPlot = plotTest(links, same);
  return {
    ...excerpt,
    // A model proposed the events, so only the ends of links are sure.
    words: {
      eventive: events.map((event) => ({
        ...event,
        label: own.some(({ from, to }) => from === event || to === event) ? "event" : ["event", "none"],
      })),
    },
    otherWords: { eventive: "none" },
    pairs: {
      causal: [...unlinked, ...own],
      stance: labelled(own, ({ flags }) => STANCES.find((name) => flags.includes(name)) ?? "asserted"),
      explicit: [
        ...unlinked,
        ...labelled(own, ({ verb, flags }) => (flags.includes("stated") && verb !== "intends" ? "causes" : "none")),
      ],
      // MECI seldom links two sentences, and is of two minds on purposes and weak links.
      implied: [
        ...unlinked,
        ...labelled(links, (link) => (isSure(link) && inOneSentence.has(pairKey(link)) ? "causes" : OPEN)),
      ],
      plot: inTextOrder.map((pair) => ({ ...pair, label: isPlot(pair) ? "linked" : "none" })),
      sameEvent: [...inTextOrder.map((pair) => ({ ...pair, label: "different" as const })), ...same],
    },
  };
}

function isSure({ verb, flags }: Link): boolean {
  return (verb === "causes" || verb === "enables") && !flags.includes("denied");
}

/** EventStoryLine links every mention of the one event with every mention of the other. */
function plotTest(
  links: readonly Link[],
  same: readonly LabelledPair<"same">[],
): (pair: Pick<Link, "from" | "to">) => boolean {
  const eventsOf = eventNamer(same);
  const linked = new Set(
    links
      .filter(({ flags }) => !flags.includes("denied"))
      .flatMap(({ from, to }) => [eventsOf({ from, to }), eventsOf({ from: to, to: from })]),
  );
  return (pair) => linked.has(eventsOf(pair));
}
