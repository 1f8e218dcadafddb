import type { EventMention } from "../../core/analysis.js";
import { byFirstCell, rowsAt } from "../corpora/corpus-files.js";
import { readTimebankTimeml } from "../corpora/tempeval.js";
import { UNDER_A_DAY } from "../corpora/timebank-words.js";
import { percent } from "../score.js";
import { eventId, inSplit, type Task } from "../task.js";

/** An event's date must be spelt exactly as the corpus spells it, bounds and all. */
export const eventTime: Task = async (context) => {
  const dates = byFirstCell(rowsAt(context.corpora, "timebank-eventtime/event-times_normalized.tab"));
  let [right, all] = [0, 0];
  for (const document of inSplit(readTimebankTimeml(context.corpora), context)) {
    const rows = dates.get(document.id);
    if (!rows) continue;
    const { events } = await context.analyze(document, document.events);
    for (const [, , , eid = "", , , date = ""] of rows) {
      const span = document.spans.get(eid);
      const event = span && events.find(({ id }) => id === eventId(span));
      if (date.trim() === "n/a") continue;
      right += Number(event !== undefined && spelt(event) === date.trim());
      all++;
    }
  }
  return { "exact match": percent(right, all), "event count": all };
};

function spelt({ time, duration }: EventMention): string {
  const start = point(time.earliestStart, time.latestStart);
  const end = point(time.earliestEnd, time.latestEnd);
  const oneDay = UNDER_A_DAY.includes(duration.unit) || (start === end && /^\d/.test(start));
  return oneDay ? start : `beginPoint=${start}endPoint=${end}`;
}

function point(earliest: string | null, latest: string | null): string {
  const first = earliest?.slice(0, 10);
  const last = latest === null ? undefined : new Date(Date.parse(latest) - 1).toISOString().slice(0, 10);
  return first !== undefined && first === last
    ? first
    : `${first ? `after${first}` : ""}${last ? `before${last}` : ""}`;
}
