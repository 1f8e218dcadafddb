import { type Analysis, FIRM, SALIENT, type TemporalLink } from "../core/analysis.js";
import type { Article } from "../core/article.js";

/**
 * An analysis without its unsure order links to minor events, such as each "said". They are half of all links and would
 * be the larger part of a write. Events that the user marked are never minor.
 */
export function withNoteworthyLinks(analysis: Analysis, { events }: Article): Analysis {
  if (events) return analysis;
  const minor = new Set(analysis.events.filter(({ salience }) => salience < SALIENT).map(({ id }) => id));
  const times = new Set(analysis.times.map(({ id }) => id));
  const isKept = ({ from, to, confidence, basis }: TemporalLink): boolean =>
    confidence >= FIRM ||
    basis !== undefined ||
    times.has(from) ||
    times.has(to) ||
    !(minor.has(from) || minor.has(to));
  return { ...analysis, temporal: analysis.temporal.filter(isKept), rejected: analysis.rejected.filter(isKept) };
}
