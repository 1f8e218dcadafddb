import robotsModule from "robots-parser";
import type { FetchOptions } from "../options.js";
import { isOnTypedOrigin } from "./address.js";
import { type Download, download, USER_AGENT } from "./download.js";
import { FetchError } from "./fetch-error.js";
import { isPaused, pauseHost } from "./hosts.js";

// The package is CommonJS, but its types declare an ES default export.
const parseRobots = robotsModule as unknown as typeof robotsModule.default;
type Robots = ReturnType<typeof parseRobots>;

const ROBOTS_LIFETIME_MS = 3_600_000;
/** RFC 9309 asks that at least this much be read. */
const ROBOTS_BYTES = 512 * 1024;
const MOST_ORIGINS = 500;
const LONGEST_CRAWL_DELAY_MS = 30_000;
const PAUSE_MS = 60_000;

const robotsCache = new Map<string, { readonly robots: Robots; readonly expires: number }>();

/** As RFC 9309 says, a missing robots.txt allows everything, and an unreachable one nothing. */
async function robotsOf(url: URL, typedUrl: string | undefined, options: FetchOptions): Promise<Robots> {
  const key = `${url.origin} ${options.allowPrivateLinks === true || isOnTypedOrigin(url, typedUrl)}`;
  const cached = robotsCache.get(key);
  if (cached !== undefined && cached.expires > Date.now()) return cached.robots;
  const address = `${url.origin}/robots.txt`;
  let rules = "";
  try {
    rules = (await download(address, { typedUrl }, options)).body.toString("utf8", 0, ROBOTS_BYTES);
  } catch (error) {
    if (!(error instanceof FetchError) || error.failure.transient || error.failure.status === undefined) throw error;
  }
  if (robotsCache.size >= MOST_ORIGINS) robotsCache.clear();
  const robots = parseRobots(address, rules);
  robotsCache.set(key, { robots, expires: Date.now() + ROBOTS_LIFETIME_MS });
  return robots;
}

/** Fetches a page that a feed links to, as a polite robot. */
export async function downloadLinkedPage(
  link: string,
  typedUrl: string | undefined,
  options: FetchOptions,
): Promise<Download> {
  let lastAsked: string | undefined;
  const permit = async (url: URL): Promise<number> => {
    lastAsked = undefined;
    if (isPaused(url.host)) throw new FetchError(link, "its server is busy or not answering.", { transient: true });
    lastAsked = url.host;
    const robots = await robotsOf(url, typedUrl, options);
    if (robots.isDisallowed(url.href, USER_AGENT)) throw new FetchError(link, "robots.txt forbids fetching it.");
    return Math.min((robots.getCrawlDelay(USER_AGENT) ?? 0) * 1000, LONGEST_CRAWL_DELAY_MS);
  };
  try {
    return await download(link, { typedUrl, permit }, options);
  } catch (error) {
    if (error instanceof FetchError && lastAsked !== undefined) {
      // The feed's other items are spared a server that is overloaded or silent.
      const { transient, status, retryAfterMs } = error.failure;
      const isStruggling = transient && (status === undefined || status === 429);
      if (isStruggling || retryAfterMs !== undefined) pauseHost(lastAsked, retryAfterMs ?? PAUSE_MS);
    }
    throw error;
  }
}
