import { describe, expect, it } from "vitest";
import { joinTokens } from "../../../src/eval/corpora/token-text.js";

describe("joinTokens", () => {
  it.each([
    ["Ann 's dog did n't bark , though .", "Ann's dog didn't bark, though."],
    ["`` Go , '' she said -LRB- twice -RRB- .", '"Go," she said (twice).'],
    ['They called it " fair " and " final " .', 'They called it "fair" and "final".'],
    ["The miners ' union called it ' unfair ' .", "The miners' union called it 'unfair'."],
    ["A well - known firm paid $ 1 , 200 , or 5 % .", "A well-known firm paid $1,200, or 5%."],
    ["Peru ’ s envoy left the U . S . today", "Peru’s envoy left the U.S. today"],
  ])("writes %s as running text", (tokens, text) => {
    expect(joinTokens([tokens.split(" ")]).text).toBe(text);
  });

  it("puts each sentence on a line and gives every token's span", () => {
    const sentences = [
      ["It", "rained", "."],
      ["We", "did", "n't", "go"],
    ];
    const { text, spans } = joinTokens(sentences);
    expect(text).toBe("It rained.\nWe didn't go");
    expect(spans.map((line) => line.map(({ start, end }) => text.slice(start, end)))).toEqual(sentences);
  });
});
