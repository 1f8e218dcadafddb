import { SALIENT, type TimeBounds } from "../core/analysis.js";
import { groupBy } from "../core/group-by.js";
import { isActual } from "../core/vocabulary.js";
import { best, distinctBy, isNonEmpty } from "./collections.js";
import type { Account } from "./messages.js";
import type { Mention, Report } from "./reading.js";
import { intersect } from "./time/dates.js";
import type { View } from "./view.js";

type TimeWords = NonNullable<Account["time"]>;

/** What an article says, gathered for each of its reports. */
export interface Accounts {
  readonly byReport: ReadonlyMap<string, Account>;
  /** By the id of a Mention. */
  readonly timeWords: ReadonlyMap<string, TimeWords>;
}

const known = new WeakMap<View, Accounts>();

export function accountsOf(view: View): Accounts {
  let accounts = known.get(view);
  if (!accounts) {
    const timeWords = findTimeWords(view);
    const byReport = new Map(view.reports.map((report) => [report.id, accountOf(report, view, timeWords)]));
    accounts = { byReport, timeWords };
    known.set(view, accounts);
  }
  return accounts;
}

/** Whether the event is linked to its concept. */
export function hasConcept({ salience, factuality }: Account): boolean {
  return salience >= SALIENT || factuality === "generic";
}

function accountOf(report: Report, view: View, timeWords: Accounts["timeWords"]): Account {
  const actual = report.mentions.filter(({ event }) => isActual(event.factuality));
  const telling: readonly [Mention, ...Mention[]] = isNonEmpty(actual) ? actual : report.mentions;
  const events = report.mentions.map(({ event }) => event);
  const main = best(telling, ({ event }) => event.salience).event;
  const { unit, stated, value, likely, mod } = (events.find(({ duration }) => duration.stated) ?? main).duration;
  const participants = events
    .flatMap((event) => event.arguments)
    .flatMap(({ entity, role, typeRole = null }) => {
      const id = view.entityOf.get(entity ?? "")?.id;
      return id ? [{ entity: id, role, typeRole }] : [];
    });
  return {
    order: report.order,
    report: report.id,
    article: view.article.id,
    origin: view.origin,
    published: view.published,
    language: view.analysis.language,
    label: main.label,
    lemma: main.lemma,
    type: main.type ?? events.find(({ type }) => type)?.type ?? null,
    class: main.class,
    factuality: main.factuality,
    salience: Math.max(...events.map(({ salience }) => salience)),
    confidence: Math.max(...events.map(({ confidence }) => confidence)),
    bounds: intersect(telling.map(({ event }): TimeBounds => event.time)),
    time: telling.map(({ id }) => timeWords.get(id)).find(Boolean) ?? null,
    duration: { unit, stated, value, likely, mod },
    recurrence: events.find(({ recurrence }) => recurrence)?.recurrence ?? null,
    participants: distinctBy(participants, ({ entity, role }) => `${entity} ${role}`),
  };
}

/** For each mention, the date or time that it is tied to: one that it falls in before one that only bounds it. */
function findTimeWords({ analysis, mentions }: View): Map<string, TimeWords> {
  const dates = analysis.times.filter(({ type }) => type === "DATE" || type === "TIME");
  const byId = new Map(dates.map((time) => [time.id, time]));
  const containing = groupBy(
    analysis.temporal.filter(({ relation }) => relation === "includes"),
    ({ to }) => to,
  );
  const words = new Map<string, TimeWords>();
  for (const { id, event } of mentions.values()) {
    const tied = [...(containing.get(event.id) ?? []).map(({ from }) => from), ...(event.datedBy ?? [])];
    const [time] = tied.flatMap((each) => byId.get(each) ?? []);
    if (time) words.set(id, { text: time.text, value: time.value, mention: id });
  }
  return words;
}
