import type { Argument, EventMention } from "../../core/analysis.js";
import { distinctBy } from "../../graph/collections.js";
import type { Store } from "../../store/store.js";
import { oldestFirst } from "../citations.js";
import { summaries } from "../events.js";
import { formsOf, shares, wordsOf, wordTests } from "../find/words.js";
import { selectionOf } from "../timeline/filters.js";
import { BEST_SOURCED, narrowed, pick } from "../timeline/selection.js";
import type { EventSummary, Report } from "../types.js";
import { nameOf, sourceText } from "../wording.js";
import { ROLES, tellings } from "./facts.js";
import { caveats, evidence, type Reply } from "./reply.js";

const FIGURE =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:dozen|score|hundred|thousand|million|billion)s?)\b/i;
/** Ways to count the same people. */
const TOLLS = ["die dead kill fatality toll perish", "injure wound hurt hospitalise hospitalize"].map((words) =>
  words.split(" ").flatMap(formsOf),
);
const MOST_EVENTS = 12;

function figuresOf(found: EventMention): Argument[] {
  // In "a magnitude 6.1 quake killed 12", the agent's figure is not the one asked for.
  const isCounted = found.arguments.some(({ role }) => role === "quantity");
  const mayCount = (role: Argument["role"]): boolean => !ROLES.place.includes(role) && !(isCounted && role === "agent");
  return found.arguments.filter(({ role, text }) => role === "quantity" || (mayCount(role) && FIGURE.test(text)));
}

/** Each report's figure. They count the same thing, so they are never added up. */
export async function figures(store: Store, event: EventSummary, limit: number): Promise<Reply> {
  const { told, more } = await tellings(store, event, limit, figuresOf);
  if (told.length > 0) return replyOf(told, "", caveats(event) + more);
  const text = `No report of ${nameOf(event)} gives a figure.`;
  return { verdict: "unknown", text, evidence: [evidence("The event", event.report)] };
}

/** The figures of the events in the story of `whole` that `what` describes, if there are any. */
export async function figuresInStory(
  store: Store,
  whole: EventSummary,
  what: string,
  limit: number,
): Promise<Reply | undefined> {
  const words = (await wordsOf(store, what)).map((word) => ({
    ...word,
    terms: TOLLS.find((toll) => shares(toll, word.terms)) ?? word.terms,
  }));
  if (!whole.story || words.length === 0) return undefined;
  const { tests, parameters } = wordTests(words);
  const inStory = await selectionOf(store, { story: whole.story, factuality: ["happened", "ongoing"], all: true });
  const ids = await pick(
    store,
    narrowed(inStory, { where: tests.join(" AND "), parameters }),
    BEST_SOURCED,
    MOST_EVENTS,
  );
  const all: Told[] = [];
  for (const event of await summaries(store, ids)) {
    const own = await tellings(store, event, limit, figuresOf);
    all.push(...own.told.map((each) => ({ ...each, of: event })));
  }
  const told = distinctBy(all, ({ report, texts }) => `${report.article.id} ${texts}`);
  told.sort((a, b) => oldestFirst(a.report, b.report) || a.report.start - b.report.start);
  const opening = `The story of ${nameOf(whole)} has these figures, which may overlap or be of other events in it: `;
  return told.length === 0
    ? undefined
    : replyOf(told.slice(-limit), opening, told.length > limit ? " There are more." : "");
}

interface Told {
  readonly report: Report;
  readonly texts: readonly string[];
  /** Where they are of several events. */
  readonly of?: EventSummary;
}

function replyOf(told: readonly Told[], opening: string, closing: string): Reply {
  const listed = told.map(({ report, texts }) => `${texts.join(", ")} (${sourceText(report.article)})`);
  return {
    verdict: "answered",
    text: `${opening}${listed.join("; ")}.${closing}`,
    evidence: told.map(({ report, texts, of }) =>
      evidence(texts.join("; ") + (of ? `, in ${nameOf(of)}` : ""), report),
    ),
  };
}
