import { expect, it, vi } from "vitest";
import { remembering } from "../../../src/core/remembering.js";

it("remembers that there was no result", () => {
  const find = vi.fn((_: string) => undefined);
  expect(["a", "a"].map(remembering(find))).toEqual([undefined, undefined]);
  expect(find).toHaveBeenCalledOnce();
});

it("computes a result once, until so many are remembered that it starts afresh", () => {
  const spell = vi.fn((number: number) => String(number));
  const remembered = remembering(spell);
  expect([7, 8, 7].map(remembered)).toEqual(["7", "8", "7"]);
  expect(spell).toHaveBeenCalledTimes(2);

  for (let number = 10; number < 60_000; number++) remembered(number);
  spell.mockClear();
  expect(remembered(7)).toBe("7");
  expect(spell).toHaveBeenCalledOnce();
});
