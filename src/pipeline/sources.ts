import type { Article, GivenEvent } from "../core/article.js";
import { InputError } from "../core/errors.js";
import type { ReadOptions } from "../feeds/index.js";

/** An article as a caller gives it: only `text` is required. */
export interface ArticleInput {
  readonly text: string;
  readonly id?: string;
  readonly url?: string;
  readonly source?: string;
  readonly title?: string;
  readonly published?: string;
  readonly updated?: string;
  readonly language?: string;
  readonly events?: readonly GivenEvent[];
}

/** A file, a folder, the URL of a feed or a page, `-` for standard input, or an article itself. */
export type Source = string | ArticleInput;
export type Sources = Source | Iterable<Source> | AsyncIterable<Source>;

/** An article, or the reason why one could not be had. */
export type Input = Article | InputError;

function isMany(sources: Sources): sources is Iterable<Source> | AsyncIterable<Source> {
  return (
    typeof sources === "object" && sources !== null && (Symbol.iterator in sources || Symbol.asyncIterator in sources)
  );
}

export async function* readInputs(sources: Sources, options: ReadOptions): AsyncGenerator<Input> {
  const { readSources, toArticle } = await import("../feeds/index.js");
  let position = 0;
  for await (const source of isMany(sources) ? sources : [sources]) {
    position++;
    if (typeof source === "string") yield* readSources([source], options);
    else yield await orInputError(() => toArticle(source, `source ${position}`, options));
  }
}

/** Turns the failure of one input into a value, so that the rest of its batch goes on. */
export async function orInputError<T>(work: () => T | Promise<T>): Promise<T | InputError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
