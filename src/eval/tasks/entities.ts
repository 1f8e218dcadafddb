import { readUnerPud } from "../corpora/entities.js";
import { readEwt } from "../corpora/ewt.js";
import { coincide, Tally } from "../score.js";
import { inSplit, type Task } from "../task.js";

/** People, organisations and places, by exact span and type. The test is the news half of UNER's PUD; dev is web text. */
export const entities: Task = async (context) => {
  const documents =
    context.split === "test"
      ? readUnerPud(context.corpora).filter(({ id }) => id.startsWith("n"))
      : inSplit(readEwt(context.corpora), context);
  const tally = new Tally();
  for (const document of documents) {
    if (!document.spans?.entity) continue;
    const found = (await context.analyze(document)).entities.filter(({ type }) => type !== "other");
    tally.addMatches(
      found,
      document.spans.entity,
      (entity, gold) => coincide(entity, gold) && entity.type === gold.label,
    );
  }
  return tally.figures("entity");
};
