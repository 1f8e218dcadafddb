import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/services/browser.js";
import type { ArticleSpec } from "../support/analyses.js";
import { NEWSROOM } from "../support/newsroom.js";
import { AWKWARD, MARKUP, type Served, servedForTest, serveGraph } from "../support/served.js";

const CALLED_OFF: ArticleSpec = {
  id: "called-off",
  published: "2024-03-13T09:00:00Z",
  text: "The parade on Tuesday never took place.",
  triggers: { parade: { factuality: "negated", on: "2024-03-12", when: "Tuesday" } },
};

const folder = mkdtempSync(join(tmpdir(), "eventloom-test-"));
let browser: Browser;
let served: Served;

beforeAll(async () => {
  await import("../../scripts/build-web.js");
  [browser, served] = await Promise.all([launchBrowser(), serveGraph(folder, [...NEWSROOM, AWKWARD, CALLED_OFF])]);
}, 600_000);

afterAll(async () => {
  await Promise.all([browser?.close(), served?.close()]);
  rmSync(folder, { recursive: true });
});

/** The test fails if the page throws, breaks the content security policy or asks anything of another server. */
async function open(path: string, { url } = served, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, baseURL: url, ...options });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /Content.Security/i.test(message.text()) && problems.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === url || problems.push(request.url()));
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  await page.goto(path);
  return page;
}

function textOf(page: Page, selector: string) {
  return expect.poll(async () => (await page.locator(selector).allTextContents()).join("\n"), { timeout: 30_000 });
}

function paramOf(page: Page, name: string) {
  return new URL(page.url()).searchParams.get(name);
}

describe("the explorer", () => {
  it("draws planned, negated and vaguely dated events as such, and opens the evidence of one", async () => {
    const page = await open("/?from=2024-03-01&to=2024-03-16&all=true");
    await textOf(page, ".vis-item.planned").toContain("regatta");
    await textOf(page, ".vis-item.happened.within").toContain("closed");
    await textOf(page, ".vis-item.negated").toContain("parade");
    await textOf(page, ".events li:has(.tag.negated)").toContain("parade");
    await page.locator(".vis-item", { hasText: "closed" }).getByText("closed").click();
    await textOf(page, ".panel mark").toBe("closed\nclosed\nclosed");
    await textOf(page, ".panel .facts").toContain("2 independent");
    await page.reload();
    await textOf(page, ".vis-selected").toContain("closed");
  });

  it("fetches the window that is dragged into view, and says when there is more", async () => {
    const page = await open("/?limit=3");
    await textOf(page, ".note").toContain("There are more events than these 3");
    await page.goto("/?from=2024-03-03&to=2024-03-08");
    await textOf(page, ".vis-item").toContain("flooded");
    await textOf(page, ".events").not.toContain("regatta");
    const { x, y } = (await page.locator(".canvas").boundingBox()) ?? { x: 0, y: 0 };
    await page.mouse.move(x + 900, y + 330);
    await page.mouse.down();
    await page.mouse.move(x - 20, y + 330, { steps: 4 });
    await page.mouse.up();
    await textOf(page, ".vis-item").toContain("regatta");
    expect(paramOf(page, "from")).toMatch(/^2024-03-(08|09)$/);
  });

  it("works by keyboard, from a search to the evidence in an article", async () => {
    const page = await open("/?from=2024-03-04&to=2024-03-13");
    await page.locator(".vis-item").first().waitFor();
    await page.locator(".canvas").press("ArrowRight");
    expect([paramOf(page, "from"), paramOf(page, "to")]).toEqual(["2024-03-06", "2024-03-15"]);

    const row = page.locator(".events a", { hasText: "reopen" });
    await row.press("Enter");
    await textOf(page, ".panel:focus").toContain("earlier reported as planned");
    await page.keyboard.press("Escape");
    await textOf(page, ".events a:focus").toContain("reopen");

    await page.keyboard.press("/");
    await page.keyboard.type("port closed\n");
    await page.waitForURL(/\/search/);
    await page.locator(".events a", { hasText: "closed" }).press("Enter");
    await page.getByRole("link", { name: "Signal, 8 Mar 2024" }).first().press("Enter");
    await textOf(page, ".prose [aria-current=true]").toBe("closed");
    await page.goBack();
    await textOf(page, "h1").toContain("Harbour Authority closed port");
  });

  it("draws the causal graph with each relation, denial and dispute apart", async () => {
    const page = await open("/causes");
    await page.locator(".canvas canvas").first().waitFor();
    // Cytoscape keeps its instance on the container.
    const looks = () =>
      page.evaluate(`Object.fromEntries(document.querySelector(".canvas")._cyreg.cy.edges().map((edge) =>
        [edge.data("label"), ["target-arrow-shape", "line-style"].map((name) => edge.style(name)).join(" ")]))`);
    await expect.poll(looks, { timeout: 30_000 }).toEqual({
      causes: "triangle solid",
      "causes\n(disputed)": "triangle solid",
      "does not cause": "triangle dotted",
      prevents: "tee solid",
      "aims at": "diamond solid",
    });
    await textOf(page, ".statement").toContain("Dock Union strike in Rotterdam does not cause shortage");
    const position = await page.evaluate<{ x: number; y: number }>(
      `document.querySelector(".canvas")._cyreg.cy.nodes("[label = 'evacuation']").renderedPosition()`,
    );
    await page.locator(".canvas").click({ position });
    await textOf(page, ".panel .statement").toContain("prevents this");
  });

  it("sets a claim beside its denial, and shows neither as of an earlier date", async () => {
    const page = await open("/conflicts");
    await textOf(page, ".conflict > div:not(.against)").toContain("minister");
    await textOf(page, ".conflict .against").toContain("The Dock Union denied");
    await page.getByLabel("As of").fill("2024-03-05");
    await page.getByRole("button", { name: "Go" }).click();
    await textOf(page, ".empty").toContain("No denial opposes");
    await page.getByRole("link", { name: "Timeline" }).click();
    await textOf(page, ".lede").toContain("from 3 articles");
    await textOf(page, ".past").toContain("5 Mar 2024");
  });

  it("leads from an entity to its articles and their story", async () => {
    const page = await open("/");
    await page.locator("aside").getByRole("link", { name: "Harbour Authority", exact: true }).click();
    await textOf(page, ".events .tag").not.toBe("");
    await page.getByRole("link", { name: "Dockers reject blame" }).click();
    await page.locator("aside a[href^='/story/']").click();
    await textOf(page, ".heading").toMatch(/^Story.*independent sources/);
  });

  it("answers a question, and annotates a pasted text", async () => {
    const page = await open("/ask");
    await page.getByLabel("Question").fill("Did the flood come before the shortage?");
    await page.keyboard.press("Enter");
    await textOf(page, ".answer .eyebrow").toBe("Yes");
    await page.getByRole("link", { name: "Analyse" }).click();
    await page.getByLabel("Text").fill("Heavy rain flooded Dover on Monday.");
    await page.keyboard.press("Control+Enter");
    await textOf(page, ".prose .time[title='2024-03-04']").toBe("Monday");
  });

  it("runs Cypher, explains a refusal and downloads CSV", async () => {
    const page = await open(`/cypher?${new URLSearchParams({ cypher: "CREATE (:Event {id: 'x'})" })}`);
    await textOf(page, "[role=alert]").toContain("may only read");
    await page.getByLabel("Query").fill("MATCH (a:Article {id: 'wire'}) RETURN a.title AS title");
    await page.getByRole("button", { name: "Run" }).click();
    await textOf(page, "td").toBe("Port shut after flood");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe("title\nPort shut after flood\n");
    await page.getByRole("link", { name: "Causes and effects" }).click();
    await textOf(page, "th").toContain("cause\neffect");
  });

  it("shows an article's markup as text, and links to no address but a web one", async () => {
    const page = await open("/?topic=burned");
    const injected = page.locator("#injected, img[onerror], a[href^=javascript]");
    await textOf(page, ".vis-item").toContain(MARKUP);
    expect(await injected.count()).toBe(0);
    await page.goto(`/id/article/${encodeURIComponent(AWKWARD.id)}`);
    await textOf(page, ".prose").toBe(AWKWARD.text);
    await textOf(page, "h1").toBe(AWKWARD.title);
    expect(await injected.count()).toBe(0);
  });

  it("opens with its token, says how to fill an empty graph, and says when the server has gone", async () => {
    const token = "0123456789abcdef";
    const empty = await servedForTest([], { token });
    const page = await open("/", empty, { httpCredentials: { username: "", password: token } });
    await textOf(page, ".empty").toContain("eventloom ingest");
    await empty.loom.feeds.add("https://feeds.example/rss");
    await page.getByRole("link", { name: "Feeds" }).click();
    await textOf(page, "td").toContain("not polled yet");
    await page.context().setOffline(true);
    await page.getByRole("link", { name: "Conflicts" }).click();
    await textOf(page, "[role=alert]").toContain("The server does not answer");
  });
});
