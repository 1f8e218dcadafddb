import type { JSX } from "preact";
import { useApi } from "../lib/api.js";
import { here, param } from "../lib/location.js";
import { ConflictCard } from "../parts/claims.js";
import { Check, Field, Form } from "../parts/form.js";
import { Heading } from "../parts/layout.js";
import { Empty, Loaded, limitOr, More } from "../parts/states.js";

export function ConflictsView(): JSX.Element {
  const params = { topic: param("topic"), all: param("all"), limit: limitOr(20) };
  return (
    <div class="narrow">
      <Heading title="Conflicts">Causes that one source asserts and another denies. Both sides are kept.</Heading>
      <Form>
        <Field name="topic" label="Topic" placeholder="Words or a name" />
        <Check name="all" label="Unopposed denials too" />
        <button type="submit" class="primary">
          Show
        </button>
      </Form>
      <Loaded from={useApi("conflicts", params)}>
        {({ conflicts, events, more }) => (
          <>
            {conflicts.length === 0 && (
              <Empty title={params.all ? "No denials found" : "No denial opposes a stated cause"}>
                {!params.all && <a href={here({ all: "true" })}>Show denials of links that nobody asserts</a>}
              </Empty>
            )}
            {conflicts.map((conflict, index) => (
              <ConflictCard key={index} conflict={conflict} events={events} />
            ))}
            {more && <More shown={params.limit}>These are the newest.</More>}
          </>
        )}
      </Loaded>
    </div>
  );
}
