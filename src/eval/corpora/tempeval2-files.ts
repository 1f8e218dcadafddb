import { createHash } from "node:crypto";
import { DateTime } from "luxon";
import type { Span } from "../../core/article.js";
import type { Attributes, TimemlSpan } from "../../core/timeml-document.js";
import type { Split } from "./annotated.js";
import { byFirstCell, latin1RowsAt, namesIn, rowsAt, textAt } from "./corpus-files.js";
import { type TempevalDocument, toTempevalDocument } from "./tempeval.js";
import { joinTokens } from "./token-text.js";

// TempEval-2's files as TimeML documents. Spanish and Italian come as tables of tokens, French as XML.

export type Tempeval2Language = "es" | "it" | "fr";

/** One training document in so many is tuned on. */
const DEV_EVERY = 7;
const CREATION_TIME = "t0";

export function readTempeval2Timeml(corpora: string, language: Tempeval2Language): TempevalDocument[] {
  if (language === "fr") return readFrench(corpora);
  const layout = language === "es" ? SPANISH : ITALIAN;
  return [false, true].flatMap((isTest) => readTables(corpora, layout, isTest));
}

function splitOf(id: string, isTest: boolean): Split {
  if (isTest) return "test";
  return createHash("sha1").update(id).digest().readUInt32BE(4) % DEV_EVERY === 0 ? "dev" : "train";
}

const FRENCH_RELATIONS: Readonly<Record<string, string>> = { BEFORE: "before", AFTER: "after", OVERLAPS: "overlap" };

function readFrench(corpora: string): TempevalDocument[] {
  const [train, test] = ["tempeval2/training/french/data/ENTITIES", "tempeval2/test/french/key"];
  const tested = namesIn(corpora, test);
  const read = (folder: string, name: string): TempevalDocument => {
    const document = toTempevalDocument(textAt(corpora, folder, name), name, splitOf(name, folder === test));
    const published = DateTime.fromFormat(document.published, "y-M-d").toISODate() ?? "";
    // The creation time is an empty tag inside the text.
    const times = document.times.filter(({ start, end }) => start < end);
    const links = document.links.map((link) => ({ ...link, relType: FRENCH_RELATIONS[link.relType ?? ""] ?? "vague" }));
    return { ...document, published, times, links };
  };
  return [
    ...namesIn(corpora, train).flatMap((name) => (tested.includes(name) ? [] : read(train, name))),
    ...tested.map((name) => read(test, name)),
  ];
}

interface Layout {
  readonly language: string;
  readonly timex: string;
  readonly links: readonly string[];
  readonly rowsAt: typeof rowsAt;
  /** A token as a newspaper prints it; empty if it stands for no word. */
  readonly printed: (token: string) => string;
  /** The creation dates that are listed apart from the text, by document. */
  readonly dates: (corpora: string) => ReadonlyMap<string, string>;
}

const SPANISH: Layout = {
  language: "spanish",
  timex: "timex",
  links: ["dct-events", "event-timex"],
  rowsAt,
  printed: (token) => (token === "-" ? "–" : token.replaceAll("_", " ")),
  dates: (corpora) =>
    new Map(
      ["training/spanish/data/dct.tab", "test/spanish/dct-es.txt"]
        .flatMap((path) => rowsAt(corpora, "tempeval2", path))
        .map(([id = "", date = ""]) => [id, date.trim()]),
    ),
};

const ACCENTED: Readonly<Record<string, string>> = { a: "à", e: "è", i: "ì", o: "ò", u: "ù" };

const ITALIAN: Layout = {
  language: "italian",
  timex: "timex3",
  links: ["dct-events", "event-timex", "main-events"],
  rowsAt: latin1RowsAt,
  printed(token: string): string {
    // A starred token repeats the pronoun that is attached to the verb before it.
    if (token.startsWith("*")) return "";
    if (/^Â?[-_\u00ad\u0085]+$/.test(token)) return "–";
    if (/^"+$/.test(token)) return '"';
    // The corpus types an accent as an apostrophe.
    return token
      .replace(/["\u00ad]/g, "")
      .replace("<<", "«")
      .replace(">>", "»")
      .replace(/(?<=ch|^[ns])e'$/i, "é")
      .replace(/[aeiou](?<!^po)'(?= |$)/gi, ([vowel = ""]) => {
        const accented = ACCENTED[vowel.toLowerCase()] ?? vowel;
        return vowel === vowel.toLowerCase() ? accented : accented.toUpperCase();
      });
  },
  dates(corpora: string): ReadonlyMap<string, string> {
    const listed = textAt(corpora, "tempeval2/test/italian/dct-it.txt").matchAll(/^(\w+\.morph)\.?(\d+) DCT (\S+)/gm);
    return new Map([
      // These four are given in the release notes.
      ["cs.morph015", "1995-08-07"],
      ["cs.morph016", "1995-08-07"],
      ["els.morph041", "1986-09-30"],
      ["els.morph042", "1986-09-29"],
      ...[...listed].map(([, name, number, date = ""]) => [`${name}${number}`, date.replaceAll("/", "-")] as const),
    ]);
  },
};

function readTables(corpora: string, layout: Layout, isTest: boolean): TempevalDocument[] {
  const folder = isTest ? `tempeval2/test/${layout.language}/key` : `tempeval2/training/${layout.language}/data`;
  const table = (name: string): Map<string, string[][]> => byFirstCell(layout.rowsAt(corpora, folder, `${name}.tab`));
  const tagsOf = (name: string): ((id: string, tokens: ReadonlyMap<string, Span>) => TimemlSpan[]) => {
    const [extents, attributes] = [table(`${name}-extents`), table(`${name}-attributes`)];
    return (id, tokens) => toTags(extents.get(id) ?? [], attributes.get(id) ?? [], tokens);
  };
  const [eventsIn, timesIn] = [tagsOf("event"), tagsOf(layout.timex)];
  const [linkTables, dates] = [layout.links.map((name) => table(`tlinks-${name}`)), layout.dates(corpora)];
  return [...table("base-segmentation")].map(([id, rows]) => {
    const { text, tokens } = toText(rows, layout);
    const [events, times] = [eventsIn(id, tokens), timesIn(id, tokens)];
    // Most Italian articles open with their date.
    const dateline = times.find(({ start, end }) => start === 0 && /^[\d/]{8,}$/.test(text.slice(start, end)));
    const published = dateline?.attributes.value?.slice(0, 10) ?? dates.get(id) ?? "";
    const links = linkTables
      .flatMap((links) => links.get(id) ?? [])
      .map(([from = "", to = "", relType = ""]) => ({
        eventInstanceID: from,
        [to.startsWith("t") ? "relatedToTime" : "relatedToEventInstance"]: to,
        relType,
      }));
    const spans = new Map([...events, ...times].map(({ attributes, ...span }) => [attributes.id ?? "", span]));
    const creationTime = { tid: CREATION_TIME, value: published };
    return {
      id,
      split: splitOf(id, isTest),
      text,
      published,
      creationTime,
      events,
      times,
      instances: [],
      links,
      spans,
    };
  });
}

/** The running text, and the span of each token by its sentence and place. */
function toText(rows: readonly string[][], layout: Layout): { text: string; tokens: Map<string, Span> } {
  const printed = rows.map(([sentence = "", place = "", token = ""]) => [
    sentence,
    place,
    layout.printed(token.trim()),
  ]);
  const sentences = [...byFirstCell(printed.filter(([, , token]) => token !== ""))];
  const { text, spans } = joinTokens(
    sentences.map(([, cells]) => cells.map(([, token = ""]) => token)),
    /(?<!^po|in)(?<=\p{L})'$/u,
  );
  const tokens = new Map<string, Span>();
  for (const [line, [sentence, cells]] of sentences.entries()) {
    for (const [index, span] of (spans[line] ?? []).entries()) tokens.set(`${sentence} ${cells[index]?.[0]}`, span);
  }
  return { text, tokens };
}

function toTags(extents: string[][], attributes: string[][], tokens: ReadonlyMap<string, Span>): TimemlSpan[] {
  const said = byFirstCell(attributes.map(([, , , id = "", , name = "", value = ""]) => [id, name, value.trim()]));
  const places = byFirstCell(extents.map(([sentence, place, , id = ""]) => [id, `${sentence} ${place}`]));
  const tags = [...places].flatMap(([id, cells]) => {
    const spans = cells.flatMap(([key = ""]) => tokens.get(key) ?? []);
    if (spans.length === 0) return [];
    const { val: value = "", ...others }: Attributes = Object.fromEntries(said.get(id) ?? []);
    const [start, end] = [Math.min(...spans.map((span) => span.start)), Math.max(...spans.map((span) => span.end))];
    return { start, end, attributes: { ...others, id, value } };
  });
  return tags.sort((a, b) => a.start - b.start);
}
