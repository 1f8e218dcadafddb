import { best, compareText, countSources, inOrder } from "./collections.js";
import type { Inbox } from "./engine/inbox.js";
import type { Output } from "./engine/step.js";
import { contentId } from "./ids.js";
import { toDate } from "./periods.js";
import { articleAt, type Reading } from "./reading.js";
import { standingsOf } from "./time/links.js";
import { outlineOf } from "./time/story-timeline.js";
import { viewOf } from "./view.js";

/**
 * A story is named after the earliest article within two shared events of this one, which ties a running story
 * together but keeps it from spreading over the whole graph. An article with no events is in none.
 */
export function storyOf(reading: Reading, inbox: Inbox): string | null {
  if (reading.reports.length === 0) return null;
  const [lead = reading.order] = inbox
    .all("dated")
    .map((dated) => dated.lead)
    .sort(compareText);
  return contentId("Story", articleAt(lead));
}

export function joinStory(reading: Reading, inbox: Inbox, out: Output): void {
  const story = storyOf(reading, inbox);
  if (story === null) return;
  const view = viewOf(reading, inbox);
  const { article, order, origin, published } = view;
  const standings = standingsOf(view, inbox);
  const label = article.title ?? best([...standings.values()], ({ account }) => account.salience)?.account.label ?? "";
  out.send("chapter", story, { order, origin, published, label, language: article.language });
  out.edge({ label: "Article", id: article.id }, "IN_STORY", { label: "Story", id: story });
  for (const { event, shared } of standings.values()) if (shared?.first === order) out.send("story", event, story);
  const outline = outlineOf(view, standings);
  if (outline) out.send("outline", story, outline);
}

export function publishStory(inbox: Inbox, out: Output, id: string): void {
  const chapters = inOrder(inbox.all("chapter"));
  out.node(
    { label: "Story", id },
    {
      label: chapters[0]?.label ?? null,
      language: chapters[0]?.language ?? null,
      articles: chapters.length,
      sources: countSources(chapters),
      firstReported: toDate(chapters[0]?.published),
      lastReported: toDate(chapters.findLast(({ published }) => published !== null)?.published),
    },
  );
}
