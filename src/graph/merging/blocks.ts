import { FIRM, SALIENT } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { accountsOf } from "../accounts.js";
import { distinct } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Account } from "../messages.js";
import { DAY_MS, periodsOf } from "../periods.js";
import type { Reading, Report } from "../reading.js";
import { type View, viewOf } from "../view.js";
import { cluster } from "./cluster.js";
import { areTwins, participantsOf } from "./compare.js";
import { leads, type Profile, profileOf } from "./profile.js";
import { type Setting, settingOf } from "./setting.js";
import { VAGUE_DAYS } from "./span.js";

const PERIOD_DAYS = 28;
const MINOR_NAMES = 2;
/** Lemmas that begin with the same letters share a block. */
const ROOT = 5;

/** Sends each report to the blocks where another report of its event would be. */
export function proposeReports(reading: Reading, inbox: Inbox, out: Output): void {
  for (const { profile, blocks } of proposalsOf(viewOf(reading, inbox))) {
    for (const key of blocks) out.send("profile", key, profile);
    if (profile.pins.length > 0) out.send("candidate", profile.report, { profile });
  }
}

/** The reports of an article that may be merged, each with its blocks. */
export function proposalsOf(view: View): { profile: Profile; blocks: string[] }[] {
  const { byReport } = accountsOf(view);
  const setting = settingOf(view);
  const unlike = findUnlike(view, byReport);
  return view.reports.flatMap((report) => {
    const account = byReport.get(report.id);
    const pinned = report.mentions.some(({ pins }) => pins.length > 0);
    const mergeable = account !== undefined && isMergeable(report, account, view, setting);
    if (!account || !(mergeable || view.hasCopies || pinned)) return [];
    const others = distinct(unlike.get(report.id)?.map(([, other]) => other) ?? []);
    const profile = profileOf(report, account, view, setting, others);
    const blocks = [
      ...(mergeable ? blocksOf(profile, setting, view.article.events !== undefined) : []),
      ...(profile.wording ? [profile.wording] : []),
    ];
    return [{ profile, blocks }];
  });
}

/** Tells each report that has company in this block which report leads it. */
export function matchInBlock(inbox: Inbox, out: Output): void {
  // Most blocks hold one report, and are not worth reading.
  if (inbox.mail.size < 2) return;
  for (const [leader, ...followers] of cluster(inbox.all("profile"))) {
    if (followers.length > 0) out.send("candidate", leader.report, { profile: leader });
    for (const profile of followers) {
      const twin = areTwins(leader, profile);
      out.send("candidate", profile.report, { profile, leader: { order: leader.order, id: leader.report, twin } });
    }
  }
}

/** A speaker says many things in a day, and a generic event is no instance. An event that the user marked matters. */
function isMergeable({ mentions: [{ event }] }: Report, account: Account, view: View, setting: Setting): boolean {
  if (account.factuality === "generic") return false;
  const least = setting.definite.has(account.report) || leads(event) ? SALIENT / 2 : SALIENT;
  return view.article.events !== undefined || (account.salience >= least && account.class !== "REPORTING");
}

/**
 * A block is a period, a kind of event and an anchor: an entity of the report, or a main name or word of its article.
 * An article's main events, which other articles are the most likely to report, go to more blocks than the rest.
 */
function blocksOf(profile: Profile, { mainNames }: Setting, isGiven: boolean): string[] {
  const isMain = isGiven || profile.leads || profile.definite;
  const [own = ""] = [...profile.places.map(([name]) => name), ...profile.patients, ...participantsOf(profile)];
  const names = isMain ? mainNames + profile.gist.words.slice(0, 1) : mainNames.slice(0, MINOR_NAMES);
  const anchors = distinct([...names, ...own.slice(-1)]);
  // Reports in two languages meet only by type, and their articles' main names may be translated.
  const typeAnchors = [...anchors.slice(0, isMain ? 2 : 1), ...(isMain ? own.slice(-1) : [])];
  const keys = [
    ...profile.lemmas
      .slice(0, 2)
      .flatMap((lemma) => (anchors.length > 0 ? anchors : [""]).map((anchor) => `${lemma.slice(0, ROOT)} ${anchor}`)),
    ...(profile.type ? typeAnchors.map((anchor) => `${profile.type} ${anchor}`) : []),
    // Only a vector can match reports of any kind, so their block takes two names, to stay small.
    ...(profile.vector && isMain && mainNames.length > 1 ? [[...mainNames.slice(0, 2)].sort().join("")] : []),
  ];
  const { span } = profile;
  const isVague = span !== null && span[1] - span[0] > VAGUE_DAYS * DAY_MS;
  const periods = isVague
    ? [`year ${new Date((span[0] + span[1]) / 2).getUTCFullYear()}`]
    : periodsOf(span, PERIOD_DAYS);
  // Reports in articles with no date can meet only where time does not matter.
  if (profile.published === null) periods.push(...periodsOf(null, PERIOD_DAYS));
  return distinct(periods).flatMap((period) => distinct(keys).map((key) => `${period} ${key}`));
}

function findUnlike(
  { analysis, mentions }: View,
  accounts: ReadonlyMap<string, Account>,
): Map<string, (readonly [string, string])[]> {
  const ordered = analysis.temporal.filter(({ relation }) => relation !== "simultaneous" && relation !== "starts_with");
  const pairs = [...ordered.filter(({ confidence }) => confidence >= FIRM), ...analysis.causal].flatMap(
    ({ from, to }) => {
      const [a, b] = [from, to].map((id) => accounts.get(mentions.get(id)?.report.id ?? ""));
      if (!a || !b || a === b || (a.lemma !== b.lemma && (a.type === null || a.type !== b.type))) return [];
      return [[a.report, b.report] as const, [b.report, a.report] as const];
    },
  );
  return groupBy(pairs, ([report]) => report);
}
