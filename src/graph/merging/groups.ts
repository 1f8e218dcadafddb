import { distinctBy, inOrder } from "../collections.js";
import { pinKey } from "../corrections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output, Step } from "../engine/step.js";
import { eventId } from "../ids.js";
import type { Leader } from "../messages.js";
import { cluster } from "./cluster.js";
import type { Profile } from "./profile.js";

// A report can be in several blocks. These steps bring together what the blocks found, in a fixed number of hops, so
// that a change never travels far.

const INTRODUCTIONS = 2;
/** A report goes to its leader, and then at most this many times to that one's. */
const ONWARD_HOPS = 2;

export const GROUPING_STEPS: readonly Step[] = [
  ...Array.from({ length: INTRODUCTIONS }, (_, round) => introduceLeaders(round)),
  { family: "report", run: followLeader },
  ...Array.from({ length: ONWARD_HOPS }, (_, hops) => passOnMembers(hops)),
  { family: "report", run: formEvents },
];

/** A report with several leaders shows the later ones the way to the earliest. */
function introduceLeaders(round: number): Step {
  return {
    family: "report",
    run(inbox: Inbox, out: Output): void {
      // What was shown a round earlier need not be again.
      if (round > 0 && !inbox.all("introduction").some((each) => each.round === round - 1)) return;
      const [earliest, ...later] = distinctBy(leadersOf(inbox, round), ({ id }) => id);
      for (const { id } of later) {
        if (earliest) out.send("introduction", id, { order: earliest.order, id: earliest.id, twin: false, round });
      }
    },
  };
}

function followLeader(inbox: Inbox, out: Output, report: string): void {
  const [own] = inbox.all("candidate");
  if (own) out.send("member", leaderOf(inbox) ?? report, { profile: own.profile, hops: 0 });
}

function passOnMembers(hops: number): Step {
  return {
    family: "report",
    run(inbox: Inbox, out: Output): void {
      const profiles = membersAfter(inbox, hops);
      const leader = profiles.length > 0 && leaderOf(inbox);
      if (leader) for (const profile of profiles) out.send("member", leader, { profile, hops: hops + 1 });
    },
  };
}

/** Reports that met through different blocks have not all been compared, so they are clustered once more. */
function formEvents(inbox: Inbox, out: Output): void {
  const staying = leaderOf(inbox)
    ? membersAfter(inbox, ONWARD_HOPS)
    : inbox.all("member").map(({ profile }) => profile);
  for (const profiles of cluster(staying)) {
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

function membersAfter(inbox: Inbox, hops: number): Profile[] {
  return inbox.all("member").flatMap((member) => (member.hops === hops ? member.profile : []));
}

/** A copy follows its original; any other report, the earliest that leads it. */
function leaderOf(inbox: Inbox): string | undefined {
  const leaders = leadersOf(inbox, INTRODUCTIONS);
  return (leaders.find(({ twin }) => twin) ?? leaders[0])?.id;
}

/** Those in its blocks, and those that it was shown in so many rounds. */
function leadersOf(inbox: Inbox, rounds: number): Leader[] {
  return inOrder([
    ...inbox.all("candidate").flatMap(({ leader }) => leader ?? []),
    ...inbox.all("introduction").filter(({ round }) => round < rounds),
  ]);
}
