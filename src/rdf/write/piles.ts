import { appendFile, readFile } from "node:fs/promises";
import { crc32, gunzipSync, gzipSync } from "node:zlib";

/** With this many, one pile of the largest graph that we aim at holds a few hundred thousand triples. */
export const PILE_COUNT = 1024;
const HELD_CHARACTERS = 16 * 2 ** 20;

/** A set of lines too large for memory, dealt by key into piles that can each be read whole. */
export class Piles {
  readonly #path: string;
  readonly #held: string[][] = Array.from({ length: PILE_COUNT }, () => []);
  readonly #onDisk = new Set<number>();
  #heldCharacters = 0;

  /** Its files are named `path` and a number. */
  constructor(path: string) {
    this.#path = path;
  }

  add(key: string, line: string): void {
    this.#held[crc32(key) % PILE_COUNT]?.push(line);
    this.#heldCharacters += line.length;
  }

  get isFull(): boolean {
    return this.#heldCharacters > HELD_CHARACTERS;
  }

  async spill(): Promise<void> {
    for (const [pile, lines] of this.#held.entries()) {
      if (lines.length === 0) continue;
      await appendFile(this.#path + pile, gzipSync(`${lines.splice(0).join("\n")}\n`, { level: 1 }));
      this.#onDisk.add(pile);
    }
    this.#heldCharacters = 0;
  }

  async read(pile: number): Promise<Set<string>> {
    const text = this.#onDisk.has(pile) ? gunzipSync(await readFile(this.#path + pile)).toString() : "";
    return new Set([...text.split("\n").slice(0, -1), ...(this.#held[pile] ?? [])]);
  }
}
