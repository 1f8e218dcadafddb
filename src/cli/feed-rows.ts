import type { Feed } from "../pipeline/feed-registry.js";
import { feedStatus } from "../pipeline/feed-status.js";
import type { RowFormat } from "./options.js";
import { printRows } from "./rows.js";

const COLUMNS = ["id", "url", "title", "nextDue", "lastSuccess", "failures", "lastErrorAt", "lastError"];
const TABLE_COLUMNS = ["url", "lastSuccess", "failures", "lastErrorAt", "lastError"];

export function printFeeds(feeds: readonly Feed[], format: RowFormat): Promise<void> {
  return printRows(format === "table" ? TABLE_COLUMNS : COLUMNS, feeds.map(feedStatus), format);
}
