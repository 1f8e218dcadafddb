import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { parseDuration, parseInstant } from "../../../src/cli/options.js";
import { printable } from "../../../src/cli/output.js";
import { toTable } from "../../../src/cli/table.js";

describe("text for a terminal", () => {
  it("spells out escape sequences, C1 controls and marks that reorder a line", () => {
    expect(printable("a\x1b[2J\u009b\r\u202eb\n")).toBe("a\\u001b[2J\\u009b\\u000d\\u202eb\n");
  });

  it("leaves the meaning of JSON as it was", () => {
    const value = { text: "\\\u009b \u007f \u202e \x1b" };
    expect(JSON.parse(printable(JSON.stringify(value)))).toEqual(value);
  });
});

describe("a table", () => {
  it("aligns columns around wide characters", () => {
    expect(
      toTable(
        ["name", "n"],
        [
          ["東京", "1"],
          ["Dover", "22"],
        ],
        80,
      ),
    ).toBe("name   n\n-----  --\n東京   1\nDover  22");
  });

  it("wraps a long cell to the terminal's width and loses none of it", () => {
    const quote = "The flood closed the port and forced two thousand residents to leave their homes.";
    const lines = toTable(["id", "quote"], [["e1", quote]], 30).split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(30);
    expect(
      lines
        .slice(2)
        .map((line) => line.slice(4))
        .join(" "),
    ).toBe(quote);
  });
});

describe("option values", () => {
  it("takes a bare date for the end, or the start, of its day in UTC", () => {
    expect(parseInstant("2024-03-05", "end").toISOString()).toBe("2024-03-05T23:59:59.999Z");
    expect(parseInstant("2024-03-05", "start").toISOString()).toBe("2024-03-05T00:00:00.000Z");
    expect(parseInstant("2024-03-05T10:00+02:00", "end").toISOString()).toBe("2024-03-05T08:00:00.000Z");
  });

  it.each(["2024-02-30", "2024-13-01", "yesterday", "5/3/2024"])("refuses the date %s", (text) => {
    expect(() => parseInstant(text, "end")).toThrow("Give a date such as");
  });

  it("reads durations with a unit, and no others", () => {
    expect(["90s", "1.5m", "1d"].map(parseDuration)).toEqual([90_000, 90_000, 86_400_000]);
    for (const text of ["15", "0s", "-1m", "999d"]) expect(() => parseDuration(text)).toThrow("Give a duration");
  });
});
