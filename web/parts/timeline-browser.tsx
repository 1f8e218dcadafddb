import type { ComponentChildren, JSX } from "preact";
import { TimelineFigure } from "../charts/timeline-figure.js";
import { useApi } from "../lib/api.js";
import { here, type Params, param, to } from "../lib/location.js";
import { SelectedOr } from "./event-facts.js";
import { TimelineLists } from "./events.js";
import { Columns } from "./layout.js";
import { Empty, Loaded, limitOr, More } from "./states.js";

/** The chart and the list of the events that pass `filters`. Only those of the URL's range are fetched. */
export function TimelineBrowser({ filters, children }: { filters: Params; children: ComponentChildren }): JSX.Element {
  const limit = limitOr(200);
  const range = { from: param("from"), to: param("to") };
  const ranged = Boolean(range.from || range.to);
  // The newest events of a long range would all lie at its end.
  const params = { ...filters, ...range, all: param("all"), keep: ranged ? "sourced" : "newest", limit };
  return (
    <Columns aside={<SelectedOr>{children}</SelectedOr>}>
      <Loaded from={useApi("timeline", params)}>
        {(result) => {
          const total = result.events.length + result.possible.length + result.undated.length;
          return (
            <>
              {(ranged || result.events.length > 0) && <TimelineFigure result={result} />}
              {result.more && (
                <More shown={limit}>
                  There are more events than these {total}, which are the{" "}
                  {ranged ? "best-sourced" : "most recently reported"}. Zoom in or filter to reach the others.
                </More>
              )}
              {total === 0 && (
                <Empty title={ranged ? "No events in this range" : "No events found"}>
                  <p>
                    Try fewer words{ranged && " or a wider range"}
                    {!params.all && (
                      <>
                        , or <a href={here({ all: "true" })}>include minor events</a>
                      </>
                    )}
                    .
                  </p>
                </Empty>
              )}
              <TimelineLists result={result} selects />
              {result.events.length > 0 && (
                <p class="note">
                  Take these events as{" "}
                  <a href={to("/api/timeline", params)} target="_blank" rel="noopener">
                    JSON
                  </a>{" "}
                  or{" "}
                  <a href={to("/api/timeline.ics", params)} target="_blank" rel="noopener">
                    iCalendar
                  </a>
                  .
                </p>
              )}
            </>
          );
        }}
      </Loaded>
    </Columns>
  );
}
