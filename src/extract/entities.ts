import type { EntityMention } from "../core/analysis.js";
import type { Article } from "../core/article.js";
import { groupBy } from "../core/group-by.js";
import type { EntityType } from "../core/vocabulary.js";
import type { WordRange } from "../text/document.js";
import { idsWith } from "./ids.js";
import { type Reading, spansIn, textSpan, wordAt, wording } from "./reading.js";
import { wordingOf } from "./wording/index.js";
import type { NounWording } from "./wording/wording.js";

export interface Entity extends WordRange {
  /** Its last word. */
  readonly word: number;
  readonly mention: EntityMention;
}

interface Name {
  readonly name: string;
  readonly type: EntityType;
}

export function findEntities(reading: Reading, { events }: Article): Entity[] {
  const { nouns } = wordingOf(reading);
  const found = spansIn(reading.nameOf).flatMap(({ from, to, label }) => {
    while (from < to && nouns.looseEdge.test(wordAt(reading, from))) from++;
    while (from < to && nouns.looseEdge.test(wordAt(reading, to - 1))) to--;
    return from < to ? [{ from, to, name: wording(reading, { from, to }), type: label }] : [];
  });
  const fullName = fullNames(found, nouns);
  const nextId = idsWith("n", events);
  return found.map(({ from, to, name, type }) => ({
    from,
    to,
    word: to - 1,
    mention: { id: nextId(), ...textSpan(reading, { from, to }), ...fullName({ name, type }) },
  }));
}

/** Gives a name its usual type in the article, and a surname or an acronym the one full name that it can stand for. */
export function fullNames(mentions: readonly Name[], nouns: NounWording): (mention: Name) => Name {
  const names = new Map<string, Name>();
  for (const [name, alike] of groupBy(mentions, (mention) => mention.name)) {
    const [commonest] = [...groupBy(alike, (mention) => mention.type)].sort(([, a], [, b]) => b.length - a.length);
    if (commonest) names.set(name, { name, type: commonest[0] });
  }
  const longer = groupBy(
    [...names.values()].flatMap((full) => shortForms(full, nouns).map((short) => ({ short, full }))),
    ({ short }) => short,
  );
  return (mention) => {
    // "Merkels" is a form of "Merkel" only in an article that has that name too.
    const bare = nouns.genitive ? mention.name.replace(nouns.genitive, "") : mention.name;
    const own = names.get(bare) ?? (longer.has(bare) ? { ...mention, name: bare } : names.get(mention.name)) ?? mention;
    // "Washington" may be the city in a story about a Mr Washington, and "Dover" is not the Dover Harbour Board.
    const fitting = (longer.get(own.name) ?? []).filter(({ full }) => own.type !== "place" || full.type === "place");
    return fitting.length === 1 && fitting[0] ? fitting[0].full : own;
  };
}

function shortForms({ name, type }: Name, { twoSurnames, companySuffix }: NounWording): string[] {
  const words = name.split(" ");
  if (words.length < 2 || type === "other") return [];
  if (type === "person") {
    const endings = words.slice(1).map((_, index) => words.slice(index + 1).join(" "));
    const paternal = twoSurnames && words.length > 2 ? [words.at(-2) ?? "", words.slice(0, -1).join(" ")] : [];
    return [...new Set([...endings, words[0] ?? "", ...paternal])];
  }
  const initials = (among: readonly string[]): string => among.map((word) => word[0]?.toUpperCase()).join("");
  const forms = [initials(words), initials(words.filter((word) => /^\p{Lu}/u.test(word)))];
  if (type === "organization") forms.push(words[0] ?? "", name.replace(companySuffix, ""));
  return [...new Set(forms)].filter((form) => form !== name && form.length > 1);
}
