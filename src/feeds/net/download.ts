import { once } from "node:events";
import { type IncomingHttpHeaders, STATUS_CODES } from "node:http";
import got, { type Response, TimeoutError } from "got";
import { globalHttpAgent, globalHttpsAgent } from "request-filtering-agent";
import { canonicalUrl } from "../../core/article-id.js";
import { messageOf } from "../../core/errors.js";
import { LIMITS, overLimit } from "../limits.js";
import type { FetchOptions } from "../options.js";
import { isOnTypedOrigin } from "./address.js";
import { FetchError } from "./fetch-error.js";
import { takeTurn } from "./hosts.js";

export const USER_AGENT = "eventloom";
const TIMEOUT_MS = 30_000;
const HOST_DELAY_MS = 500;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;
const PUBLIC_ONLY = { http: globalHttpAgent, https: globalHttpsAgent };

export interface Request {
  /** The URL that the user typed. Its origin is trusted even if it is private. */
  readonly typedUrl: string | undefined;
  readonly headers?: Readonly<Record<string, string | undefined>>;
  /** Asked before each request, redirects included. It throws to refuse, or gives the delay that the host wants. */
  readonly permit?: (url: URL) => Promise<number>;
}

export interface Download {
  /** Where the redirects ended. */
  readonly url: string;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly charset: string | undefined;
  readonly body: Buffer;
}

function networkFailure(error: unknown, address: string, timeoutMs: number): FetchError {
  if (error instanceof FetchError) return error;
  if (/^DNS lookup .* is not allowed/.test(messageOf(error))) {
    return new FetchError(address, "it leads to a private address, which only --allow-private-links permits.");
  }
  const reason =
    error instanceof TimeoutError
      ? `the server did not finish answering within ${timeoutMs / 1000} seconds.`
      : `the request failed (${messageOf(error).trim() || (error as NodeJS.ErrnoException).code}).`;
  return new FetchError(address, reason, { transient: true });
}

async function requestOnce(url: URL, address: string, request: Request, options: FetchOptions): Promise<Download> {
  const trusted = options.allowPrivateLinks || isOnTypedOrigin(url, request.typedUrl);
  const timeoutMs = options.timeoutMs ?? TIMEOUT_MS;
  const stream = got.stream(url, {
    agent: trusted ? {} : PUBLIC_ONLY,
    headers: { "user-agent": USER_AGENT, accept: "*/*", ...request.headers },
    followRedirect: false,
    throwHttpErrors: false,
    timeout: { request: timeoutMs },
    signal: options.signal,
  });
  try {
    const [{ statusCode: status, headers }] = (await once(stream, "response")) as [Response];
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of status < 300 ? stream : []) {
      size += chunk.length;
      if (size > LIMITS.downloadBytes) throw new FetchError(address, overLimit("it", LIMITS.downloadBytes, "bytes"));
      chunks.push(chunk);
    }
    const charset = /charset="?([\w-]+)/i.exec(headers["content-type"] ?? "")?.[1];
    return { url: canonicalUrl(url.href) ?? "", status, headers, charset, body: Buffer.concat(chunks) };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw networkFailure(error, address, timeoutMs);
  } finally {
    stream.destroy();
  }
}

function refusal({ status, headers }: Download, address: string, now: Date): FetchError {
  const retryAfter = headers["retry-after"] ?? "";
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now.getTime();
  return new FetchError(address, `the server answered ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}.`, {
    status,
    transient: status === 408 || status === 429 || status >= 500,
    retryAfterMs: wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER_MS) : undefined,
  });
}

/** Fetches a URL within the limits on size, time and redirects. Any answer but 2xx or 304 is a `FetchError`. */
export async function download(address: string, request: Request, options: FetchOptions): Promise<Download> {
  let url = URL.parse(address);
  // Redirects are followed here, so that each of them meets the same checks as the first request.
  for (let redirects = 0; redirects <= LIMITS.redirects; redirects++) {
    if (url === null || !/^https?:$/.test(url.protocol)) {
      throw new FetchError(address, `it ${redirects > 0 ? "redirects to what " : ""}is not a valid HTTP or HTTPS URL.`);
    }
    const wantedDelay = (await request.permit?.(url)) ?? 0;
    await takeTurn(url.host, Math.max(options.hostDelayMs ?? HOST_DELAY_MS, wantedDelay), options.signal);
    const answer = await requestOnce(url, address, request, options);
    if (answer.status < 300 || answer.status === 304) return answer;
    const { location } = answer.headers;
    if (answer.status >= 400 || location === undefined) throw refusal(answer, address, options.now ?? new Date());
    url = URL.parse(location, url.href);
  }
  throw new FetchError(address, `it redirects more than ${LIMITS.redirects} times.`);
}
