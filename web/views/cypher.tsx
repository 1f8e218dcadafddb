import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellText } from "../../src/core/cells.js";
import { messageOf } from "../../src/core/errors.js";
import { CYPHER_DEFAULTS, LIMITS } from "../../src/http/limits.js";
import { call, useApi } from "../lib/api.js";
import { go, here, param } from "../lib/location.js";
import { count } from "../lib/words.js";
import { Form, useParamField } from "../parts/form.js";
import { Heading, Table } from "../parts/layout.js";
import { Failure, Loaded } from "../parts/states.js";

const RECIPES = {
  "Best-sourced events":
    "MATCH (e:Event)\nRETURN e.label AS event, e.earliestStart AS start, e.sources AS sources\nORDER BY sources DESC LIMIT 20",
  "Causes and effects":
    "MATCH (a:Event)-[r:CAUSES]->(b:Event)\nRETURN a.label AS cause, b.label AS effect, r.sources AS sources, r.disputed AS disputed\nORDER BY sources DESC LIMIT 20",
  "Busiest entities":
    "MATCH (e:Event)-[:INVOLVES]->(n:Entity)\nRETURN n.name AS name, n.type AS kind, count(DISTINCT e) AS events\nORDER BY events DESC LIMIT 20",
};

async function download(cypher: string | undefined): Promise<void> {
  const response = await call("query.csv", { cypher, maxRows: LIMITS.rows });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: "query.csv" }).click();
  URL.revokeObjectURL(href);
}

export function CypherView(): JSX.Element {
  const cypher = param("cypher");
  const request = useApi("query", cypher ? { cypher } : undefined);
  const [failure, setFailure] = useState<{ cypher?: string; message: string }>();
  return (
    <div class="narrow">
      <Heading title="Cypher">
        Read-only, for up to {CYPHER_DEFAULTS.timeoutMs / 1000} seconds and {count(CYPHER_DEFAULTS.maxRows, "row")}.
        Ctrl + Enter runs it.
      </Heading>
      <Form onValues={(values) => (values.cypher === cypher ? request.reload() : go(here(values)))}>
        <label class="field whole">
          <span>Query</span>
          <textarea
            class="code"
            rows={6}
            spellcheck={false}
            placeholder={RECIPES["Best-sourced events"]}
            required
            {...useParamField<HTMLTextAreaElement>("cypher")}
          />
        </label>
        <small class="hint">
          Try{" "}
          {Object.entries(RECIPES).map(([name, recipe]) => (
            <a key={name} href={here({ cypher: recipe })}>
              {name}
            </a>
          ))}
        </small>
        <button type="submit" class="primary">
          Run
        </button>
      </Form>
      <Loaded from={request}>
        {({ columns, rows, truncated }) => (
          <>
            <p class="note spread" role="status">
              {truncated ? `There are more than these ${count(rows.length, "row")}.` : count(rows.length, "row")}
              <button
                type="button"
                onClick={() => download(cypher).catch((error) => setFailure({ cypher, message: messageOf(error) }))}
              >
                Download CSV
              </button>
            </p>
            {failure && failure.cypher === cypher && <Failure>{failure.message}</Failure>}
            <Table columns={columns} rows={rows.map((row) => columns.map((name) => cellText(row[name])))} />
          </>
        )}
      </Loaded>
    </div>
  );
}
