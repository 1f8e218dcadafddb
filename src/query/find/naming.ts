import { eventsOf } from "../../pipeline/graph/resolve.js";
import type { Store } from "../../store/store.js";
import { summaries } from "../events.js";
import type { EventSummary, Naming } from "../types.js";
import { matchEvents } from "./matches.js";
import { currentId } from "./named.js";
import { checkedText } from "./words.js";

/** Of the events that fit the words about equally, the ids of those that the question can be answered for. */
export type Preference = (events: readonly EventSummary[]) => readonly string[] | Promise<readonly string[]>;

const CANDIDATES = 15;
const KEPT = 6;
const NEAR_TIE = 0.2;

/** The event that an id, current or former, or some words name. A partial match is offered, and never taken. */
export async function nameEvent(store: Store, text: string, prefer?: Preference): Promise<Naming> {
  const name = checkedText(text);
  const id = (await currentId(store, "Event", name)) ?? (await eventsOf(store, [name])).get(name);
  if (id) return { event: (await summaries(store, [id]))[0] ?? null, alternatives: [] };

  const matches = await matchEvents(store, name, CANDIDATES);
  const fitting = matches.filter(({ complete, namesIt }) => complete && namesIt);
  const [best] = fitting;
  const kept = best ? fitting.filter(({ score }) => best.score - score <= NEAR_TIE) : matches;
  const events = await summaries(
    store,
    kept.slice(0, KEPT).map((match) => match.id),
  );
  if (!best) return { event: null, alternatives: events };
  const preferred = (await prefer?.(events)) ?? [];
  const event = events.find((each) => preferred.includes(each.id)) ?? events[0] ?? null;
  return { event, alternatives: events.filter((each) => each !== event) };
}
