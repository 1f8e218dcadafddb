import { textAt } from "./corpus-files.js";

export function readJsonLines<T>(path: string): T[] {
  const lines = textAt(path).split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line) as T);
}
