import { groupBy } from "../../core/group-by.js";
import { distinct, distinctBy } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import { CAPACITY } from "../messages.js";
import { around, periodsOf } from "../periods.js";
import type { Reading } from "../reading.js";
import { findCountry } from "./gazetteer.js";
import { acronymIn, isSurname, nameKey } from "./names.js";
import { namedIn } from "./resolve.js";

const PERIOD_DAYS = 60;
const NEARBY_DAYS = 15;
const MOST_NEIGHBOURS = 12;
/** Two letters stand for something else in each language. */
const LEAST_SHARED_LETTERS = 3;

/** Asks what the article's bare acronyms and surnames stand for, and says what it knows of those that it spells out. */
export function announceNames(reading: Reading, _inbox: Inbox, out: Output): void {
  const entities = namedIn(reading);
  const { language } = reading.analysis;
  const neighbours = entities
    .slice(0, MOST_NEIGHBOURS)
    .map(({ name }) => nameKey(findCountry(name, language)?.name ?? name));
  const [ownPeriod] = periodsOf(around(reading.published, 0), PERIOD_DAYS);
  for (const { name, type, mentions } of entities) {
    const key = nameKey(name);
    if (findCountry(name, language)) continue;
    const beside = type === "person" ? neighbours.filter((other) => other !== key) : [];
    const isShort = type === "person" ? isSurname(key) : acronymIn(name) !== undefined;
    if (isShort) {
      for (const period of periodsOf(around(reading.published, NEARBY_DAYS), PERIOD_DAYS)) {
        const short = type === "person" ? key.split(" ").at(-1) : acronymIn(name);
        out.send("shortName", `${period} ${short}`, { article: reading.article.id, name, beside, language });
      }
    } else if (type === "person") {
      const [first] = beside;
      if (first) out.send("fullName", `${ownPeriod} ${key.split(" ").at(-1)}`, { name, type, beside: first, language });
    } else {
      for (const acronym of distinct(mentions.flatMap(({ text }) => acronymIn(text) ?? []))) {
        out.send("fullName", `${ownPeriod} ${acronym}`, { name, type, beside: null, language });
      }
    }
  }
}

/**
 * A short name stands for the one full name that recent articles give it; a surname needs a shared neighbour too.
 * Each language has its own name for a body, so an acronym is looked for in the article's language first.
 */
export function expandNames(inbox: Inbox, out: Output): void {
  const all = inbox.all("fullName");
  // When full names fill the cell, a second one may be among those left unread.
  if (all.length === 0 || all.length >= CAPACITY.name) return;
  for (const [language, asking] of groupBy(inbox.all("shortName"), (each) => each.language)) {
    const own = all.filter((each) => each.language === language || each.type === "person");
    const fullNames = own.length > 0 ? own : all;
    const [full, other] = distinctBy(fullNames, ({ name }) => nameKey(name));
    if (!full || other) continue;
    for (const { article, name, beside } of asking) {
      if (own.length === 0 && nameKey(name).length < LEAST_SHARED_LETTERS) continue;
      if (fullNames.some((each) => each.beside === null || beside.includes(each.beside))) {
        out.send("expansion", article, { short: name, name: full.name, type: full.type });
      }
    }
  }
}
