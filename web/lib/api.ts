import { useEffect, useState } from "preact/hooks";
import type { z } from "zod";
import type { Analysis } from "../../src/core/analysis.js";
import { messageOf } from "../../src/core/errors.js";
import type * as responses from "../../src/http/responses/index.js";
import type * as query from "../../src/query/types.js";
import { type Params, param, to } from "./location.js";

/** What each call of the API answers. */
export interface Answers {
  timeline: query.TimelineResult;
  search: query.SearchResult;
  why: query.WhyResult;
  causes: z.output<typeof responses.causalMap>;
  conflicts: query.ConflictsResult;
  ask: query.Answer;
  event: query.EventDetails;
  entity: query.EntityDetails;
  story: query.StoryDetails;
  article: query.ArticleDetails;
  overview: z.output<typeof responses.overview>;
  feeds: z.output<typeof responses.feeds>;
  query: z.output<typeof responses.rows>;
  analyze: Analysis;
}

export interface Request<T> {
  /** While the next answer is on its way, this is still the last one. */
  readonly data?: T;
  readonly error?: string;
  /** Asking again may help. */
  readonly passing?: boolean;
  readonly loading: boolean;
  readonly reload: () => void;
}

class Refusal extends Error {}

const POSTED: readonly string[] = ["query", "query.csv", "analyze"];
/** These do not read the graph, so they take no date. */
const TIMELESS: readonly string[] = ["feeds", "analyze"];

export async function call(name: string, params: Params, signal?: AbortSignal): Promise<Response> {
  const path = `/api/${name}`;
  const dated = !TIMELESS.includes(name);
  const body = JSON.stringify({ ...params, asOf: dated ? param("asOf") : undefined });
  const request = POSTED.includes(name)
    ? fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal })
    : fetch(dated ? to(path, params) : path, { signal });
  const response = await request.catch(() => {
    throw new Error("The server does not answer. Is “eventloom serve” still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  throw response.status < 500 ? new Refusal(error) : new Error(error);
}

/** Asks whenever `params` or the as-of date change. Without `params` it asks nothing. */
export function useApi<Name extends keyof Answers>(name: Name, params: Params | undefined): Request<Answers[Name]> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([name, params, param("asOf"), attempt]);
  const [state, setState] = useState<Pick<Request<Answers[Name]>, "data" | "error" | "passing"> & { key?: string }>({});
  useEffect(() => {
    if (!params) return setState({});
    const controller = new AbortController();
    const { signal } = controller;
    call(name, params, signal)
      .then((response) => response.json())
      .then(
        (data) => ({ data }),
        (error) => ({ error: messageOf(error), passing: !(error instanceof Refusal) }),
      )
      .then((outcome) => signal.aborted || setState({ ...outcome, key }));
    return () => controller.abort();
  }, [key]);
  return { ...state, loading: params !== undefined && state.key !== key, reload: () => setAttempt((last) => last + 1) };
}
