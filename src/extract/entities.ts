import type { EntityMention } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { groupBy } from "../core/group-by.js";
import type { EntityType } from "../core/vocabulary.js";
import type { WordRange } from "../text/document.js";
import { idsWith } from "./ids.js";
import { type Reading, spansIn, textSpan, wordAt, wording } from "./reading.js";

export interface Entity extends WordRange {
  /** Its last word. */
  readonly word: number;
  readonly mention: EntityMention;
}

interface Name {
  readonly name: string;
  readonly type: EntityType;
}

const LOOSE_EDGE = /^(?:[^\p{L}\p{N}]+|'s)$/u;
const COMPANY_SUFFIX = /,? (?:Inc|Corp|Co|Ltd|LLC|plc|PLC|AG|SA|Group)\.?$/;

export function findEntities(reading: Reading, { events }: Article): Entity[] {
  const found = spansIn(reading.nameOf).flatMap(({ from, to, label }) => {
    while (from < to && LOOSE_EDGE.test(wordAt(reading, from))) from++;
    while (from < to && LOOSE_EDGE.test(wordAt(reading, to - 1))) to--;
    return from < to ? [{ from, to, name: wording(reading, { from, to }), type: label }] : [];
  });
  const fullName = fullNames(found);
  const nextId = idsWith("n", events);
  return found.map(({ from, to, name, type }) => ({
    from,
    to,
    word: to - 1,
    mention: { id: nextId(), ...textSpan(reading, { from, to }), ...fullName({ name, type }) },
  }));
}

/** Gives a name its usual type in the article, and a surname or an acronym the one full name that it can stand for. */
export function fullNames(mentions: readonly Name[]): (mention: Name) => Name {
  const names = new Map<string, Name>();
  for (const [name, alike] of groupBy(mentions, (mention) => mention.name)) {
    const [commonest] = [...groupBy(alike, (mention) => mention.type)].sort(([, a], [, b]) => b.length - a.length);
    if (commonest) names.set(name, { name, type: commonest[0] });
  }
  const longer = groupBy(
    [...names.values()].flatMap((full) => shortForms(full).map((short) => ({ short, full }))),
    ({ short }) => short,
  );
  return (mention) => {
    const own = names.get(mention.name) ?? mention;
    // "Washington" may be the city in a story about a Mr Washington, and "Dover" is not the Dover Harbour Board.
    const fitting = (longer.get(own.name) ?? []).filter(({ full }) => own.type !== "place" || full.type === "place");
    return fitting.length === 1 && fitting[0] ? fitting[0].full : own;
  };
}

function shortForms({ name, type }: Name): string[] {
  const words = name.split(" ");
  if (words.length < 2 || type === "other") return [];
  if (type === "person")
    return [...new Set(words.slice(1).map((_, index) => words.slice(index + 1).join(" "))).add(words[0] ?? "")];
  const initials = (among: readonly string[]): string => among.map((word) => word[0]?.toUpperCase()).join("");
  const forms = [initials(words), initials(words.filter((word) => /^\p{Lu}/u.test(word)))];
  if (type === "organization") forms.push(words[0] ?? "", name.replace(COMPANY_SUFFIX, ""));
  return [...new Set(forms)].filter((form) => form !== name && form.length > 1);
}
