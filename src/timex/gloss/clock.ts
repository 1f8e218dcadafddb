import { pad } from "../calendar.js";

/** The time so many minutes after an hour, or before it if they are negative: "14:30", or "14h30" if `mark` says so. */
export function clock(hour: string, minutes: number, mark = ":"): string {
  if (minutes >= 0) return `${hour}${mark}${pad(minutes)}`;
  // The hour before one is twelve.
  return `${(Number(hour) + 23) % 24 || 12}${mark}${pad(60 + minutes)}`;
}
