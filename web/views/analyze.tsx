import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Analysis, type EventMention, SALIENT } from "../../src/core/analysis.js";
import { useApi } from "../lib/api.js";
import type { Params } from "../lib/location.js";
import { percent, typeName } from "../lib/words.js";
import { AnnotatedText, type Annotation } from "../parts/annotated-text.js";
import { Verb } from "../parts/claims.js";
import { durationText } from "../parts/event-facts.js";
import { FactualityTag } from "../parts/events.js";
import { Form } from "../parts/form.js";
import { Heading, Listing, Section, Table } from "../parts/layout.js";
import { Empty, Loaded } from "../parts/states.js";

const SAMPLE = {
  published: "2024-03-05",
  text:
    "Heavy rain flooded Dover on Monday, forcing the port to close for two days. The council said that the flood was " +
    "not caused by a blocked drain. Engineers will inspect the sea wall next week.",
};

function annotationsOf({ entities, times, events }: Analysis): Annotation[] {
  return [
    ...entities.map((entity): Annotation => ({ ...entity, kind: "name", title: entity.type })),
    ...times.map((time): Annotation => ({ ...time, kind: "time", title: time.value })),
    ...events.map(
      (event): Annotation => ({
        ...event,
        kind: "event",
        title: event.label,
        style: `${event.factuality} ${event.salience < SALIENT ? "minor" : ""}`,
      }),
    ),
  ];
}

function Annotated({ analysis }: { analysis: Analysis }): JSX.Element {
  if (analysis.model === null) return <Empty title={`No model reads this language (${analysis.language})`} />;
  const spans = new Map([...analysis.events, ...analysis.times].map(({ id, text }) => [id, text]));
  const values = new Map(analysis.times.map(({ id, value }) => [id, value]));
  const cellsOf = (event: EventMention): ComponentChildren[] => [
    <>
      <b>{event.text}</b> <FactualityTag of={event.factuality} />
      <small>{event.type && typeName(event.type)}</small>
      {event.partOf && <small>part of “{spans.get(event.partOf.id)}”</small>}
    </>,
    event.arguments.map(({ role, typeRole, text, start }) => (
      <div key={`${role}${start}`}>
        <span class="tag">{typeRole ?? role}</span> {text}
      </div>
    )),
    event.datedBy?.map((id) => (
      <div key={id}>
        {spans.get(id)} <small>{values.get(id)}</small>
      </div>
    )),
    event.factuality !== "negated" && durationText(event.duration),
  ];
  const statement = (link: Analysis["causal" | "temporal"][number]): JSX.Element => (
    <span class="spread">
      <span>
        <b>{spans.get(link.from)}</b>{" "}
        <Verb relation={link.relation} status={"stance" in link ? link.stance : "asserted"} />{" "}
        <b>{spans.get(link.to)}</b> {"gap" in link && link.gap && <span class="tag">{link.gap} apart</span>}
      </span>
      <small>confidence {percent(link.confidence)}</small>
    </span>
  );
  return (
    <>
      <AnnotatedText text={analysis.text} language={analysis.language} annotations={annotationsOf(analysis)} />
      <Listing title="Causes" items={analysis.causal}>
        {statement}
      </Listing>
      {analysis.events.length === 0 ? (
        <Empty title="No events found" />
      ) : (
        <Section title="Events">
          <Table columns={["Event", "Who, what and where", "Dated by", "Lasts"]} rows={analysis.events.map(cellsOf)} />
        </Section>
      )}
      <Listing title="Order in time" items={analysis.temporal}>
        {statement}
      </Listing>
    </>
  );
}

/** The text is kept out of the URL, and so out of the browser's history. */
export function AnalyzeView(): JSX.Element {
  const [input, setInput] = useState<Params>();
  return (
    <div class="narrow">
      <Heading title="Analyse a text">See what the model finds in it. Nothing is stored.</Heading>
      <Form onValues={setInput}>
        <label class="field whole">
          <span>Text</span>
          <textarea name="text" rows={6} required defaultValue={SAMPLE.text} />
        </label>
        <label class="field">
          <span>Published</span>
          <input name="published" type="date" defaultValue={SAMPLE.published} />
        </label>
        <small class="hint">“Monday” and “next week” are counted from this date.</small>
        <button type="submit" class="primary">
          Analyse
        </button>
      </Form>
      <Loaded from={useApi("analyze", input)}>{(analysis) => <Annotated analysis={analysis} />}</Loaded>
    </div>
  );
}
