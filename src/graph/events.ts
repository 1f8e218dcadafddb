import { SALIENT, type TimeBounds } from "../core/analysis.js";
import { fullnessOf } from "../core/label.js";
import { isActual } from "../core/vocabulary.js";
import { accountsOf, hasConcept } from "./accounts.js";
import { best, compareText, countSources, distinct, distinctBy, inOrder, isNonEmpty, tally } from "./collections.js";
import { conceptNode } from "./concepts.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import type { Account } from "./messages.js";
import { toDate } from "./periods.js";
import type { Reading } from "./reading.js";
import { index, termsOf } from "./terms.js";
import { dateEvent } from "./time/dates.js";
import { viewOf } from "./view.js";

const MOST_TERMS = 40;
/** "Outage" or "Outage (Eastgate)" names an event only where no report words it more fully. */
const BARE_PENALTY = 0.4;

/** Sends what the article says of each merged event to that event. */
export function giveAccounts(reading: Reading, inbox: Inbox, out: Output): void {
  const joined = inbox.all("joined");
  const [lead = reading.order] = joined.map(({ first }) => first).sort(compareText);
  for (const { report, event } of joined) {
    const account = accountsOf(viewOf(reading, inbox)).byReport.get(report);
    if (account) out.send("account", event, { ...account, lead });
  }
}

export function dateMergedEvent(inbox: Inbox, out: Output, event: string): void {
  const accounts = inbox.all("account");
  const [lead] = accounts.map((account) => account.lead).sort(compareText);
  if (lead === undefined) return;
  const { actual, bounds, rejected } = dateEvent(accounts);
  for (const article of articlesOf(accounts)) {
    const rejectedReports = rejected.filter((account) => account.article === article).map(({ report }) => report);
    out.send("dated", article, { event, lead, actual, bounds, rejectedReports });
  }
}

export function publishMergedEvent(inbox: Inbox, out: Output, event: string): void {
  const accounts: Account[] = inOrder(inbox.all("account"));
  if (!isNonEmpty(accounts)) return;
  const { bounds, rejected } = dateEvent(accounts);
  const [tightened] = inbox.all("tightened");
  if (tightened) for (const article of articlesOf(accounts)) out.send("settled", article, { event, bounds: tightened });
  publishEvent(
    { id: event, accounts, rejected, bounds: tightened ?? bounds, story: inbox.all("story")[0] ?? null },
    out,
  );
}

export interface SettledEvent {
  readonly id: string;
  /** Earliest first. */
  readonly accounts: readonly [Account, ...Account[]];
  /** Those whose date was not kept. */
  readonly rejected: readonly Account[];
  readonly bounds: TimeBounds;
  readonly story: string | null;
}

export function publishEvent({ id, accounts, rejected, bounds, story }: SettledEvent, out: Output): void {
  const facts = accounts.filter(({ factuality }) => isActual(factuality));
  const telling = isNonEmpty(facts) ? facts : accounts;
  const latest = telling.findLast(({ published }) => published !== null) ?? telling[0];
  // Questions are asked in English.
  const english = telling.filter(({ language }) => language === "en");
  const main = best(
    isNonEmpty(english) ? english : telling,
    ({ salience, factuality, label }) =>
      salience -
      (fullnessOf(label) === "full" ? 0 : BARE_PENALTY) +
      Number(facts.length === 0 && factuality === latest.factuality),
  );
  const dated = telling.filter((account) => account.time && !rejected.includes(account));
  const time = best(dated, (account) => -widthOf(account.bounds))?.time;
  const { duration } = telling.findLast((account) => account.duration.stated) ?? main;
  const node = { label: "Event", id };
  const type = tally(accounts.flatMap(({ type }) => (type ? [[type, 1] as const] : [])))[0]?.[0] ?? null;
  const { salience } = best(accounts, (account) => account.salience);
  const wordings = [
    main.lemma,
    type?.split(".")[1],
    ...accounts.map(({ lemma }) => lemma),
    ...accounts.map(({ label }) => label),
  ];
  const terms = termsOf(wordings.join(" ")).slice(0, MOST_TERMS);
  index(node, salience >= SALIENT ? terms : termsOf(main.lemma), out);
  out.node(node, {
    label: main.label,
    type,
    class: main.class,
    lemma: main.lemma,
    factuality: latest.factuality,
    wasPlanned: accounts.some(({ factuality }) => factuality === "planned"),
    salience,
    confidence: best(accounts, ({ confidence }) => confidence).confidence,
    sources: countSources(accounts),
    firstReported: toDate(accounts[0].published),
    earliestStart: toDate(bounds.earliestStart),
    latestStart: toDate(bounds.latestStart),
    earliestEnd: toDate(bounds.earliestEnd),
    latestEnd: toDate(bounds.latestEnd),
    timeText: time?.text ?? null,
    timeValue: time?.value ?? null,
    timeMention: time?.mention ?? null,
    timeDisputed: rejected.some(({ origin, article }) => origin === article),
    durationUnit: duration.unit,
    durationStated: duration.stated,
    durationValue: duration.value ?? null,
    durationModifier: duration.mod ?? null,
    durationLikely: duration.likely ?? [],
    recurrence: accounts.find(({ recurrence }) => recurrence)?.recurrence ?? null,
    story,
    terms,
    language: main.language,
  });
  if (hasConcept(main)) out.edge(node, "INSTANCE_OF", conceptNode(main));
  const participants = accounts.flatMap((account) => account.participants);
  for (const { entity, role, typeRole } of distinctBy(participants, ({ entity, role }) => `${entity} ${role}`)) {
    out.edge(node, "INVOLVES", { label: "Entity", id: entity }, { typeRole }, { role });
  }
}

function articlesOf(accounts: readonly Account[]): string[] {
  return distinct(accounts.map(({ article }) => article));
}

function widthOf({ earliestStart, latestStart }: TimeBounds): number {
  return earliestStart && latestStart ? Date.parse(latestStart) - Date.parse(earliestStart) : Number.MAX_SAFE_INTEGER;
}
