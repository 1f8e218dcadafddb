import { describe, expect, it } from "vitest";
import { phraseHead } from "../../../src/eval/corpora/argument-roles.js";
import { parseConllu } from "../../../src/eval/corpora/conllu.js";
import { chunksOf } from "../../../src/eval/corpora/tree-chunks.js";
import { argumentHeads, headOf } from "../../../src/eval/corpora/tree-heads.js";

/** Each word is written as form/tag/Penn tag/parent/relation. */
function parse(words: string) {
  const rows = words.split(/\s+/).map((word, index) => {
    const [form, tag, pennTag, parent, relation] = word.split("/");
    return [index + 1, form, form, tag, pennTag, "_", parent, relation, "_", "_"].join("\t");
  });
  const { text, trees } = parseConllu(rows.join("\n"));
  const tree = trees[0] ?? [];
  return {
    chunks: chunksOf(tree).map(({ start, end }) => text.slice(start, end)),
    heads(first: number, last: number) {
      const head = headOf(tree, first, last);
      return head && argumentHeads(tree, head, last).map(({ form }) => form);
    },
  };
}

const payment = parse(`Ann/PROPN/NNP/3/nsubj Lee/PROPN/NNP/1/flat paid/VERB/VBD/0/root $/SYM/$/3/obj 5/NUM/CD/6/compound
  million/NUM/CD/4/nummod to/ADP/IN/10/case her/PRON/PRP$/10/nmod:poss old/ADJ/JJ/10/amod bank/NOUN/NN/3/obl
  and/CCONJ/CC/13/cc a/DET/DT/13/det friend/NOUN/NN/10/conj`);
const relative = parse(`the/DET/DT/2/det man/NOUN/NN/0/root who/PRON/WP/5/nsubj has/AUX/VBZ/5/aux
  left/VERB/VBN/2/acl:relcl`);

describe("argument heads", () => {
  it("takes each coordinated noun of a prepositional phrase", () => {
    expect(payment.heads(6, 12)).toEqual(["bank", "friend"]);
  });

  it("takes the last word of a name", () => {
    expect(payment.heads(0, 1)).toEqual(["Lee"]);
  });

  it("takes the main verb of a clause", () => {
    expect(relative.heads(2, 4)).toEqual(["left"]);
  });

  it("goes from a relative pronoun to its noun", () => {
    expect(relative.heads(2, 2)).toEqual(["man"]);
  });

  it("stops before a prepositional phrase when there is no tree", () => {
    expect(phraseHead("two police officers from Leeds".split(" "))).toBe(2);
  });
});

describe("chunks", () => {
  it("keeps names, amounts and possessors whole", () => {
    expect(payment.chunks).toEqual(["Ann Lee", "$ 5 million", "her old bank", "a friend"]);
  });

  it("leaves out a trailing clause", () => {
    expect(relative.chunks).toEqual(["the man", "who"]);
  });
});
