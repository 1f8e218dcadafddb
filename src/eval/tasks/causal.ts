import type { Analysis } from "../../core/analysis.js";
import { type Evidence, WITHOUT_COMMON_SENSE } from "../../extract/causal-evidence.js";
import { type Definition, score } from "../../extract/causal-scores.js";
import { isSamePair, judgedPairs, type LinkedDocument, meciDocuments, PAIR_CORPORA } from "../causal-pairs.js";
import type { CausalPair } from "../corpora/causal-timebank.js";
import type { MeciLanguage } from "../corpora/meci.js";
import { type Figures, Tally } from "../score.js";
import { inSplit, type Task, type TaskContext } from "../task.js";

// Links between gold events, with every pair as a candidate. A "scored pair" is judged by the corpus's own definition of
// a cause, as in `causalScores`; a "default link" is one in `causal`.

/** The pairs that one set of figures covers. Its threshold was chosen on the dev split. */
interface Scope {
  readonly name: string;
  readonly threshold: number;
  covers(text: string, pair: CausalPair): boolean;
}

const EVERY_PAIR = { name: "", covers: () => true };
const isAcross: Scope["covers"] = (text, { from, to }) => text.slice(from.start, to.start).includes("\n");

export const causalTimebank: Task = (context) => scorePairs(context, "explicit", [{ ...EVERY_PAIR, threshold: 0.25 }]);

function meciIn(language: MeciLanguage): Task {
  return (context) => scorePairs(context, "implied", [{ ...EVERY_PAIR, threshold: 0.15 }], meciDocuments(language));
}

export const meci: Task = meciIn("en");

/** Danish and Turkish are not sent to the multilingual model, but it is scored on them. Urdu is outside its vocabulary. */
export const MECI_IN_OTHER_LANGUAGES: Readonly<Record<string, Task>> = {
  "meci-es": meciIn("es"),
  "meci-da": meciIn("da"),
  "meci-tr": meciIn("tr"),
};

export const eventStoryLine: Task = (context) =>
  scorePairs(context, "plot", [
    { name: " within a sentence", threshold: 0.35, covers: (text, pair) => !isAcross(text, pair) },
    { name: " across sentences", threshold: 0.25, covers: isAcross },
  ]);

async function scorePairs(
  context: TaskContext,
  definition: Definition,
  scopes: readonly Scope[],
  read: (corpora: string) => LinkedDocument[] = PAIR_CORPORA[definition],
): Promise<Figures> {
  const tallies = scopes.map((scope) => ({ ...scope, scored: new Tally(), ablated: new Tally(), links: new Tally() }));
  for (const document of inSplit(read(context.corpora), context)) {
    const pairs = await judgedPairs(await context.modelFor(document.language), document, definition);
    const found = defaultLinks(await context.analyze(document, document.events, { allPairs: false }), definition);
    for (const { threshold, covers, scored, ablated, links } of tallies) {
      const covered = (all: readonly CausalPair[]): CausalPair[] => all.filter((pair) => covers(document.text, pair));
      const passing = (change: Partial<Evidence>): CausalPair[] =>
        covered(
          pairs.filter(
            ({ evidence }) => score(definition, { ...evidence, ...change }, document.language ?? "en") >= threshold,
          ),
        );
      const gold = covered(document.links);
      scored.addMatches(passing({}), gold, isSamePair);
      ablated.addMatches(passing(WITHOUT_COMMON_SENSE), gold, isSamePair);
      links.addMatches(covered(found), gold, isSamePair);
    }
  }
  return Object.assign(
    {},
    ...tallies.map(({ name, scored, ablated, links }) => ({
      ...scored.figures(`scored pair${name}`),
      [`scored pair${name} F1 without common sense`]: ablated.f1,
      ...links.figures(`default link${name}`),
    })),
  );
}

function defaultLinks({ events, causal }: Analysis, definition: Definition): CausalPair[] {
  const byId = new Map(events.map((event) => [event.id, event]));
  return causal.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    // Causal-TimeBank does not mark purposes.
    if (!from || !to || link.stance === "denied" || (definition === "explicit" && link.relation === "intends"))
      return [];
    return [definition === "plot" && to.start < from.start ? { from: to, to: from } : { from, to }];
  });
}
