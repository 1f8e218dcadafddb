import { readPlatinumTimeml, readTimebankTimeml, type TempevalDocument } from "../corpora/tempeval.js";
import { inSplit, type Task, type TaskContext } from "../task.js";
import { ablated } from "./ablation.js";
import { Awareness } from "./awareness.js";
import { Mentions } from "./mentions.js";

/** The platinum set is the test; its dev split comes from TimeBank and AQUAINT. */
export function platinumDocuments(context: TaskContext): TempevalDocument[] {
  const { corpora, split } = context;
  return split === "test" ? readPlatinumTimeml(corpora) : inSplit(readTimebankTimeml(corpora), context);
}

/** TempEval-3's tasks A, B and ABC, from raw text. */
const fromRawText: Task = async (context) => {
  const [mentions, awareness] = [new Mentions(), new Awareness()];
  for (const document of platinumDocuments(context)) {
    const analysis = await context.analyze(document);
    mentions.add(analysis, document);
    awareness.add(analysis, document);
  }
  return { ...mentions.figures(), ...awareness.figures() };
};

export const platinum: Task = ablated(fromRawText, ["awareness F1"], ["reasoner"]);
