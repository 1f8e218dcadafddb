import { describe, expect, it } from "vitest";
import { markedDocument } from "../../../training/labelled-marks.js";
import { readRetellings, reportsOf } from "../../../training/labelled-retellings.js";
import { timelineDocument } from "../../../training/labelled-timelines.js";
import { readOwnJson } from "../../../training/own-json.js";

const plain = (text) => ({ id: "d", split: "train", text });
const said = (text, pairs) =>
  pairs.map(({ from, to, label }) =>
    [/\w+/.exec(text.slice(from.start))[0], label, /\w+/.exec(text.slice(to.start))[0]].join(" "),
  );

describe("marks", () => {
  const text = "A strike in New York stops trains. York hopes that the strike ends.";
  const { words, spans, pairs } = markedDocument(plain(text), [
    "strike/Demonstrate stops/Halt hopes strike ends/poss",
    "L York; L New York",
    "strike causes stops; strike same strike.2",
  ]);

  it("finds each listed word after the one before", () => {
    expect(words.eventive.map(({ start }) => start)).toEqual([2, 21, 40, 55, 62]);
    expect(words.factuality.at(-1).label).toBe("possible");
  });

  it("takes the longest name first", () => {
    expect(spans.entity.map(({ start, end }) => text.slice(start, end))).toEqual(["New York", "York"]);
  });

  it("joins repeated mentions", () => {
    expect(pairs.sameEvent.filter(({ label }) => label === "same")).toMatchObject([
      { from: { start: 2 }, to: { start: 55 } },
    ]);
  });
});

it("reads every pair's relation off a timeline", () => {
  const text = "During the war, a bridge fell on Monday and traffic stopped.";
  const { pairs, words } = timelineDocument(plain(text), ["11 t33 25 t33 52 D D 11", "25<11", "25=1"]);
  expect(said(text, pairs.distant)).toEqual(["war includes fell", "war includes stopped", "fell before stopped"]);
  expect(said(text, pairs.dated)).toEqual(["war none Monday", "fell within Monday", "stopped none Monday"]);
  expect(said(text, pairs.part)).toContain("fell part war");
  expect(words.duration).toMatchObject([{ start: 25, label: "seconds" }]);
});

describe("a user's own JSON", () => {
  const text = "The pump tripped, so the line was purged.";
  const events = [
    { id: "a", start: 9, end: 16, type: "Accident.Outage" },
    { id: "b", start: 34, end: 40 },
  ];

  it("teaches only the lists and fields that it gives", () => {
    const causal = [{ from: "a", to: "b", relation: "causes" }];
    const { words, spans, pairs } = readOwnJson({ text, events, causal }, "own.json", "train");
    expect(words.type).toEqual([{ start: 9, end: 16, label: "Accident.Outage" }]);
    expect(spans.entity).toBeUndefined();
    expect(said(text, pairs.causal).slice(1)).toEqual(["purged none tripped", "tripped causes purged"]);
  });

  it.each([
    [{ events: [{ start: 9, end: 99 }] }, "9–99 is not a span of its text"],
    [{ events: [{ start: 9, end: 16, factuality: "maybe" }] }, "events[0].factuality"],
    [{ events, temporal: [{ from: "a", to: "c", relation: "before" }] }, 'no event or time has the id "c"'],
  ])("names the fault in %j", (fields, message) => {
    expect(() => readOwnJson({ text, ...fields }, "own.json", "train")).toThrow(message);
  });
});

describe("retellings", () => {
  const [first, second] = reportsOf(
    "ferry\nA [crash|a] [killed|b] two, and the [wreck|a] shut it.\nTwo [died|b].",
    "train",
  );

  it("give mentions of one event one identity across a story's reports", () => {
    expect(first.identities.map(({ start, end }) => first.text.slice(start, end))).toEqual([
      "crash",
      "killed",
      "wreck",
    ]);
    expect(second.identities[0].label).toBe(first.identities[1].label);
    expect(first.pairs.sameEvent.map(({ label }) => label)).toEqual(["different", "same", "different"]);
  });

  it("refuse a broken mark", () => {
    expect(() => reportsOf("ferry\nA [crash killed two.", "train")).toThrow(/broken mark/);
  });

  it("keep each story whole in one split", () => {
    const reports = readRetellings("");
    expect(new Set(reports.map(({ topic, split }) => `${topic} ${split}`)).size).toBe(400);
    expect(new Set(reports.map(({ id }) => id)).size).toBe(reports.length);
  });
});
