import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toDocument } from "../../../src/text/document.js";
import { findFurniture } from "../../../src/text/furniture.js";

const sentences = (text) => toDocument(text).sentences.map(({ start, end }) => text.slice(start, end));
const furniture = (text, title?) => findFurniture(text, title).map(({ start, end }) => text.slice(start, end));

describe("sentences", () => {
  it.each([
    [["Dr. Lee met Gov. J. Park on Dec. 29.", "They talked."]],
    [["It was sold to Acme Inc.", "The price was $1.5 million."]],
    [["Troops left the U.S. Embassy at 4 p.m.", "They came back."]],
    [['"We will win," she said.', '"It is certain."', "Nobody agreed."]],
  ])("splits %j", (parts) => {
    expect(sentences(parts.join(" "))).toEqual(parts);
  });

  it("ends a sentence at a line break, but not at a hard wrap", () => {
    expect(sentences("Port closes\nFerries wait")).toHaveLength(2);
    expect(
      sentences("The harbour master closed the port on Monday after a warning from\nMet Office staff."),
    ).toHaveLength(1);
  });

  it("keeps every word at its JavaScript index, whatever the text", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 80 }), (text) => {
        const { words, sentenceOf } = toDocument(text);
        expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map((word) => word.text));
        expect(sentenceOf).toHaveLength(words.length);
      }),
      { seed: 1 },
    );
  });

  it("cuts a text without punctuation into sentences of bounded length", () => {
    const lengths = toDocument("word ".repeat(1000)).sentences.map(({ from, to }) => to - from);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(150);
    expect(lengths.reduce((sum, length) => sum + length)).toBe(1000);
  });
});

describe("furniture", () => {
  it.each([
    "LONDON (Example Wire) -",
    "LONDON, March 5 (Example Wire) -",
    "BUFFALO, N.Y. (EW) --",
    "NEW YORK —",
    "Hong Kong (EW) —",
  ])("finds the dateline %s", (dateline) => {
    expect(furniture(`${dateline} The port closed.`)).toEqual([dateline]);
  });

  it("finds a headline, a byline, a caption and boilerplate", () => {
    const lines = ["Storm shuts port", "By Ann Example", "Photo: waves hit the pier.", "Copyright 2024 Example Post."];
    expect(furniture([lines[0], lines[1], "The port closed.", lines[2], lines[3]].join("\n\n"))).toEqual(lines);
  });

  it.each([
    "The port closed",
    "NATO-led troops left. The UN (which watched) stayed.",
    "By Monday the river had fallen.\nThe port reopened.",
    "The harbour master closed the port on Monday after a warning from the\nMet Office.",
  ])("leaves the story %j alone", (text) => {
    expect(furniture(text)).toEqual([]);
  });
});
