import type { JSX } from "preact";
import type { Chain, Conflict, EventLink, EventsById, Step, Support, WhyResult } from "../../src/query/types.js";
import { count, percent, verb } from "../lib/words.js";
import { EventName } from "./events.js";
import { Listing } from "./layout.js";
import { Quote, Quotes } from "./sources.js";

type Ends = Pick<EventLink, "from" | "to" | "relation">;

export function Verb({ relation, status }: { relation: string; status: string }): JSX.Element {
  return <span class={`verb ${status === "denied" ? status : relation}`}>{verb(relation, status)}</span>;
}

interface StatementProps {
  readonly link: Ends;
  readonly status: string;
  readonly events: EventsById;
  /** The event that the page is about, which needs no naming. */
  readonly own?: string;
}

function Statement({ link, status, events, own }: StatementProps): JSX.Element {
  return (
    <span class="statement">
      {link.from === own ? "This" : <EventName event={events[link.from]} />}{" "}
      <Verb relation={link.relation} status={status} />{" "}
      {link.to === own ? "this" : <EventName event={events[link.to]} />}{" "}
      {(status === "disputed" || status === "rejected") && <span class="tag disputed">{status}</span>}
    </span>
  );
}

function Claims({ of: { claims }, event }: { of: Support; event: string }): JSX.Element {
  const quotes = claims.map((claim, index) => (
    <Quote key={index} citation={claim} words={claim.signal} event={event}>
      {claim.stance === "hedged" && <span class="tag">hedged</span>}{" "}
      {claim.condition && <span class="tag">condition: {claim.condition}</span>}
    </Quote>
  ));
  return <Quotes shown={3}>{quotes}</Quotes>;
}

/** A stated link, whose quotes unfold. */
export function LinkItem({
  link,
  events,
  own,
  open,
}: Omit<StatementProps, "status"> & { link: EventLink; open?: boolean }): JSX.Element {
  return (
    <>
      <Statement link={link} status={link.status} events={events} own={own} />
      <details open={open}>
        <summary>
          {count(link.sources, "source")} · confidence {percent(link.confidence)}
        </summary>
        {link.reason && <p class="note">Rejected: {link.reason}</p>}
        <Claims of={link} event={link.to} />
      </details>
    </>
  );
}

function asLink(step: Step): EventLink {
  return { ...step, status: step.hedged ? "hedged" : "asserted", reason: null };
}

function ChainItem({ chain, events }: { chain: Chain; events: EventsById }): JSX.Element {
  const [first] = chain.steps;
  if (first && !chain.inferred) return <LinkItem link={asLink(first)} events={events} open />;
  return (
    <>
      <Statement link={chain} status={chain.hedged ? "hedged" : "asserted"} events={events} />
      <details>
        <summary>
          Inferred over {count(chain.steps.length, "step")} · confidence {percent(chain.confidence)}
        </summary>
        <ol class="steps">
          {chain.steps.map((step) => (
            <li key={step.from}>
              <LinkItem link={asLink(step)} events={events} open />
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}

const KINDS: Readonly<Record<Conflict["kind"], string>> = {
  disputed: "Disputed",
  defeated: "A chain that a denial defeats",
  denied: "Denied",
};

/** What speaks for a link and what speaks against it, side by side. */
export function ConflictCard({ conflict, events }: { conflict: Conflict; events: EventsById }): JSX.Element {
  const { kind, asserted, chains, denied, to } = conflict;
  return (
    <article class="card conflict">
      <header>
        <p class="eyebrow">{KINDS[kind]}</p>
        <Statement link={conflict} status={kind === "denied" ? kind : "asserted"} events={events} />
        {conflict.unmerged && <small>The two sides name events that look alike, and were taken for the same.</small>}
      </header>
      <div>
        <h3>
          {asserted
            ? `${asserted.hedged ? "Suggested" : "Asserted"} by ${count(asserted.sources, "source")}`
            : "No article states it"}
        </h3>
        {asserted && <Claims of={asserted} event={to} />}
        {chains.map((chain, index) => (
          <ChainItem key={index} chain={chain} events={events} />
        ))}
      </div>
      <div class="against">
        <h3>Denied by {count(denied.sources, "source")}</h3>
        <Claims of={denied} event={to} />
      </div>
    </article>
  );
}

export function Reasons({
  why: { direction, chains, conflicts, twins, events, more },
}: {
  why: WhyResult;
}): JSX.Element {
  return (
    <>
      <Listing title={direction === "causes" ? "Why" : "What it led to"} items={chains}>
        {(chain) => <ChainItem chain={chain} events={events} />}
      </Listing>
      {twins.length > 0 && (
        <p class="note">Some chains reach an event that looks the same as this one, and was taken for it.</p>
      )}
      {more && <p class="note">There are more chains than these.</p>}
      {conflicts.map((conflict, index) => (
        <ConflictCard key={index} conflict={conflict} events={events} />
      ))}
    </>
  );
}
