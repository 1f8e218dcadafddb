import { FIRM, type TemporalLink } from "../../core/analysis.js";
import { isActual } from "../../core/vocabulary.js";
import { accountsOf } from "../accounts.js";
import { areOpposed, type Pin } from "../corrections.js";
import type { Inbox } from "../engine/inbox.js";
import { eventId } from "../ids.js";
import type { Account, Messages } from "../messages.js";
import type { View } from "../view.js";

/** One of an article's reports, as part of its event in the graph. */
export interface Standing {
  readonly event: string;
  readonly account: Account;
  readonly actual: boolean;
  readonly pins: readonly Pin[];
  /** Present when the event is not this report's alone. */
  readonly shared?: Messages["dated"] & { readonly first: string };
}

/** One of an article's temporal links, between events of the graph. */
export interface EventLink extends TemporalLink {
  readonly claimed: TemporalLink;
  readonly firm: boolean;
}

/** By report. For the steps that come after merged events are dated. */
export function standingsOf(view: View, inbox: Inbox): Map<string, Standing> {
  const joined = new Map(inbox.all("joined").map((each) => [each.report, each]));
  const dated = new Map(inbox.all("dated").map((each) => [each.event, each]));
  const standings = new Map<string, Standing>();
  for (const [report, account] of accountsOf(view).byReport) {
    const { event = eventId(report), first = "", pins = [] } = joined.get(report) ?? {};
    const dating = joined.has(report) ? dated.get(event) : undefined;
    const actual = dating?.actual ?? isActual(account.factuality);
    standings.set(report, { event, account, actual, pins, shared: dating && { ...dating, first } });
  }
  return standings;
}

/** The article's links that order two events. What was said of a plan does not order the event once it has happened. */
export function eventLinks(view: View, standings: ReadonlyMap<string, Standing>): EventLink[] {
  return view.analysis.temporal.flatMap((claimed) => {
    const ends = [claimed.from, claimed.to].map((id) => {
      const mention = view.mentions.get(id);
      const standing = standings.get(mention?.report.id ?? "");
      return mention && standing?.actual === isActual(mention.event.factuality) ? standing : undefined;
    });
    const [from, to] = ends;
    if (!from || !to || from.event === to.event || isRejectedByAnalyst(from, claimed.relation, to)) return [];
    const { relation, confidence } = claimed;
    return [{ from: from.event, to: to.event, relation, confidence, firm: confidence >= FIRM, claimed }];
  });
}

/** `relation` is `denied_link` for a denial. */
export function isRejectedByAnalyst(from: Standing, relation: string, to: Standing): boolean {
  return from.pins.some(
    (pin) => pin.side === 0 && pin.relation === relation && to.pins.some((other) => areOpposed(pin, other)),
  );
}

export function linkKey({ from, relation, to }: { from: string; relation: string; to: string }): string {
  return `${from} ${relation} ${to}`;
}

/** Puts events' labels in place of their ids in the reasoner's explanation. */
export function inWords(reason: string, labels: ReadonlyMap<string, string>): string {
  return reason.replace(/\be[0-9a-f]{15}\b/g, (id) => `[${labels.get(id) ?? id}]`);
}
