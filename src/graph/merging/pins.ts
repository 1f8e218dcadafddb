import { groupBy } from "../../core/group-by.js";
import { distinctBy, inOrder } from "../collections.js";
import { areOpposed, pinKey } from "../corrections.js";
import type { Inbox } from "../engine/inbox.js";
import type { Output } from "../engine/step.js";
import type { Messages } from "../messages.js";
import { articleOrderOf } from "../reading.js";

type Pinned = Messages["pinned"];

/** Joins the events that stand on one side of a correction, unless a later split keeps them apart. */
export function applyMerges(inbox: Inbox, out: Output): void {
  const events = inbox.all("pinned");
  const unions = new Map<Pinned, Pinned[]>(events.map((event) => [event, [event]]));
  const pinned = events.flatMap((event) => event.pins.map((pin) => ({ event, pin })));
  pinned.sort((a, b) => b.pin.made - a.pin.made);
  for (const [first, ...rest] of groupBy(pinned, ({ pin }) => pinKey(pin)).values()) {
    const laterPins = (union: readonly Pinned[]): Pinned["pins"] =>
      distinctBy(
        union.flatMap(({ pins }) => pins.filter(({ made }) => made > first.pin.made)),
        pinKey,
      );
    for (const { event } of rest) {
      const a = unions.get(first.event) ?? [];
      const b = unions.get(event) ?? [];
      const theirs = laterPins(b);
      if (a === b || laterPins(a).some((pin) => theirs.some((other) => areOpposed(pin, other)))) continue;
      const union = inOrder([...a, ...b]);
      for (const member of union) unions.set(member, union);
    }
  }
  for (const [{ event }, [earliest]] of unions) {
    if (earliest && earliest.event !== event) out.send("renamed", event, earliest.event);
  }
}

export function handOverReports(inbox: Inbox, out: Output): void {
  for (const event of inbox.all("renamed")) out.send("absorbed", event, inbox.all("cluster").flat());
}

/** Tells each article which event its report belongs to. */
export function announceEvent(inbox: Inbox, out: Output, event: string): void {
  if (inbox.all("renamed").length > 0) return;
  const members = inOrder([...inbox.all("cluster"), ...inbox.all("absorbed")].flat());
  const [first] = members;
  if (!first) return;
  const pins = distinctBy(
    members.flatMap((member) => member.pins.filter(({ kind }) => kind === "reject-link")),
    pinKey,
  );
  for (const { article, report } of members) {
    out.send("joined", article, { report, event, first: articleOrderOf(first.order), pins });
  }
}
