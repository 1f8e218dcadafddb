import type { ArticleRef, EntitySummary, SearchResult } from "../../query/types.js";
import { sourceText } from "../../query/wording.js";
import { plural } from "../output.js";
import { dated, hang, paragraphs, quoted, titled } from "./layout.js";

export function searchText({ events, entities, articles }: SearchResult): string {
  const text = paragraphs(
    titled(
      "Events",
      events.flatMap((event) => [...hang(`  ${event.id}  `, dated(event)), ...quoted(4, event.report)]),
    ),
    titled("Entities", entities.flatMap(entityLines)),
    titled("Headlines", articles.flatMap(articleLines)),
  );
  return text || "Nothing in the graph has all those words.";
}

function entityLines({ id, name, type, aliases, articles }: EntitySummary): string[] {
  const others = aliases.filter((alias) => alias !== name);
  const also = others.length > 0 ? `; also ${others.join(", ")}` : "";
  return hang(`  ${id}  `, `${name} (${type}, ${plural(articles, "article")}${also})`);
}

function articleLines(article: ArticleRef): string[] {
  return hang("  ", `${article.title} — ${sourceText(article)} [${article.id}]`);
}
