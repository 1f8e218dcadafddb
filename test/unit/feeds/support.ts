import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Article } from "../../../src/core/article.js";
import { InputError } from "../../../src/core/errors.js";
import { type ReadOptions, readSources } from "../../../src/feeds/index.js";

export function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), "eventloom-inputs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function read(sources: string[], options: ReadOptions = {}) {
  const articles: Article[] = [];
  const errors: string[] = [];
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  for await (const reading of readSources(sources, { hostDelayMs: 0, onWarning, ...options })) {
    if (reading instanceof InputError) errors.push(reading.message);
    else articles.push(reading);
  }
  return { articles, errors, warnings, texts: articles.map(({ text }) => text), ids: articles.map(({ id }) => id) };
}

export function readFile(name: string, content: string | Buffer, options: ReadOptions = {}) {
  return read([join(folderOf({ [name]: content }), name)], options);
}

export type Route = string | ((response: ServerResponse, request: IncomingMessage) => void);

// What a host allows is remembered by its port, so no test may get a port that another has had.
const usedPorts = new Set<number>();

/** A loopback server. Its routes may be changed between requests. */
export async function serve(routes: Record<string, Route> = {}) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    const route = routes[request.url ?? ""] ?? answer(404);
    if (typeof route === "string") response.end(route);
    else route(response, request);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  if (usedPorts.has(port)) return serve(routes);
  usedPorts.add(port);
  const origin = `http://127.0.0.1:${port}`;
  return { origin, port, feed: `${origin}/feed.xml`, routes, requests };
}

export function answer(status: number, headers: Record<string, string> = {}, body: string | Buffer = ""): Route {
  return (response) => response.writeHead(status, headers).end(body);
}

/** An RSS feed with one item for each record of tags. */
export function rss(...items: Record<string, string>[]) {
  const tags = (item: Record<string, string>) =>
    Object.entries(item).map(([tag, value]) => `<${tag}><![CDATA[${value}]]></${tag}>`);
  return `<?xml version="1.0"?><rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
    <title>Dover Post</title>${items.map((item) => `<item>${tags(item).join("")}</item>`).join("")}</channel></rss>`;
}

export const STORY = [
  "Heavy rain flooded the centre of Dover on Monday, and firefighters evacuated two hundred residents from their homes.",
  "The harbour closed at noon, because the flood had damaged two cranes, and ferries were diverted to other ports.",
  "Engineers began inspecting the quays on Tuesday, while the council opened three shelters in local schools.",
];

export function paragraphs(texts: readonly string[] = STORY) {
  return texts.map((text) => `<p>${text}</p>`).join("\n");
}

export function page(body = `<article><h1>Dover floods</h1>${paragraphs()}</article>`, head = "") {
  return `<!doctype html><html lang="en"><head><title>Dover floods | Dover Post</title>${head}</head><body>${body}</body></html>`;
}
