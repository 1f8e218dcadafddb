import { distinctBy } from "../../graph/collections.js";
import { originOf } from "../../query/citations.js";
import type { Chain, Conflict, ConflictsResult, EventsById, Step, Support, WhyResult } from "../../query/types.js";
import { linkText, verbOf } from "../../query/wording.js";
import { plural } from "../output.js";
import { alternativeLines, dated, hang, NO_SUCH_EVENT, paragraphs, quoted, titled } from "./layout.js";

const QUOTES_A_STEP = 2;
const UNMERGED = "takes look-alike events for the same";

export function whyText(result: WhyResult): string {
  const { event } = result;
  if (!event) return paragraphs([NO_SUCH_EVENT], alternativeLines(result, false));
  const blocks = whyBlocks(result);
  return paragraphs(
    [...hang("", dated(event)), ...quoted(2, event.report)],
    ...(blocks.length > 0 ? blocks : [[`No article gives its ${result.direction}.`]]),
    alternativeLines(result, true),
  );
}

/** A step is quoted where it first appears, and afterwards only named. */
export function whyBlocks({ chains, conflicts, events, event, twins, direction }: WhyResult): string[][] {
  const shown = new Map<string, number>();
  const blocks = chains.map((chain, index) => {
    const lead = `${index + 1}. `;
    const leads = chain.from === event?.id || twins.includes(chain.from);
    const other = events[leads ? chain.to : chain.from];
    const name = other ? dated(other) : "";
    const line = leads ? `It ${verbOf(chain)}: ${name}` : `${name} ${verbOf(chain)} it`;
    const steps = chain.steps.flatMap((step) => {
      const key = `${step.from} ${step.relation} ${step.to}`;
      const seen = shown.get(key);
      if (seen) return hang(`${" ".repeat(lead.length)}- `, `${linkText(step, events)} (see ${seen})`);
      shown.set(key, index + 1);
      return chain.inferred ? stepLines(lead.length, step, events) : quoteLines(lead.length, step, QUOTES_A_STEP);
    });
    return [
      ...hang(
        lead,
        `${line} [${standingOf(chain)}${twins.includes(leads ? chain.from : chain.to) ? `; ${UNMERGED}` : ""}]`,
      ),
      ...steps,
    ];
  });
  const [first, ...rest] = blocks;
  return [
    ...(first ? [titled(direction === "causes" ? "Why" : "What it led to", first), ...rest] : []),
    ...conflicts.map((conflict) => conflictLines(conflict, events)),
  ];
}

export function conflictsText({ conflicts, events }: ConflictsResult, all: boolean): string {
  const none = all
    ? "No article denies a causal link."
    : "No denial opposes a stated cause or a chain. Add --all for other denials.";
  return paragraphs(...conflicts.map((conflict) => conflictLines(conflict, events))) || none;
}

function standingOf({ inferred, steps, confidence }: Chain): string {
  const basis = inferred ? `inferred over ${steps.length} steps` : sourcesText(steps[0]?.sources ?? 0);
  return `${basis}; confidence ${confidence.toFixed(2)}`;
}

function sourcesText(count: number): string {
  return plural(count, count === 1 ? "source" : "independent source");
}

function conflictLines(conflict: Conflict, events: EventsById): string[] {
  const { kind, asserted, chains, denied } = conflict;
  const side = (verb: string, support: Support): string[] => [
    `  ${verb} by ${sourcesText(support.sources)}`,
    ...quoteLines(4, support, Number.POSITIVE_INFINITY),
  ];
  const heading = { disputed: "Disputed", defeated: "Defeated by a denial", denied: "Denied" }[kind];
  return [
    ...hang(
      "",
      `${heading}: ${linkText({ ...conflict, hedged: false }, events)}${conflict.unmerged ? ` [${UNMERGED}]` : ""}`,
    ),
    ...(asserted ? side(asserted.hedged ? "Suggested" : "Asserted", asserted) : []),
    ...chains.flatMap(({ steps }) => [
      "  It would follow from",
      ...steps.flatMap((step) => stepLines(4, step, events)),
    ]),
    ...side("Denied", denied),
  ];
}

function stepLines(indent: number, step: Step, events: EventsById): string[] {
  const line = `${linkText(step, events)} [${sourcesText(step.sources)}]`;
  return [...hang(`${" ".repeat(indent)}- `, line), ...quoteLines(indent + 2, step, QUOTES_A_STEP)];
}

/** One quote for each speaker in each independent source. */
function quoteLines(indent: number, { claims }: Support, most: number): string[] {
  const own = claims.toSorted((a, b) => Number(a.article.reprintOf !== null) - Number(b.article.reprintOf !== null));
  const kept = distinctBy(own, (claim) => `${originOf(claim)} ${claim.speaker}`).slice(0, most);
  const left = new Set(claims.map(({ article }) => article.id));
  for (const { article } of kept) left.delete(article.id);
  return [
    ...kept.flatMap((claim) => quoted(indent, claim)),
    ...(left.size > 0 ? [`${" ".repeat(indent)}and ${plural(left.size, "more article")}`] : []),
  ];
}
