import type { JSX } from "preact";
import type { Answer } from "../../src/query/types.js";
import { useApi } from "../lib/api.js";
import { param } from "../lib/location.js";
import { Reasons } from "../parts/claims.js";
import { EventList, TimelineLists } from "../parts/events.js";
import { Field, Form } from "../parts/form.js";
import { Heading, Listing } from "../parts/layout.js";
import { Quote } from "../parts/sources.js";
import { Loaded } from "../parts/states.js";

const EXAMPLES = [
  "When did the port close?",
  "Why did the plant stop production?",
  "What did the blackout lead to?",
  "Did the vote come before the strike?",
  "What happened during the strike?",
  "Who disputes the cause of the blackout?",
];

const VERDICTS: Readonly<Record<Answer["verdict"], string>> = {
  yes: "Yes",
  no: "No",
  disputed: "Disputed",
  unknown: "Unknown",
  answered: "Answer",
  unparsed: "Not understood",
};

function Forms({ title, forms }: { title: string; forms: readonly string[] }): JSX.Element {
  return (
    <Listing title={title} items={forms}>
      {(form) => form}
    </Listing>
  );
}

function Reply({ answer }: { answer: Answer }): JSX.Element {
  const { verdict, text, inferred, evidence, timeline, why } = answer;
  return (
    <>
      <div class={`card answer verdict-${verdict}`} role="status">
        <p class="eyebrow">{VERDICTS[verdict]}</p>
        <p>{text}</p>
        {inferred && <small>Inferred, not reported: {inferred}</small>}
      </div>
      {why && <Reasons why={why} />}
      {timeline && <TimelineLists result={timeline} />}
      {timeline?.more && <p class="note">There are more events than these.</p>}
      <Listing title="Evidence" items={why ? [] : evidence}>
        {(citation) => (
          <>
            {citation.shows}
            <Quote citation={citation} />
          </>
        )}
      </Listing>
      <EventList title="Taken to be about" events={answer.about} />
      <EventList title="Or did you mean" events={answer.alternatives} />
      <Forms title="It understands these forms" forms={answer.forms ?? []} />
    </>
  );
}

export function AskView(): JSX.Element {
  const question = param("question");
  const request = useApi("ask", question ? { question } : undefined);
  return (
    <div class="narrow">
      <Heading title="Ask">
        Answers are reasoned from the graph and come with quotes. Where it does not know, it says so.
      </Heading>
      <Form class="filters large">
        <Field name="question" label="Question" placeholder="When, how long, who, why, before or after…" />
        <button type="submit" class="primary">
          Ask
        </button>
      </Form>
      <Loaded from={request}>{(answer) => <Reply answer={answer} />}</Loaded>
      {!question && <Forms title="Questions such as these, about your own events" forms={EXAMPLES} />}
    </div>
  );
}
