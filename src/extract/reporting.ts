import { type Reading, wordAt } from "./reading.js";
import type { Trigger } from "./triggers.js";
import { isNoun, lemmaOf } from "./word-forms.js";
import { wordingOf } from "./wording/index.js";

/** A verb that puts words in someone's mouth, though TimeML classes many as intentions or states. */
export function isReportingVerb(reading: Reading, word: number): boolean {
  const { withClause, withObject } = wordingOf(reading).reports;
  if (isNoun(reading, word)) return false;
  const lemma = lemmaOf(reading, word);
  return withClause.test(lemma) || withObject.test(lemma);
}

export function isReport(reading: Reading, event: Trigger): boolean {
  return !isNoun(reading, event.word) && (event.class === "REPORTING" || isReportingVerb(reading, event.word));
}

/** A report that what follows is so. "…, he said, …" is an aside, and "is said to" has no clause of its own. */
export function opensReportedClause(reading: Reading, event: Trigger): boolean {
  const { reports, verbs } = wordingOf(reading);
  const next = wordAt(reading, event.word + 1);
  if (!isReport(reading, event) || next === "," || verbs.to.test(next)) return false;
  return reports.that.test(next) || reports.withClause.test(lemmaOf(reading, event.word));
}
