import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP } from "node:net";
import { hostname } from "node:os";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { UsageError } from "../core/errors.js";

export interface AccessOptions {
  /** The address to listen on. By default `127.0.0.1`; any that is not loopback needs a `token`. */
  readonly host?: string;
  /** A secret that every request must carry, as a bearer token or as the password of basic authentication. */
  readonly token?: string;
  /** Further names by which the server is reached, as behind a proxy. They need a `token`. */
  readonly allowHosts?: readonly string[];
}

export const DEFAULT_HOST = "127.0.0.1";
const TOKEN = /^[!-~]{16,}$/;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** A host as `listen` takes it: in lower case, and an IPv6 address without its brackets. */
export function bareHost(host: string): string {
  return host.toLowerCase().replace(/^\[(.*)\]$/, "$1");
}

function isLoopback(host: string): boolean {
  const family = isIP(host);
  return family === 0 ? host === "localhost" : LOOPBACK.check(host, family === 4 ? "ipv4" : "ipv6");
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function carries(authorization: string, token: string): boolean {
  const [, scheme = "", value = ""] = /^(bearer|basic) +(\S+)$/i.exec(authorization) ?? [];
  const given = /basic/i.test(scheme)
    ? Buffer.from(value, "base64")
        .toString()
        .replace(/^[^:]*:/, "")
    : value;
  return timingSafeEqual(digest(given), digest(token));
}

/** Lets in only the requests that `options` allow. Throws a `UsageError` if they would leave the graph open to others. */
export function guard({ host = DEFAULT_HOST, token, allowHosts = [] }: AccessOptions): MiddlewareHandler {
  const proxies = allowHosts.map(bareHost);
  const outside = [bareHost(host), ...proxies].find((name) => !isLoopback(name));
  if (outside !== undefined && token === undefined) {
    throw new UsageError(
      `"${outside}" is not a loopback address, so it needs a token: set EVENTLOOM_TOKEN or --token.`,
    );
  }
  if (token !== undefined && !TOKEN.test(token)) {
    throw new UsageError(
      "A token is 16 or more ASCII characters with no space, such as `openssl rand -hex 16` prints.",
    );
  }
  const listensOutside = !isLoopback(bareHost(host));
  const names = new Set([bareHost(host), ...proxies, ...(listensOutside ? [hostname().toLowerCase()] : [])]);
  // Another site can point a name of its own at this server, but it cannot make an address its own.
  const isOurs = (name: string): boolean => isLoopback(name) || names.has(name) || (listensOutside && isIP(name) > 0);

  return async ({ req, header }, next) => {
    const url = new URL(req.url);
    if (!isOurs(bareHost(url.hostname))) {
      throw new HTTPException(403, { message: `This server is not "${url.hostname}": see --allow-host.` });
    }
    const origin = req.header("origin");
    const from = origin === undefined ? url : URL.parse(origin);
    // A browser sends no Origin for an image or a script, but it does say where the request comes from.
    const embedded =
      /^(cross|same)-site$/.test(req.header("sec-fetch-site") ?? "") && req.header("sec-fetch-dest") !== "document";
    if (embedded || (from?.host !== url.host && !proxies.includes(bareHost(from?.hostname ?? "")))) {
      throw new HTTPException(403, { message: "Pages of other sites may not call this server." });
    }
    if (token !== undefined && !carries(req.header("authorization") ?? "", token)) {
      header("WWW-Authenticate", 'Basic realm="eventloom"');
      throw new HTTPException(401, { message: "Give the token, as a bearer token or as the password of any user." });
    }
    await next();
  };
}
