import { SALIENT } from "../core/analysis.js";
import { isActual } from "../core/vocabulary.js";
import { accountsOf, hasConcept } from "./accounts.js";
import { type Claim, claimsOf, supportOf } from "./claims.js";
import { distinct, distinctBy } from "./collections.js";
import { conceptNode, noteInstance } from "./concepts.js";
import { pairKey, publishEdges } from "./edges.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import { publishEvent } from "./events.js";
import type { Messages, Support } from "./messages.js";
import { toDate } from "./periods.js";
import type { Reading } from "./reading.js";
import { storyOf } from "./stories.js";
import { index, termsOf } from "./terms.js";
import { reasonOverArticle } from "./time/article-timeline.js";
import { linkKey, type Standing, standingsOf } from "./time/links.js";
import { type View, viewOf } from "./view.js";

const DATE_OUTWEIGHED = "better supported or later reports date it otherwise";
/** A link is counted towards what usually happens only when the wording gives it this firmly. */
const COUNTED_CONFIDENCE = 0.7;

/** Publishes an article with its mentions and claims, and the events and edges that rest on it alone. */
export function publishArticle(reading: Reading, inbox: Inbox, out: Output): void {
  const view = viewOf(reading, inbox);
  const { article, analysis } = view;
  const node = { label: "Article", id: article.id };
  out.node(node, {
    url: article.url ?? null,
    title: article.title ?? null,
    source: article.source ?? null,
    published: toDate(view.published),
    utcOffset: view.utcOffset,
    language: article.language,
    partial: article.partial ?? false,
    model: analysis.model,
    origin: view.origin,
  });
  index(node, termsOf(article.title ?? ""), out);

  const standings = standingsOf(view, inbox);
  const reasoned = reasonOverArticle(view, standings, inbox);
  const story = storyOf(reading, inbox);
  publishMentions(view, standings, out);
  for (const { event, account, shared } of standings.values()) {
    if (hasConcept(account)) noteInstance(account, out);
    if (shared) continue;
    const bounds = reasoned.bounds.get(event) ?? account.bounds;
    publishEvent({ id: event, accounts: [account], rejected: [], bounds, story }, out);
  }

  const claims = claimsOf(view, standings, reasoned);
  for (const { id, properties } of claims) {
    out.node({ label: "Claim", id }, properties);
    out.edge({ label: "Claim", id }, "IN_ARTICLE", node);
  }
  publishLinks(claims, view.origin, out);
  if (view.origin !== article.id) return;
  for (const tendency of distinctBy(claims.flatMap(tendencyOf), linkKey)) {
    out.send("tendency", JSON.stringify([tendency.from, tendency.to]), tendency);
  }
}

function publishMentions(view: View, standings: ReadonlyMap<string, Standing>, out: Output): void {
  const { timeWords } = accountsOf(view);
  for (const { id, event, report } of view.mentions.values()) {
    const node = { label: "Mention", id };
    const standing = standings.get(report.id);
    out.node(node, {
      localId: event.id,
      start: event.start,
      stop: event.end,
      text: event.text,
      quote: view.analysis.text.slice(event.sentence.start, event.sentence.end),
      confidence: event.confidence,
      factuality: event.factuality,
      speaker: event.speaker ?? null,
      timeText: timeWords.get(id)?.text ?? null,
      timeValue: timeWords.get(id)?.value ?? null,
      timeRejected: standing?.shared?.rejectedReports.includes(report.id) ? DATE_OUTWEIGHED : null,
      quantities: distinct(event.arguments.filter(({ role }) => role === "quantity").map(({ text }) => text)),
    });
    out.edge(node, "IN_ARTICLE", { label: "Article", id: view.article.id });
    if (standing) out.edge(node, "REFERS_TO", { label: "Event", id: standing.event });
  }
}

/** An edge with an end that only this article reports is drawn here; any other, where all its claims meet. */
function publishLinks(claims: readonly Claim[], origin: string, out: Output): void {
  const own: Support[] = [];
  for (const claim of claims) {
    if (!claim.ends) continue;
    const [from, to] = claim.ends;
    const support = supportOf(claim, origin, "Event", from.event, to.event);
    if (from.shared && to.shared) out.send("support", pairKey(support), support);
    else own.push(support);
    if (!isGeneral(claim, from, to)) continue;
    const [cause, effect] = [conceptNode(from.account), conceptNode(to.account)];
    const general = supportOf(claim, origin, "Concept", cause.id, effect.id);
    out.send("support", pairKey(general), general);
    for (const { account } of claim.ends) if (!hasConcept(account)) noteInstance(account, out);
  }
  publishEdges(own, out);
}

function isGeneral({ link }: Claim, ...ends: readonly Standing[]): boolean {
  const factualities = ends.map(({ account }) => account.factuality);
  const [cause, effect] = ends.map(({ account }) => account.lemma);
  return "stance" in link && cause !== effect && factualities.includes("generic") && !factualities.some(isActual);
}

/** Only what the wording states is counted, so that priors never feed on inferences. */
function tendencyOf({ link, stance, rejected, ends }: Claim): Messages["tendency"][] {
  if (!ends || rejected !== null || stance !== "asserted" || link.confidence < COUNTED_CONFIDENCE) return [];
  const [{ account: from }, { account: to }] = ends;
  if (from.lemma === to.lemma || Math.min(from.salience, to.salience) < SALIENT || !isActual(from.factuality))
    return [];
  const between = (relation: string): Messages["tendency"][] => [
    { from: conceptNode(from).id, relation, to: conceptNode(to).id },
  ];
  if ("stance" in link) return between(link.relation);
  const ordersStarts = ["before", "meets", "overlaps", "includes", "starts_before"].includes(link.relation);
  if (link.basis || !ordersStarts || !isActual(to.factuality)) return [];
  return between("starts_before");
}
