import { z } from "zod";
import { LIMITS, overLimit } from "./limits.js";

function expected(kind: string): { error: (issue: { readonly input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined || input === null ? "is missing." : `must be ${kind}.`) };
}

function text(limit: number): z.ZodString {
  return z.string(expected("a string")).max(limit, overLimit("", limit, "characters").trim());
}

const FIELD_CHARACTERS = 10_000;
const id = z.union([text(FIELD_CHARACTERS), z.int("is too large a number to be exact; put it in quotes.")], {
  ...expected("a string or a whole number"),
});
const index = z.int(expected("a whole number")).min(0, "must not be negative.");
const date = z.union([z.string(), z.number()], expected("a date, such as 2024-03-05"));

export const articleSchema = z
  .object(
    {
      id: id.nullish().describe("Derived from the canonical URL, or else from the text, when absent."),
      url: text(FIELD_CHARACTERS).nullish(),
      source: text(FIELD_CHARACTERS).nullish().describe("The outlet's name."),
      title: text(FIELD_CHARACTERS).nullish(),
      published: date.nullish().describe("ISO 8601: a date, or a date and time in the publisher's UTC offset."),
      updated: date.nullish().describe("When the publisher last changed it, spelt like `published`."),
      language: text(100).nullish().describe("A language tag such as `en`. Detected when absent."),
      partial: z.boolean(expected("true or false")).nullish().describe("The text is only a summary."),
      text: text(LIMITS.textCharacters).regex(/\S/, "is empty."),
      events: z
        .array(z.object({ id, start: index, end: index }, expected("an object")), expected("an array"))
        .nullish()
        .describe("The article's events, as JavaScript string indices into `text`. No others are looked for."),
    },
    expected('an object with a "text" field'),
  )
  .meta({ title: "Article", description: "One article, as eventloom reads it from JSON or JSON Lines." });

export type ArticleFields = z.infer<typeof articleSchema>;

/** What `schema/article.schema.json` holds. */
export function articleJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(articleSchema, { io: "input" });
}
