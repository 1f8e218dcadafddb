import { UsageError } from "../core/errors.js";
import type { Model } from "../encoder/model.js";
import type { Models } from "../encoder/routing.js";
import { analyze } from "../extract/analyze.js";
import type { Figures } from "./score.js";
import { eventId, type Task, type TaskContext } from "./task.js";
import { bias } from "./tasks/bias.js";
import { causalTimebank, eventStoryLine, MECI_IN_OTHER_LANGUAGES, meci } from "./tasks/causal.js";
import { causalsense, countercausal } from "./tasks/causal-phrases.js";
import { e3c } from "./tasks/clinical.js";
import { ecbPlus, ecbPlusFromText } from "./tasks/coreference.js";
import { entities } from "./tasks/entities.js";
import { eventTime } from "./tasks/event-time.js";
import { durations, factuality } from "./tasks/event-words.js";
import { matres, tddiscourse, timebankDense } from "./tasks/order.js";
import { platinum } from "./tasks/platinum.js";
import { qaTempeval } from "./tasks/questions.js";
import { tempeval2 } from "./tasks/tempeval2.js";
import { m2e2, wikievents } from "./tasks/typed-events.js";

export const TASKS: Readonly<Record<string, Task>> = {
  platinum,
  matres,
  "timebank-dense": timebankDense,
  tddiscourse,
  eventtime: eventTime,
  "qa-tempeval": qaTempeval,
  durations,
  factuality,
  m2e2,
  wikievents,
  entities,
  "causal-timebank": causalTimebank,
  meci,
  ...MECI_IN_OTHER_LANGUAGES,
  eventstoryline: eventStoryLine,
  countercausal,
  causalsense,
  ecbplus: ecbPlus,
  "ecbplus-text": ecbPlusFromText,
  e3c,
  "tempeval2-es": tempeval2("es"),
  "tempeval2-it": tempeval2("it"),
  "tempeval2-fr": tempeval2("fr"),
  bias,
};

/** Any language of the multilingual model. */
const MULTILINGUAL = "es";

/** Scores the pipeline on one task. */
export async function evaluate(
  name: string,
  models: Models,
  options: Pick<TaskContext, "corpora" | "split">,
): Promise<Figures> {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined;
  if (!task) throw new UsageError(`There is no task "${name}". The tasks are ${Object.keys(TASKS).join(", ")}.`);
  async function modelFor(language = "en"): Promise<Model> {
    const model = (await models.reading(language)) ?? (await models.reading(MULTILINGUAL));
    if (!model) throw new UsageError(`No model reads the language "${language}".`);
    return model;
  }
  let documents = 0;
  const figures = await task({
    ...options,
    modelFor,
    analyze: async ({ id, text, published, language = "en" }, spans, analyzeOptions) => {
      documents++;
      const events = spans && [
        ...new Map(spans.map(({ start, end }) => [start, { id: eventId({ start, end }), start, end }])).values(),
      ];
      return analyze({ id, text, published, language, events }, await modelFor(language), {
        allPairs: spans !== undefined,
        ...analyzeOptions,
      });
    },
  });
  if (documents === 0) throw new UsageError(`The task "${name}" has no ${options.split} split.`);
  return figures;
}
