import type { Opml } from "feedsmith";
import { InputError } from "../core/errors.js";
import { decode } from "./document.js";

export interface OpmlFeed {
  readonly url: string;
  readonly title?: string;
}

function feedsIn(outlines: readonly Opml.Outline<string>[] = []): OpmlFeed[] {
  return outlines.flatMap(({ xmlUrl, title, text, outlines: inner }) => {
    const name = title ?? text;
    // Feed readers export `feed://host/…` and `feed:https://host/…`.
    const url = xmlUrl?.replace(/^feed:\/\//i, "http://").replace(/^feed:/i, "");
    return [...(url ? [{ url, ...(name && { title: name }) }] : []), ...feedsIn(inner)];
  });
}

/** The feeds of an OPML subscription list, from all its folders, each once. */
export async function parseOpml(source: Uint8Array | string, where: string): Promise<OpmlFeed[]> {
  const text = typeof source === "string" ? source : await decode(source, { where }, {});
  const feedsmith = await import("feedsmith");
  let feeds: OpmlFeed[];
  try {
    feeds = feedsIn(feedsmith.parseOpml(text).body?.outlines);
  } catch (cause) {
    throw new InputError(where, "it is not an OPML list of feeds.", { cause });
  }
  if (feeds.length === 0) throw new InputError(where, "it lists no feeds: no outline has an xmlUrl.");
  return [...new Map(feeds.map((feed) => [feed.url, feed])).values()];
}
