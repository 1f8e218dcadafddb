import type { Span } from "../../core/article.js";
import type { AnnotatedDocument, CorpusReader, Split } from "./annotated.js";
import { namesIn, rowsAt } from "./corpus-files.js";
import { closePairs } from "./pairs.js";
import { joinTokens } from "./token-text.js";

export type MeciLanguage = "en" | "es" | "da" | "tr" | "ur";

export function readMeci(language: MeciLanguage): CorpusReader {
  const folder = `meci/causal-${language}`;
  return (corpora) =>
    (["train", "dev", "test"] as const).flatMap((split) =>
      namesIn(corpora, folder, split).map((name) => toDocument(rowsAt(corpora, folder, split, name), name, split)),
    );
}

function toDocument(rows: string[][], id: string, split: Split): AnnotatedDocument {
  const sentences = rows[0]?.slice(1) ?? [];
  const { text, spans } = joinTokens(sentences.map((sentence) => sentence.split(" ")));
  const [spaced, tokens] = [sentences.join(" "), spans.flat()];
  const events = new Map<string | undefined, Span>();
  for (const [kind, name, , , offset] of rows) {
    const span = kind === "Event" && tokens[spaced.slice(0, Number(offset)).split(" ").length - 1];
    if (span) events.set(name, span);
  }
  const links = rows.flatMap(([kind, cause, effect, relation]) => {
    const [from, to] = [events.get(cause), events.get(effect)];
    const label = "causes" as const;
    return kind === "Relation" && relation === "CauseEffect" && from && to ? [{ from, to, label }] : [];
  });
  const all = [...events.values()];
  const unlinked = closePairs(text, all, all, Number.POSITIVE_INFINITY).map((pair) => ({
    ...pair,
    label: "none" as const,
  }));
  return {
    id,
    split,
    text,
    words: { eventive: all.map((span) => ({ ...span, label: "event" })) },
    otherWords: { eventive: ["none", "event"] },
    pairs: { implied: [...unlinked, ...links] },
  };
}
