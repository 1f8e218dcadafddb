import { SALIENT } from "../../core/analysis.js";
import { groupBy } from "../../core/group-by.js";
import { accountsOf } from "../accounts.js";
import { distinct } from "../collections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Account } from "../messages.js";
import { DAY_MS, periodsOf } from "../periods.js";
import type { Reading } from "../reading.js";
import { type View, viewOf } from "../view.js";
import { cluster } from "./cluster.js";
import { areTwins } from "./compare.js";
import { likelySpan, type Profile, profileOf, VAGUE_DAYS } from "./profile.js";
import { type Setting, settingOf } from "./setting.js";

const PERIOD_DAYS = 28;
const OWN_ANCHORS = 2;
const ARTICLE_ANCHORS = 2;
const MAIN_EVENT_ANCHORS = 4;
/** An article tells two events apart when it orders or links them with this much confidence. */
const TELLING_CONFIDENCE = 0.7;

/** Sends each report to the blocks where another report of its event would be. */
export function proposeReports(reading: Reading, inbox: Inbox, out: Output): void {
  const view = viewOf(reading, inbox);
  const { byReport } = accountsOf(view);
  const setting = settingOf(view);
  const unlike = findUnlike(view, byReport);
  for (const report of view.reports) {
    const account = byReport.get(report.id);
    const pinned = report.mentions.some(({ pins }) => pins.length > 0);
    const mergeable = account !== undefined && isMergeable(account, view, setting);
    if (!account || !(mergeable || view.hasCopies || pinned)) continue;
    const profile = profileOf(
      report,
      account,
      view,
      setting,
      distinct(unlike.get(report.id)?.map(([, other]) => other) ?? []),
    );
    for (const key of mergeable ? blocksOf(profile) : []) out.send("profile", key, profile);
    if (profile.wording) out.send("profile", profile.wording, profile);
    if (pinned) out.send("candidate", report.id, { profile });
  }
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
function isMergeable(account: Account, view: View, setting: Setting): boolean {
  if (account.factuality === "generic") return false;
  const least = setting.definite.has(account.report) ? SALIENT / 2 : SALIENT;
  return view.article.events !== undefined || (account.salience >= least && account.class !== "REPORTING");
}

/** A block is a period, a kind of event and an anchor: an entity or subject of the report, or a main name of its article. */
function blocksOf(profile: Profile): string[] {
  const own = [...profile.places.map(([key]) => key), ...profile.patients, ...profile.agents, ...profile.others];
  const direct = [...own.slice(0, OWN_ANCHORS), ...profile.subject.slice(-1)];
  const anchors = distinct([
    ...direct,
    ...profile.names.slice(0, profile.definite || profile.leads ? MAIN_EVENT_ANCHORS : ARTICLE_ANCHORS),
  ]);
  const keys = [
    ...profile.lemmas
      .slice(0, 2)
      .flatMap((lemma) => (anchors.length > 0 ? anchors : [""]).map((anchor) => `${lemma} ${anchor}`)),
    // A type alone says too little for reports that share nothing of their own.
    ...(profile.type ? distinct(direct).map((anchor) => `${profile.type} ${anchor}`) : []),
  ];
  const span = likelySpan(profile);
  const isVague = span !== null && span[1] - span[0] > VAGUE_DAYS * DAY_MS;
  const periods = isVague
    ? [`year ${new Date((span[0] + span[1]) / 2).getUTCFullYear()}`]
    : periodsOf(span, PERIOD_DAYS);
  return periods.flatMap((period) => keys.map((key) => `${period} ${key}`));
}

function findUnlike(
  { analysis, mentions }: View,
  accounts: ReadonlyMap<string, Account>,
): Map<string, (readonly [string, string])[]> {
  const ordered = analysis.temporal.filter(({ relation }) => relation !== "simultaneous" && relation !== "starts_with");
  const pairs = [...ordered.filter(({ confidence }) => confidence >= TELLING_CONFIDENCE), ...analysis.causal].flatMap(
    ({ from, to }) => {
      const [a, b] = [from, to].map((id) => accounts.get(mentions.get(id)?.report.id ?? ""));
      if (!a || !b || a === b || (a.lemma !== b.lemma && (a.type === null || a.type !== b.type))) return [];
      return [[a.report, b.report] as const, [b.report, a.report] as const];
    },
  );
  return groupBy(pairs, ([report]) => report);
}
