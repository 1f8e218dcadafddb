import { type Factuality, isActual } from "../../core/vocabulary.js";
import { DAY_MS } from "../periods.js";

/** A start that is known no better than this says little about which event is meant. */
export const VAGUE_DAYS = 32;
/** An undated report is taken to be of something that happened, or will, within this many days. */
const RECENT_DAYS = 6;
/** "The flood" is still called so after the news of it. */
const KNOWN_DAYS = 12;
const UPCOMING_DAYS = 14;

/** What tells when a report's event starts. */
export interface Timed {
  readonly factuality: Factuality;
  readonly published: number | null;
  /** The bounds on its start. */
  readonly earliest: number | null;
  readonly latest: number | null;
  /** It is named as something known, with nothing to single it out: "the flood". */
  readonly definite: boolean;
}

export type Period = readonly [start: number, end: number];

export function isDated({ earliest, latest }: Timed, withinDays: number = VAGUE_DAYS): boolean {
  return earliest !== null && latest !== null && latest - earliest <= withinDays * DAY_MS;
}

/** When it most likely starts, which for an undated report is close to its publication. Null if nothing says. */
export function likelySpan(profile: Timed): Period | null {
  const { earliest, latest, published, factuality } = profile;
  if (earliest !== null && latest !== null && (published === null || isDated(profile))) return [earliest, latest];
  if (published === null) return null;
  const [from, to] = isActual(factuality) ? [profile.definite ? -KNOWN_DAYS : -RECENT_DAYS, 1] : [0, UPCOMING_DAYS];
  const start = Math.max(earliest ?? -Infinity, published + from * DAY_MS);
  const end = Math.min(latest ?? Infinity, published + to * DAY_MS);
  if (start < end) return [start, end];
  // Its bounds put it far from its publication, as when a story recalls an old event.
  return [earliest ?? end - DAY_MS, latest ?? start + DAY_MS];
}
