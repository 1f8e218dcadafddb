import type { CausalRelation } from "../../core/relations.js";
import type { Chain, Conflict, Evidence, WhyResult } from "../types.js";
import { linkText, nameOf } from "../wording.js";
import { evidence, type Reply } from "./reply.js";

export function chains(why: WhyResult): Reply {
  const stated = why.chains.filter(({ inferred }) => !inferred).map((chain) => `${linkText(chain, why.events)}.`);
  const sentences = [...stated, ...why.conflicts.map((conflict) => conflictText(conflict, why))];
  const text = sentences.join(" ") || `No article gives the ${why.direction} of ${nameOf(why.event ?? undefined)}.`;
  const disputed = why.conflicts.some(({ kind }) => kind !== "denied");
  return {
    verdict: stated.length > 0 ? "answered" : disputed ? "disputed" : "unknown",
    text,
    why,
    evidence: quotesOf(why),
  };
}

/** Whether one event caused, enabled or prevented another. `why` holds only what joins the two. */
export function link(why: WhyResult, relation: CausalRelation): Reply {
  const denials = why.conflicts.filter((each) => each.relation === relation);
  const stated = why.chains.filter((each) => each.relation === relation);
  const sure = stated.find(({ hedged }) => !hedged);
  const told = [
    ...(sure ? [sure] : why.chains).map((chain) => chainText(chain, why)),
    ...why.conflicts.map((each) => conflictText(each, why)),
  ];
  const opposed = stated.length > 0 || denials.some(({ kind }) => kind === "disputed");
  const verdict = denials.length > 0 ? (opposed ? "disputed" : "no") : sure ? "yes" : "unknown";
  const text = (verdict === "unknown" ? ["No article says so outright.", ...told] : told).join(" ");
  return { verdict, text, why, evidence: quotesOf(why) };
}

function chainText(chain: Chain, { events }: WhyResult): string {
  return `${linkText(chain, events)}${chain.inferred ? `, as inferred over ${chain.steps.length} steps` : ""}.`;
}

function conflictText(conflict: Conflict, { events }: WhyResult): string {
  const speakers = [
    ...new Set(conflict.denied.claims.map(({ speaker, article }) => speaker ?? article.source ?? article.id)),
  ];
  const verb = conflict.kind === "disputed" ? "asserted, and denied" : "denied";
  return `That ${linkText({ ...conflict, hedged: false }, events)} is ${verb} by ${speakers.join(", ")}.`;
}

function quotesOf({ chains, conflicts, events }: WhyResult): Evidence[] {
  const steps = [...chains.flatMap(({ steps }) => steps), ...conflicts.flatMap(({ asserted }) => asserted ?? [])];
  const stated = new Map(steps.map((step) => [linkText(step, events), step.claims[0]]));
  const denied = conflicts.map(
    (each) => [`Denied: ${linkText({ ...each, hedged: false }, events)}`, each.denied.claims[0]] as const,
  );
  return [...stated, ...denied].flatMap(([shows, claim]) => (claim ? [evidence(shows, claim)] : []));
}
