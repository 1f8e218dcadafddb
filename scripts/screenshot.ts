// Ingests the example articles, and saves a picture of the explorer as docs/explorer.png.
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../src/core/package-root.js";
import { Eventloom } from "../src/library/eventloom.js";
import { launchBrowser } from "./services/browser.js";

const PICTURE = join(PACKAGE_ROOT, "docs", "explorer.png");
const MOST_BYTES = 250_000;

const db = await mkdtemp(join(tmpdir(), "eventloom-"));
const loom = await Eventloom.open({ db });
const [server, browser] = await Promise.all([loom.serve({ port: 0 }), launchBrowser()]);
try {
  await loom.ingest(join(PACKAGE_ROOT, "examples", "news"));
  const { events } = await loom.timeline({ words: "port closed" });
  const event = events.find(({ report }) => report.text === "closed") ?? events[0];
  if (!event?.story) throw new Error("The model did not find the closing of the port in the examples.");
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, locale: "en-GB" });
  const query = new URLSearchParams({ from: "2024-03-03", to: "2024-03-14", selected: event.id });
  await page.goto(`${server.url}/story/${event.story}?${query}`, { waitUntil: "networkidle" });
  await page.locator(".vis-selected").waitFor();
  await page.locator(".panel .quote").last().waitFor({ state: "attached" });
  await page.screenshot({ path: PICTURE, animations: "disabled" });
} finally {
  await Promise.all([browser.close(), server.close()]);
  await loom.close();
  await rm(db, { recursive: true });
}
const { size } = await stat(PICTURE);
if (size > MOST_BYTES) throw new Error(`${PICTURE} has ${size} bytes, which is over ${MOST_BYTES}.`);
console.log(`${PICTURE}: ${size} bytes`);
