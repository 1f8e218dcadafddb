import { distinctBy, inOrder } from "../collections.js";
import { pinKey } from "../corrections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import { eventId } from "../ids.js";
import type { Leader } from "../messages.js";
import { cluster } from "./cluster.js";

// A report can be in several blocks. These steps bring together what the blocks found, in a fixed number of hops, so
// that a change never travels far.

/** A report with several leaders shows the later ones the way to the earliest. */
export function introduceLeaders(inbox: Inbox, out: Output): void {
  const [earliest, ...later] = distinctBy(leadersInBlocks(inbox), ({ id }) => id);
  for (const { id } of later) if (earliest) out.send("introduction", id, { ...earliest, twin: false });
}

export function followLeader(inbox: Inbox, out: Output, report: string): void {
  const [own] = inbox.all("candidate");
  if (own) out.send("follower", leaderOf(inbox) ?? report, own.profile);
}

export function passOnFollowers(inbox: Inbox, out: Output, report: string): void {
  for (const profile of inbox.all("follower")) out.send("member", leaderOf(inbox) ?? report, profile);
}

/** Reports that met through different blocks have not all been compared, so they are clustered once more. */
export function formEvents(inbox: Inbox, out: Output): void {
  for (const profiles of cluster(inbox.all("member"))) {
    const [{ report, order }] = profiles;
    const event = eventId(report);
    const pins = distinctBy(
      profiles.flatMap((profile) => profile.pins),
      pinKey,
    );
    if (profiles.length === 1 && pins.length === 0) continue;
    const members = profiles.map(({ order, article, report, pins }) => ({ order, article, report, pins }));
    out.send("cluster", event, members);
    const binding = pins.filter(({ kind }) => kind === "merge-events" || kind === "split-event");
    if (binding.length > 0) out.send("pinned", "all", { order, event, pins: binding });
  }
}

/** A copy follows its original; any other report, the earliest that leads it in some block. */
function leaderOf(inbox: Inbox): string | undefined {
  const leaders = inOrder([...leadersInBlocks(inbox), ...inbox.all("introduction")]);
  return (leaders.find(({ twin }) => twin) ?? leaders[0])?.id;
}

function leadersInBlocks(inbox: Inbox): Leader[] {
  return inOrder(inbox.all("candidate").flatMap(({ leader }) => leader ?? []));
}
