import type { Analysis } from "../../core/analysis.js";
import { parseTimeml, type TimemlDocument } from "../../core/timeml-document.js";
import { GraphWriter } from "../../pipeline/graph/index.js";
import { type Answer, articleDetails, ask } from "../../query/index.js";
import { openTemporaryStore, type Store } from "../../store/index.js";
import { byFirstCell, textAt } from "../corpora/corpus-files.js";
import { timebankSplit } from "../corpora/timebank-split.js";
import { type Figures, overlap, Tally } from "../score.js";
import type { Task, TaskContext } from "../task.js";
import { ablated } from "./ablation.js";

const TEST_GENRES = ["news", "wikipedia", "blogs"];

/** The words with which `ask` takes each TimeML relation, and its converse. It has none for the others. */
const WORDINGS: Readonly<Record<string, readonly [forwards: string, backwards: string]>> = {
  BEFORE: ["come before", "come after"],
  IBEFORE: ["come before", "come after"],
  AFTER: ["come after", "come before"],
  IAFTER: ["come after", "come before"],
  IS_INCLUDED: ["happen within", "last throughout"],
  DURING: ["happen within", "last throughout"],
  INCLUDES: ["last throughout", "happen within"],
  SIMULTANEOUS: ["happen during", "happen during"],
};
const SYMMETRIC = ["SIMULTANEOUS", "IDENTITY"];
const OPPOSITES: Readonly<Record<string, string>> = { yes: "no", no: "yes" };

interface Asked {
  readonly inverse: boolean;
  readonly wanted: string;
  /** None if an end of the question was not found in the text, or its relation cannot be asked. */
  readonly answer: Answer | undefined;
}

/** Each folder of questions with its file. The tests' `question-set.txt` has lost its answers. */
function questionFiles({ split }: TaskContext): [folder: string, file: string][] {
  return split === "test"
    ? TEST_GENRES.map((genre) => [`test-tools-and-data/qa-tempeval-test-${genre}`, "question-set-old.txt"])
    : [["qa-tempeval-train", "question-set.txt"]];
}

/** Each document goes from raw text into a graph of its own, where `ask` gets each question and its inverse. */
const answerQuestions: Task = async (context) => {
  const asked: Asked[] = [];
  for (const [folder, file] of questionFiles(context)) {
    const read = (...path: string[]): string =>
      textAt(context.corpora, "qa-tempeval", folder, "eval-questions", ...path);
    const rows = read(file)
      .split("\n")
      .map((line) => line.split("|").slice(1));
    for (const [name, questions] of byFirstCell(rows.filter((row) => row.length > 0))) {
      if (context.split === "dev" && timebankSplit(name.replace(/\.tml$/, ""), false) === "test") continue;
      const key = parseTimeml(read("question-events", name));
      const published = /^\d{4}-\d\d-\d\d/.exec(key.creationTime?.value ?? "")?.[0];
      const article = { id: name, text: key.text, published, language: "en" };
      const analysis = await context.analyze(article);
      const store = await openTemporaryStore();
      try {
        await new GraphWriter(store).put([{ article, analysis }], { explicit: true });
        asked.push(...(await askAll(store, questions, await namesIn(store, key, analysis))));
      } finally {
        await store.close();
      }
    }
  }
  const originals = asked.filter(({ inverse }) => !inverse);
  return {
    ...figures("answer", asked),
    ...figures("original", originals),
    ...figures("answer or likely", asked, true),
    ...figures("original or likely", originals, true),
  };
};

export const qaTempeval: Task = ablated(answerQuestions, ["answer precision", "answer recall"]);

/** For an id in the key, the event's id or the time's value that the pipeline found on the same words. */
async function namesIn(
  store: Store,
  key: TimemlDocument,
  analysis: Analysis,
): Promise<(id: string) => string | undefined> {
  const { mentions = [] } = (await articleDetails(store, analysis.id)) ?? {};
  return (id) => {
    if (id === key.creationTime?.tid) return analysis.published;
    // The training questions name an event's instance, and the test questions the event itself.
    const eid = key.instances.find(({ eiid }) => eiid === id)?.eventID ?? id;
    const event = key.events.find(({ attributes }) => attributes.eid === eid);
    if (event) return mentions.find((mention) => overlap(mention, event))?.event;
    const time = key.times.find(({ attributes }) => attributes.tid === id);
    return time && analysis.times.find((found) => overlap(found, time))?.value;
  };
}

async function askAll(
  store: Store,
  questions: readonly string[][],
  nameOf: (id: string) => string | undefined,
): Promise<Asked[]> {
  const asked: Asked[] = [];
  for (const [question = "", , given = ""] of questions) {
    const [, a = "", relation = "", b = ""] = question.trim().split(/\s+/);
    const wanted = /^(?:yes|no)\b/.exec(given.trim().toLowerCase())?.[0] ?? "unknown";
    // Only the second end of a question can be a date.
    const turned = a.startsWith("t");
    const [subject, object] = (turned ? [b, a] : [a, b]).map(nameOf);
    for (const inverse of [false, true]) {
      const wording = WORDINGS[relation]?.[Number(inverse !== turned)];
      const answer =
        subject && wording && object ? await ask(store, `Did ${subject} ${wording} ${object}?`) : undefined;
      const flips = inverse && !SYMMETRIC.includes(relation);
      asked.push({ inverse, wanted: (flips && OPPOSITES[wanted]) || wanted, answer });
    }
  }
  return asked;
}

/** As in QA TempEval, precision is over the questions that got a yes or a no, and recall is over all. */
function figures(name: string, asked: readonly Asked[], withLikely = false): Figures {
  const tally = new Tally();
  for (const { wanted, answer } of asked) {
    const decided = answer?.verdict === "yes" || answer?.verdict === "no" ? answer.verdict : undefined;
    tally.addLabel(decided ?? ((withLikely && answer?.likely) || undefined), wanted);
  }
  return tally.figures(name);
}
