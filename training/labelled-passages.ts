import { EVENT_TYPES, type EventType } from "../schema/event-types.js";
import type { Span } from "../src/core/article.js";
import { InputError } from "../src/core/errors.js";
import { PAIR_HEADS, type PairLabel } from "../src/core/heads.js";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { CAUSAL_RELATIONS, STANCES } from "../src/core/relations.js";
import type { Factuality, TimeDirection, TimeType } from "../src/core/vocabulary.js";
import type { AnnotatedDocument, CorpusReader, LabelledPair, Split } from "../src/eval/corpora/annotated.js";
import { namesIn, textAt } from "../src/eval/corpora/corpus-files.js";
import { closePairs, inTextOrder } from "../src/eval/corpora/pairs.js";

// Reads the markup that labelled/README.md describes.

interface Mark extends Span {
  readonly opener: string;
  readonly tags: readonly string[];
}

const DEV_EVERY = 20;
const FACTUALITY_TAGS: Readonly<Record<string, Factuality>> = {
  on: "ongoing",
  plan: "planned",
  poss: "possible",
  neg: "negated",
  gen: "generic",
};
const TIME_TAGS: Readonly<Record<string, TimeType>> = { D: "DATE", T: "TIME", P: "DURATION", S: "SET" };
const DIRECTION_TAGS: Readonly<Record<string, TimeDirection>> = { "<": "past", "=": "present", ">": "future" };
const TYPE_TAGS = new Map<string, EventType>([
  ...(Object.keys(EVENT_TYPES) as EventType[]).reverse().map((type) => [type.replace(/.*\./, ""), type] as const),
  ["Disaster", "Disaster.Other"],
  ["Crime", "Crime.Other"],
  ["Cyber", "Cyber.Attack"],
]);

export const readLabelledPassages: CorpusReader = () =>
  namesIn(PACKAGE_ROOT, "training/labelled")
    .filter((name) => name.endsWith(".txt"))
    .flatMap((name) =>
      textAt(PACKAGE_ROOT, "training/labelled", name)
        .trim()
        .split(/\n+/)
        .flatMap((line, index) => {
          try {
            return [parsePassage(line, `${name}:${index + 1}`, index % DEV_EVERY === 7 ? "dev" : "train")];
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            console.error(error.message);
            return [];
          }
        }),
    );

export function parsePassage(line: string, id: string, split: Split): AnnotatedDocument {
  const [markup = "", linkList = ""] = line.replaceAll(" ¶ ", "\n").split(" ## ");
  const { text, marks } = readMarks(markup);
  const [events = [], times = [], signals = []] = ["[", "{", "<"].map((opener) =>
    marks.filter((mark) => mark.opener === opener),
  );
  const find = (among: readonly Mark[], name: string): Mark => {
    const [, word = "", place = "1"] = /^(.+?)(?:\.([1-9]))?$/.exec(name.toLowerCase()) ?? [];
    const named = among.filter(({ start, end }) => {
      const words = text.slice(start, end).toLowerCase();
      return words.startsWith(word) && !/^[a-z0-9]/.test(words.slice(word.length));
    });
    const mark = named[Number(place) - 1];
    if (!mark) throw new InputError(id, `"${name}" is not marked`);
    return mark;
  };
  const all = <L>(tos: readonly Span[], apart: number, label: L): LabelledPair<L>[] =>
    closePairs(text, events, tos, apart).map((pair) => ({ ...pair, label }));

  const causal = all<PairLabel<"causal">>(events, 3, "none");
  const anchor = all<PairLabel<"anchor">>(times, 1, "none");
  const sameEvent = all<PairLabel<"sameEvent">>(events, 9, "different").filter(({ from, to }) => from.start < to.start);
  const stance: LabelledPair<PairLabel<"stance">>[] = [];
  for (const link of linkList.split(";").filter((part) => part.trim() !== "")) {
    const [first = "", verb, second = "", hedge] = link.trim().split(/\s+/);
    const relation = CAUSAL_RELATIONS.find((name) => name === verb);
    const placing = PAIR_HEADS.anchor.find((name) => name === verb);
    const [from, to] = [find(events, first), find(placing ? times : events, second)];
    if (placing) anchor.push({ from, to, label: placing });
    else if (verb === "same") sameEvent.push(inTextOrder({ from, to, label: "same" }));
    else if (relation) {
      causal.push({ from, to, label: relation });
      stance.push({ from, to, label: STANCES.find((name) => name === hedge) ?? "asserted" });
    } else throw new InputError(id, `"${verb}" is not a link`);
  }

  const tagged = <L>(of: (tag: string) => L | undefined, otherwise: L): (Span & { label: L })[] =>
    events.map(({ start, end, tags }) => ({ start, end, label: tags.map(of).find(Boolean) ?? otherwise }));
  const typed = id.startsWith("news");
  return {
    id,
    split,
    text,
    words: {
      eventive: tagged(() => undefined, "event" as const),
      factuality: tagged((tag) => FACTUALITY_TAGS[tag], "happened"),
      type: typed ? tagged<EventType | "none">((tag) => TYPE_TAGS.get(tag), "none") : undefined,
      direction: times.flatMap(({ start, end, tags }) => {
        const label = DIRECTION_TAGS[tags[0]?.[1] ?? ""];
        return label ? [{ start, end, label }] : [];
      }),
    },
    otherWords: { eventive: "none", ...(typed && { type: "none" }) },
    spans: {
      time: times.map(({ start, end, tags }) => ({ start, end, label: TIME_TAGS[tags[0]?.[0] ?? ""] ?? "DATE" })),
      signal: signals.map(({ start, end }) => ({ start, end, label: "signal" })),
    },
    pairs: { causal, stance, anchor, sameEvent },
  };
}

function readMarks(markup: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  const open: { opener: string; start: number }[] = [];
  let text = "";
  for (const { 0: piece, groups } of markup.matchAll(
    /(?<opener>[[{<])|(?::(?<tags>[\w,-]+[<=>]?))?(?<closer>[\]}])|(?<signal>>)|./gs,
  )) {
    if (groups?.opener) open.push({ opener: groups.opener, start: text.length });
    else if (groups?.closer || groups?.signal) {
      const opened = open.pop();
      if (opened) marks.push({ ...opened, end: text.length, tags: groups.tags?.split(",") ?? [] });
    } else text += piece;
  }
  return { text, marks: marks.sort((a, b) => a.start - b.start) };
}
