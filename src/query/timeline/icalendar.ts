import ical, { ICalEventStatus } from "ical-generator";
import { isActual } from "../../core/vocabulary.js";
import { toMsBounds } from "../../temporal/index.js";
import type { EventSummary, TimelineResult } from "../types.js";
import { localTime } from "../when.js";
import { sourceText } from "../wording.js";

/** All-day entries over the publisher's days on which each event may start. Undated events have no place in it. */
export function toICalendar({ events, possible }: TimelineResult): string {
  const calendar = ical({ prodId: { company: "eventloom", product: "timeline" } });
  for (const event of [...events, ...possible]) {
    const { id, label, when, report } = event;
    const { earliestStart, latestStart } = toMsBounds(when);
    const first = earliestStart ?? (latestStart ?? 0) - 1;
    const last = Math.max(first, (latestStart ?? first) - 1);
    const day = (ms: number, later: number): string =>
      localTime(ms, when.utcOffset).plus({ days: later }).toISODate() ?? "";
    calendar.createEvent({
      id: `${id}@eventloom`,
      stamp: new Date(report.article.published ?? first),
      allDay: true,
      start: day(first, 0),
      end: day(last, 1),
      summary: plain(when.kind === "within" ? label : `${label} (${when.text})`),
      description: plain(`${when.text}; ${event.factuality}.\n“${report.quote}”\n${sourceText(report.article)}`),
      status: statusOf(event),
    });
  }
  return `${calendar.toString()}\r\n`;
}

function statusOf({ factuality }: EventSummary): ICalEventStatus {
  if (factuality === "negated") return ICalEventStatus.CANCELLED;
  return isActual(factuality) ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE;
}

/** iCalendar text can hold no control character but a line break. */
function plain(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, " ");
}
