import { describe, expect, it } from "vitest";
import { whenOf } from "../../../src/query/when.js";

function when(
  earliestStart: string | null,
  latestStart: string | null,
  timeValue: string | null,
  published = "2024-03-05T22:10:00-05:00",
) {
  const bounds = { earliestStart, latestStart, earliestEnd: earliestStart, latestEnd: null };
  return whenOf({ ...bounds, timeText: null, timeValue, timeDisputed: false }, published);
}

describe("an event's date in words", () => {
  it("is the publisher's day, on either side of UTC", () => {
    expect(when("2024-03-04T05:00:00Z", "2024-03-05T05:00:00Z", "2024-03-04").text).toBe("4 Mar 2024");
    expect(when("2024-03-03T13:00:00Z", "2024-03-04T13:00:00Z", null, "2024-03-05T08:00:00+11:00").text).toBe(
      "4 Mar 2024",
    );
  });

  it("is a mere bound where only one is known", () => {
    expect(when(null, "2024-03-06T05:00:00Z", null)).toMatchObject({ kind: "by", text: "by 5 Mar 2024" });
    expect(when("2024-03-05T05:00:00Z", null, null)).toMatchObject({ kind: "from", text: "5 Mar 2024 or later" });
    expect(when(null, null, null)).toMatchObject({ kind: "undated" });
  });

  it.each([
    ["2019-01-01T05:00:00Z", "2020-01-01T05:00:00Z", "2019", "2019"],
    ["2024-02-01T05:00:00Z", "2024-03-01T05:00:00Z", "2024-02", "Feb 2024"],
    ["1970-01-01T05:00:00Z", "1980-01-01T05:00:00Z", "197", "1970s"],
    ["2023-06-01T05:00:00Z", "2023-10-01T05:00:00Z", "2023-SU", "summer 2023"],
    ["2024-02-26T05:00:00Z", "2024-03-04T05:00:00Z", "2024-W09", "26 Feb – 3 Mar 2024"],
    ["2024-03-03T22:00:00Z", "2024-03-04T12:00:00Z", "2024-03-03TNI", "3 Mar 2024, night"],
    ["2024-03-04T21:35:00Z", "2024-03-04T21:36:00Z", "2024-03-04T16:35", "4 Mar 2024, 16:35"],
    ["2019-01-01T05:00:00Z", "2024-03-06T05:00:00Z", null, "2019–2024"],
  ])("is no finer than the text: %s to %s", (earliest, latest, value, text) => {
    expect(when(earliest, latest, value).text).toBe(text);
  });

  it("follows the bounds where the time words only border on the event", () => {
    expect(when("2024-03-01T05:00:00Z", "2024-03-04T05:00:00Z", "2024-03-04").text).toBe("1–3 Mar 2024");
  });
});
