import type { Link } from "./relations.js";

export interface Rejection<L> {
  readonly reason: string;
  /** The accepted links that it contradicts; none when dates and durations alone rule it out. */
  readonly clashesWith: readonly L[];
}

export type Verdict<L> =
  /** `displaced` are the links of tentative intervals that had to give way to this fact. */
  { readonly accepted: true; readonly displaced: readonly L[] } | ({ readonly accepted: false } & Rejection<L>);

/** What a constraint rests on: a link, or something known of one interval. */
export type Premise<L> = { readonly link: L } | { readonly id: string; readonly known: "dates" | "duration" | "order" };

const MOST_PREMISES_NAMED = 6;

export function linksOf<L>(premises: readonly Premise<L>[]): L[] {
  return premises.filter((premise) => "link" in premise).map(({ link }) => link);
}

export function rejection<L extends Link>(claim: Premise<L>, against: readonly Premise<L>[]): Verdict<L> {
  // That an interval starts before it ends goes without saying, unless it is all there is to say.
  const telling = against.filter((premise) => "link" in premise || premise.known !== "order");
  const names = (telling.length > 0 ? telling : against).map(describe);
  const unnamed = names.splice(MOST_PREMISES_NAMED).length;
  const others = `${names.join(", ") || "itself"}${unnamed > 0 ? ` and ${unnamed} more` : ""}`;
  return { accepted: false, reason: `${describe(claim)} cannot hold with ${others}`, clashesWith: linksOf(against) };
}

function describe(premise: Premise<Link>): string {
  if ("link" in premise) return `"${premise.link.from} ${premise.link.relation} ${premise.link.to}"`;
  return premise.known === "order" ? `${premise.id} starting before it ends` : `the ${premise.known} of ${premise.id}`;
}
