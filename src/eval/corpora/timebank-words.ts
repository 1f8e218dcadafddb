import type { DurationUnit, Factuality } from "../../core/vocabulary.js";
import { DURATION_UNITS } from "../../core/vocabulary.js";
import type { LabelledWord } from "./annotated.js";
import { rowsAt, textAt } from "./corpus-files.js";
import { lettersOf, SentenceFinder } from "./letters.js";
import type { Layer } from "./timebank-order.js";

// The corpora that label TempEval-3's events one by one. They have no document ids, so they are matched by text.

interface LabelledSentence<L> {
  readonly tokens: readonly string[];
  readonly labels: readonly (readonly [token: number, label: L])[];
}

const SHORTEST_MATCH = 25;
const FIRST_LONG_UNIT = DURATION_UNITS.indexOf("days");
export const UNDER_A_DAY: readonly DurationUnit[] = DURATION_UNITS.slice(0, FIRST_LONG_UNIT);
const OVER_A_DAY: readonly DurationUnit[] = DURATION_UNITS.slice(FIRST_LONG_UNIT);

export function coarseDurations(corpora: string): Layer<LabelledWord<DurationUnit>> {
  const rows = ["train", "test"].flatMap((part) => rowsAt(corpora, `timebank-durations-tacolm/${part}.formatted.txt`));
  const find = matcher(
    rows.map(([sentence = "", token, , , long]) => ({
      tokens: sentence.split(" "),
      labels: [[Number(token), long === "1" ? OVER_A_DAY : UNDER_A_DAY] as const],
    })),
  );
  return ({ text }) => find(text);
}

/** Crowd scores from -3 (surely did not happen) to 3, narrowed by TimeML's tense, polarity and modality. */
export function factualities(corpora: string): Layer<LabelledWord<Factuality>> {
  const blocks = ["train", "dev", "test"].flatMap((part) =>
    textAt(corpora, `uw-factuality/${part}.conll`).split(/\n\n+/),
  );
  const find = matcher(
    blocks.map((block) => {
      const rows = block.split("\n").map((line) => line.split("\t"));
      const labels = rows.flatMap(([, , score = "_"], token) =>
        score === "_" ? [] : [[token, Number(score)] as const],
      );
      return { tokens: rows.map(([, word = ""]) => word), labels };
    }),
  );
  return ({ text, instances, spans }) => {
    const scores = new Map(find(text).map(({ start, label }) => [start, label]));
    return instances.flatMap(({ eiid = "", tense, aspect, polarity, modality = "none" }) => {
      const span = spans.get(eiid);
      const score = span && scores.get(span.start);
      if (!span || score === undefined) return [];
      const labelled = (...label: Factuality[]): LabelledWord<Factuality>[] => [{ ...span, label }];
      if (polarity === "NEG") return score < 0 ? labelled("negated") : [];
      if (score <= -2) return labelled("negated", "possible");
      if (tense === "FUTURE") return labelled("planned", "possible");
      if (score < 1.2 || modality.toLowerCase() !== "none")
        return labelled("possible", "planned", "negated", "generic");
      if (score < 2.6) return [];
      if (tense === "PAST") return labelled("happened");
      if (tense === "PRESENT" && aspect === "PROGRESSIVE") return labelled("ongoing");
      return labelled("happened", "ongoing");
    });
  };
}

function matcher<L>(
  sentences: readonly LabelledSentence<L>[],
): (text: string) => { start: number; end: number; label: L }[] {
  const keyed = sentences
    .map((sentence) => ({ ...sentence, letters: lettersOf(sentence.tokens.join("")) }))
    .filter(({ letters }) => letters.length >= SHORTEST_MATCH);
  return (text) => {
    const [finder, letters] = [new SentenceFinder(text), lettersOf(text)];
    return keyed
      .filter((sentence) => letters.includes(sentence.letters))
      .flatMap(({ tokens, labels }) => {
        const spans = finder.find(tokens);
        return labels.flatMap(([token, label]) => (spans?.[token] ? [{ ...spans[token], label }] : []));
      });
  };
}
