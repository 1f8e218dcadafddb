import { describe, expect, it } from "vitest";
import { type FeedState, pollFeed } from "../../../src/feeds/index.js";
import { answer, page, type Route, rss, STORY, serve } from "./support.js";

const now = new Date("2024-03-06T00:00:00Z");
const description = "Dover flooded on Monday.";
const minutesUntil = ({ nextDue }: FeedState) => (Date.parse(nextDue) - now.getTime()) / 60_000;

/** Polls a feed again and again, with its state passed through JSON as a store would. */
async function subscribe(routes: Record<string, Route> = {}) {
  const server = await serve(routes);
  let saved: string | undefined;
  async function poll(feed?: Route) {
    if (feed !== undefined) routes["/feed.xml"] = feed;
    const result = await pollFeed(server.feed, saved && JSON.parse(saved), { now, hostDelayMs: 0 });
    saved = JSON.stringify(result.state);
    return { ...result, ids: result.articles.map(({ id }) => id), texts: result.articles.map(({ text }) => text) };
  }
  return { ...server, poll };
}

describe("polling again", () => {
  it("returns nothing for items with no GUID or date", async () => {
    const { poll } = await subscribe();
    expect((await poll(rss({ description }, { description: "The port shut." }))).ids).toHaveLength(2);
    expect(await poll()).toMatchObject({ articles: [], errors: [] });
  });

  it("neither fetches nor returns an unchanged item, so a removed article stays away", async () => {
    const { poll, requests } = await subscribe({ "/a": page() });
    expect((await poll(rss({ guid: "1", link: "/a", description }))).texts).toEqual([STORY.join("\n\n")]);
    await poll(rss());
    expect((await poll(rss({ guid: "2", link: "/a?utm_source=new", description }))).articles).toEqual([]);
    expect(requests.filter((path) => path.startsWith("/a"))).toHaveLength(1);
  });

  it.each([{ link: "/a" }, { guid: "1" }, { title: "Flood", pubDate: "5 Mar 2024" }])(
    "returns a correction under the old id, given %j",
    async (fields) => {
      const { poll } = await subscribe();
      const { ids } = await poll(rss({ ...fields, description }));
      const corrected = await poll(rss({ ...fields, description: "Dover flooded on Tuesday." }));
      expect([corrected.ids, corrected.texts]).toEqual([ids, ["Dover flooded on Tuesday."]]);
      expect((await poll()).articles).toEqual([]);
    },
  );

  it("does not take a later item that reuses a GUID for a correction", async () => {
    const { poll } = await subscribe();
    const { ids } = await poll(rss({ guid: "1", pubDate: "4 Mar 2024", description }));
    expect((await poll(rss({ guid: "1", pubDate: "5 Mar 2024", description: "The port shut." }))).ids).not.toEqual(ids);
  });

  it("keeps items with one link apart as they come and go", async () => {
    const { poll } = await subscribe();
    const ids: string[] = [];
    for (const window of [["A"], ["B", "A"], ["B"], ["C"]]) {
      ids.push(
        ...(await poll(rss(...window.map((name) => ({ link: "/status", description: `Update ${name}.` }))))).ids,
      );
    }
    expect([ids.length, new Set(ids).size]).toEqual([3, 3]);
  });

  it("tries a failed page again, and returns its article only when it has more", async () => {
    const { poll, routes } = await subscribe({ "/a": answer(503) });
    const first = await poll(answer(200, { etag: '"1"' }, rss({ link: "/a", description })));
    expect(first.articles).toMatchObject([{ partial: true }]);
    expect(first.state.etag).toBeUndefined();
    expect((await poll()).articles).toEqual([]);
    routes["/a"] = page();
    expect(await poll()).toMatchObject({ ids: first.ids, texts: [STORY.join("\n\n")], state: { etag: '"1"' } });
  });

  it("gives up on a page that keeps failing", async () => {
    const { poll, requests } = await subscribe({ "/a": answer(500), "/feed.xml": rss({ link: "/a", description }) });
    for (let round = 0; round < 7; round++) await poll();
    expect(requests.filter((path) => path === "/a")).toHaveLength(4);
  });

  it("leaves the pages of a very long feed to the next poll", async () => {
    const { poll } = await subscribe();
    const feed = rss(...Array.from({ length: 110 }, (_, index) => ({ link: `/${index}`, description })));
    expect([(await poll(feed)).ids.length, (await poll()).ids.length, (await poll()).ids.length]).toEqual([100, 10, 0]);
  });

  it("remembers a bounded number of items", async () => {
    const { poll } = await subscribe();
    const batch = (round: number) =>
      rss(...Array.from({ length: 300 }, (_, index) => ({ description: `Item ${round}, ${index}.` })));
    for (const round of [1, 2, 3]) await poll(batch(round));
    expect((await poll(batch(4))).state.seen).toHaveLength(800);
  });
});

describe("the schedule", () => {
  it("finds new items behind a server that answers 304 for ever", async () => {
    const stale =
      (feed: string): Route =>
      (response, { headers }) => {
        const isConditional = headers["if-none-match"] === '"1"' && headers["if-modified-since"] === "then";
        response.writeHead(isConditional ? 304 : 200, { etag: '"1"', "last-modified": "then" }).end(feed);
      };
    const { poll } = await subscribe();
    await poll(stale(rss({ description })));
    const counts: number[] = [];
    for (let round = 0; round < 9; round++) counts.push((await poll(stale(rss({ description: "New." })))).ids.length);
    expect(counts).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });

  it.each([
    ["429", answer(429)],
    ["403", answer(403)],
    ["request failed", ((response) => response.destroy()) as Route],
    ["not a feed", page()],
  ])("backs off without stopping on '%s', and keeps the last success and error", async (cause, failing) => {
    const { poll } = await subscribe();
    await poll(rss({ description }));
    const waits: number[] = [];
    for (let round = 0; round < 6; round++) waits.push(minutesUntil((await poll(failing)).state));
    expect(waits).toEqual([30, 60, 120, 240, 360, 360]);
    const history = { lastSuccess: now.toISOString(), lastError: { message: expect.stringContaining(cause) } };
    expect(await poll()).toMatchObject({
      articles: [],
      errors: [expect.any(Error)],
      state: { failures: 7, ...history },
    });
    const recovered = await poll(rss({ description }));
    expect(recovered).toMatchObject({ articles: [], state: { failures: 0, ...history } });
    expect(minutesUntil(recovered.state)).toBe(15);
  });

  it.each([
    ["7200", 120],
    ["Wed, 06 Mar 2024 03:00:00 GMT", 180],
    ["999999999", 24 * 60],
    ["soon", 30],
  ])("honours Retry-After: %s", async (retryAfter, minutes) => {
    const { poll } = await subscribe();
    expect(minutesUntil((await poll(answer(429, { "retry-after": retryAfter }))).state)).toBe(minutes);
  });

  it("follows a redirect, and resolves links against where it ends", async () => {
    const { poll, origin } = await subscribe({ "/new/feed": rss({ link: "a", description }) });
    expect((await poll(answer(301, { location: "/new/feed" }))).articles).toMatchObject([{ url: `${origin}/new/a` }]);
  });

  it("throws when aborted, so that no failure is counted", async () => {
    const controller = new AbortController();
    const { feed } = await serve({ "/feed.xml": () => controller.abort(new Error("stopped")) });
    await expect(pollFeed(feed, undefined, { signal: controller.signal })).rejects.toThrow("stopped");
  });
});
