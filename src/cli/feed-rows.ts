import { redact } from "../core/redact.js";
import type { Feed } from "../pipeline/feed-registry.js";
import type { Row } from "../store/store.js";
import type { RowFormat } from "./options.js";
import { printRows } from "./rows.js";

const COLUMNS = ["id", "url", "title", "nextDue", "lastSuccess", "failures", "lastErrorAt", "lastError"];
const TABLE_COLUMNS = ["url", "lastSuccess", "failures", "lastErrorAt", "lastError"];

function dateOf(iso: string | undefined): Date | null {
  return iso === undefined ? null : new Date(iso);
}

export function feedRow({ id, url, state }: Feed): Row {
  return {
    id,
    url: redact(url),
    title: state?.title ?? null,
    nextDue: dateOf(state?.nextDue),
    lastSuccess: dateOf(state?.lastSuccess),
    failures: state?.failures ?? 0,
    lastErrorAt: dateOf(state?.lastError?.at),
    lastError: state?.lastError ? redact(state.lastError.message) : null,
  };
}

export function printFeeds(feeds: readonly Feed[], format: RowFormat): Promise<void> {
  return printRows(format === "table" ? TABLE_COLUMNS : COLUMNS, feeds.map(feedRow), format);
}
