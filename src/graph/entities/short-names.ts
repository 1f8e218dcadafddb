import { distinct, distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import { CAPACITY } from "../messages.js";
import { around, periodsOf } from "../periods.js";
import type { Reading } from "../reading.js";
import { findCountry } from "./gazetteer.js";
import { acronymIn, nameKey } from "./names.js";
import { namedIn } from "./resolve.js";

const PERIOD_DAYS = 60;
const NEARBY_DAYS = 15;
const MOST_NEIGHBOURS = 12;

/** Asks what the article's bare acronyms and surnames stand for, and says what it knows of those that it spells out. */
export function announceNames(reading: Reading, _inbox: Inbox, out: Output): void {
  const entities = namedIn(reading);
  const neighbours = entities.slice(0, MOST_NEIGHBOURS).map(({ name }) => nameKey(name));
  const [ownPeriod] = periodsOf(around(reading.published, 0), PERIOD_DAYS);
  for (const { name, type, mentions } of entities) {
    const key = nameKey(name);
    if (findCountry(key)) continue;
    const beside = type === "person" ? neighbours.filter((other) => other !== key) : [];
    const isShort = type === "person" ? !key.includes(" ") : acronymIn(name) !== undefined;
    if (isShort) {
      for (const period of periodsOf(around(reading.published, NEARBY_DAYS), PERIOD_DAYS)) {
        const short = type === "person" ? key : acronymIn(name);
        out.send("shortName", `${period} ${short}`, { article: reading.article.id, name, beside });
      }
    } else if (type === "person") {
      const [first] = beside;
      if (first) out.send("fullName", `${ownPeriod} ${key.split(" ").at(-1)}`, { name, type, beside: first });
    } else {
      for (const acronym of distinct(mentions.flatMap(({ text }) => acronymIn(text) ?? []))) {
        out.send("fullName", `${ownPeriod} ${acronym}`, { name, type, beside: null });
      }
    }
  }
}

/** A short name stands for the one full name that recent articles give it; a surname needs a shared neighbour too. */
export function expandNames(inbox: Inbox, out: Output): void {
  const fullNames = inbox.all("fullName");
  // When full names fill the cell, a second one may be among those left unread.
  if (fullNames.length >= CAPACITY.name) return;
  const [full, other] = distinctBy(fullNames, ({ name }) => nameKey(name));
  if (!full || other) return;
  for (const { article, name, beside } of inbox.all("shortName")) {
    if (fullNames.some((each) => each.beside === null || beside.includes(each.beside))) {
      out.send("expansion", article, { short: name, name: full.name, type: full.type });
    }
  }
}
