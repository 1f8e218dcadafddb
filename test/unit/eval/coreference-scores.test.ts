import { describe, expect, it } from "vitest";
import { scoreCoreference } from "../../../src/eval/coreference-scores.js";

describe("scoreCoreference", () => {
  it("scores clusters with a missed and a spurious mention", () => {
    // Wanted {a b c} {d e f g}; predicted {a b} {c d} {f g h i}.
    const wanted = ["1", "1", "1", "2", "2", "2", "2", undefined, undefined];
    const predicted = ["x", "x", "y", "y", undefined, "z", "z", "z", "z"];
    expect(scoreCoreference(wanted.map((cluster, index) => [cluster, predicted[index]]))).toEqual({
      "MUC F1": 40,
      "B-cubed F1": 45.5,
      "CEAF-e F1": 52,
      "CoNLL F1": 45.8,
      "pairwise precision": 25,
      "pairwise recall": 22.2,
    });
  });
});
