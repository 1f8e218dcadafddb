import { groupBy } from "./group-by.js";

// A number for each of some pairs of words, as compact text: on each line a first word, then `second:number` for each of its pairs.

export type PairTable = ReadonlyMap<string, ReadonlyMap<string, number>>;

export function writePairTable(pairs: readonly (readonly [first: string, second: string, value: number])[]): string {
  return [...groupBy(pairs, ([first]) => first)]
    .map(([first, own]) => `${first} ${own.map(([, second, value]) => `${second}:${value}`).join(" ")}`)
    .join("\n");
}

export function readPairTable(text: string): PairTable {
  return new Map(
    text.split("\n").map((line) => {
      const [first = "", ...cells] = line.split(" ");
      const row = cells.map((cell) => cell.split(":")).map(([second = "", value]) => [second, Number(value)] as const);
      return [first, new Map(row)];
    }),
  );
}
