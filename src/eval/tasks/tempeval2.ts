import type { Analysis, PublicationRelation } from "../../core/analysis.js";
import type { Span } from "../../core/article.js";
import { splitWords } from "../../text/words.js";
import type { TempevalDocument } from "../corpora/tempeval.js";
import { readTempeval2Timeml, type Tempeval2Language } from "../corpora/tempeval2-files.js";
import { eventLinks } from "../corpora/timeml-relations.js";
import { coincide, overlap, Tally } from "../score.js";
import { eventId, inSplit, type Task } from "../task.js";
import { Mentions } from "./mentions.js";

const AS_RELATION: Readonly<Record<PublicationRelation, string>> = {
  before: "before",
  after: "after",
  includes: "overlap",
  within: "overlap",
};

/** Events and times from raw text; then, given the events, the links that the corpus calls before, after or overlap. */
export function tempeval2(language: Tempeval2Language): Task {
  return async (context) => {
    const [mentions, timeWords] = [new Mentions(), new Tally()];
    const links = { "publication link": new Tally(), "time link": new Tally(), order: new Tally() };
    for (const document of inSplit(readTempeval2Timeml(context.corpora, language), context)) {
      const { id, text } = document;
      const article = { id, text, published: document.published || undefined, language };
      const found = await context.analyze(article);
      mentions.add(found, document);
      // TempEval-2's own measure of spans counts words.
      const words = splitWords(text, language).filter((word) => /[\p{L}\d]/u.test(text.slice(word.start, word.end)));
      const wordsIn = (spans: readonly Span[]): Span[] =>
        words.filter((word) => spans.some((span) => overlap(word, span)));
      timeWords.addMatches(wordsIn(found.times), wordsIn(document.times), coincide);
      if (document.links.length > 0) addLinks(links, await context.analyze(article, document.events), document);
    }
    const linked = Object.entries(links).filter(([, tally]) => tally.wanted > 0);
    return Object.assign(
      { ...mentions.figures(), "time word F1": timeWords.f1 },
      ...linked.map(([name, tally]) => tally.figures(name)),
    );
  };
}

type LinkTallies = Readonly<Record<"publication link" | "time link" | "order", Tally>>;

/** Only the pairs that the corpus lists are scored, so an answer left out costs recall. */
function addLinks(tallies: LinkTallies, analysis: Analysis, document: TempevalDocument): void {
  const before = new Set(analysis.order?.map((pair) => pair.join()));
  for (const { event: span, other: otherId, relation } of eventLinks(document)) {
    const event = analysis.events.find(({ id }) => id === eventId(span));
    const other = document.spans.get(otherId);
    if (!event || !/^(?:before|after|overlap)$/.test(relation)) continue;
    if (otherId === document.creationTime?.tid) {
      tallies["publication link"].addLabel(event.publication && AS_RELATION[event.publication], relation);
    } else if (other && otherId.startsWith("t")) {
      const time = analysis.times.find((found) => overlap(found, other));
      tallies["time link"].addLabel(time && relationToTime(analysis, event.id, time.id), relation);
    } else if (other && relation !== "overlap") {
      const [a, b] = [event.id, eventId(other)];
      tallies.order.addLabel(
        before.has(`${a},${b}`) ? "before" : before.has(`${b},${a}`) ? "after" : undefined,
        relation,
      );
    }
  }
}

function relationToTime({ temporal, events }: Analysis, event: string, time: string): string | undefined {
  const link = temporal.find(({ from, to }) => (from === event && to === time) || (from === time && to === event));
  if (link?.relation === "before" || link?.relation === "meets") return link.from === event ? "before" : "after";
  return link || events.find(({ id }) => id === event)?.datedBy?.includes(time) ? "overlap" : undefined;
}
