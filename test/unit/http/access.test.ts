import { once } from "node:events";
import { get } from "node:http";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { type AccessOptions, guard } from "../../../src/http/access.js";
import { servedForTest } from "../../support/served.js";

const token = "0123456789abcdef";
const bearer = { authorization: `Bearer ${token}` };

/** The request is handed to the guard in memory: no socket is opened, whatever its URL. */
async function statusOf(options: AccessOptions, url: string, headers: Record<string, string> = {}) {
  const app = new Hono().use(guard(options)).get("*", (context) => context.text("in"));
  return (await app.request(url, { headers })).status;
}

describe("who may call the server", () => {
  it.each(["0.0.0.0", "::", "192.0.2.1", "news.example", "127.0.0.1.example", "0", ""])(
    "needs a token to listen on %j",
    (host) => {
      expect(() => guard({ host })).toThrow(/needs a token/);
    },
  );

  it.each(["127.0.0.1", "127.0.0.2", "::1", "[::1]", "LOCALHOST"])("needs none on %s", async (host) => {
    expect(await statusOf({ host }, "http://localhost:7373/")).toBe(200);
  });

  it("needs a token behind a proxy, and a long one", () => {
    expect(() => guard({ allowHosts: ["news.example"] })).toThrow(/needs a token/);
    expect(() => guard({ token: "short" })).toThrow(/16 or more/);
  });

  it("takes the token as a bearer token or as any user's password, and nothing else", async () => {
    const basic = (password: string) => `Basic ${btoa(`anyone:${password}`)}`;
    const statuses = [bearer.authorization, basic(token), basic("wrong"), `Bearer ${token}0`, token, ""].map(
      (authorization) => statusOf({ host: "0.0.0.0", token }, "http://192.0.2.1/", { authorization }),
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 401, 401, 401, 401]);
  });

  it("answers only to its own names", async () => {
    const proxied = { token, allowHosts: ["news.example"] };
    expect(await statusOf({}, "http://other.example/")).toBe(403);
    expect(await statusOf({ host: "0.0.0.0", token }, "http://other.example/", bearer)).toBe(403);
    expect(await statusOf(proxied, "http://news.example/", { ...bearer, origin: "https://news.example" })).toBe(200);
    expect(await statusOf(proxied, "http://localhost/", { ...bearer, origin: "https://news.example:8443" })).toBe(200);
  });

  it.each([
    [{ origin: "http://localhost:7373" }, 200],
    [{ origin: "http://localhost:8080" }, 403],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" }, 403],
    [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }, 200],
  ])("lets another site link to it, and no more: %j", async (headers, status) => {
    expect(await statusOf({}, "http://localhost:7373/", headers)).toBe(status);
  });
});

describe("a running server", () => {
  it("listens on loopback, and checks the Host header", async () => {
    const { url } = await servedForTest([]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const [response] = await once(get(`${url}/api/feeds`, { headers: { host: "other.example" } }), "response");
    expect(response.resume().statusCode).toBe(403);
  });

  it("guards every path with its token, and forbids scripts from elsewhere", async () => {
    const { url } = await servedForTest([], { token });
    for (const path of ["/", "/api/feeds", "/api/openapi.json", "/id/dataset", "/icon.svg"]) {
      const { status, headers } = await fetch(url + path);
      expect([status, headers.get("www-authenticate")]).toEqual([401, 'Basic realm="eventloom"']);
    }
    const { status, headers } = await fetch(`${url}/api/feeds`, { headers: bearer });
    expect(status).toBe(200);
    expect(headers.get("content-security-policy")).toContain(
      "default-src 'none'; script-src 'self'; style-src 'self';",
    );
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  });
});
