import { generateArticles } from "../../bench/articles.js";
import { LIMITS } from "../../src/feeds/index.js";

const EDIT_EVERY = 20;

export interface FaultInput {
  readonly lines: readonly string[];
  /** What the report must say of the two bad articles. */
  readonly complaints: readonly RegExp[];
}

/** Generated articles as JSON lines. Some are edited in the very next line, and two more are bad. */
export async function faultInput(count: number, seed: number): Promise<FaultInput> {
  const lines: string[] = [];
  const complaints: RegExp[] = [];
  let number = 0;
  for await (const article of generateArticles({ count, seed })) {
    lines.push(JSON.stringify(article));
    if (++number % EDIT_EVERY === 0) {
      lines.push(JSON.stringify({ ...article, text: `${article.text} Police later corrected the figure.` }));
    }
    if (number === Math.ceil(count / 3)) {
      complaints.push(new RegExp(`line ${lines.push('{"id": "malformed", "text": "It breaks off')}: .*JSON`));
    }
    if (number === Math.ceil(count / 2)) {
      const text = "word ".repeat(LIMITS.textCharacters / 4);
      complaints.push(new RegExp(`line ${lines.push(JSON.stringify({ id: "oversized", text }))}\\b.*over the limit`));
    }
  }
  return { lines: lines.map((line) => `${line}\n`), complaints };
}
