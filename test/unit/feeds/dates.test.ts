import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { readDate } from "../../../src/feeds/dates.js";

describe("readDate", () => {
  it.each(["2024-03-05", "2024-03-05T22:10", "2024-03-05T22:10:00-05:00", "2024-03-05T22:10:00.120Z"])(
    "leaves %s as given",
    (iso) => {
      expect(readDate(iso)).toEqual({ iso });
    },
  );

  it.each([
    ["Tue, 05 Mar 2024 23:40:00 -0700", "2024-03-05T23:40:00-07:00"],
    ["Tue, 5 Mar 24 23:40 EST", "2024-03-05T23:40:00-05:00"],
    ["Tue Mar 05 2024 23:40:00 GMT+0530 (India Standard Time)", "2024-03-05T23:40:00+05:30"],
    ["Tue Mar 5 23:40:00 PST 2024", "2024-03-05T23:40:00-08:00"],
    ["Tue Mar 05 23:40:00 +0000 2024", "2024-03-05T23:40:00Z"],
    ["2021/8/17 09:05", "2021-08-17T09:05:00"],
    ["2024-03-05 22:10:00.123+01", "2024-03-05T22:10:00+01:00"],
    ["2024-03-05 22:10:00 UTC", "2024-03-05T22:10:00Z"],
    ["March 5th, 2024 at 12:30 a.m.", "2024-03-05T00:30:00"],
    ["5 March 2024, 3pm", "2024-03-05T15:00:00"],
    ["10:30 March 5, 2024", "2024-03-05T10:30:00"],
    ["10:30 Tue, 5 March 2024", "2024-03-05"],
    ["05-Mar-24", "2024-03-05"],
    ["Seg, 24 Set 2018 19:42:40 -0300", "2018-09-24T19:42:40-03:00"],
    ["mar., 09 avril 2024 10h15", "2024-04-09T10:15:00"],
    ["mar, 09 abr 2024 10:15:00 +0200", "2024-04-09T10:15:00+02:00"],
    ["5. März 2024 10:15 Uhr", "2024-03-05T10:15:00"],
    ["5 de diciembre de 2024", "2024-12-05"],
    ["5 марта 2024", "2024-03-05"],
    ["2024年3月5日", "2024-03-05"],
    ["05.03.2024", "2024-03-05"],
    ["25/03/2024", "2024-03-25"],
    ["3/25/2024", "2024-03-25"],
    ["20240305", "2024-03-05"],
    ["20240305T221000Z", "2024-03-05T22:10:00Z"],
    ["1709676600", "2024-03-05T22:10:00.000Z"],
    ["1709676600000", "2024-03-05T22:10:00.000Z"],
  ])("reads %s", (given, iso) => {
    expect(readDate(given)).toEqual({ iso });
  });

  it("keeps only the day where the zone has several meanings", () => {
    expect(readDate("Tue, 05 Mar 2024 23:40:00 IST")).toEqual({ iso: "2024-03-05" });
  });

  it.each([
    ["2023-02-29", "does not exist"],
    ["32 Jan 2024", "does not exist"],
    ["2024-03-05T25:00", "does not exist"],
    ["2024-03-05T10:00+99:00", "does not exist"],
    ["05/03/2024", "is ambiguous"],
    ["24/03/05", "is ambiguous"],
    ["August 2021", "cannot be read"],
    ["2024-03", "cannot be read"],
    ["5 March", "cannot be read"],
    ["5 jui 2024", "cannot be read"],
    ["4-5 March 2024", "cannot be read"],
    ["yesterday", "cannot be read"],
    ["45356", "cannot be read"],
  ])("does not guess at %s", (given, problem) => {
    expect(readDate(given)).toEqual({ problem: expect.stringContaining(`"${given}" ${problem}`) });
  });

  it("follows the order that it is told", () => {
    expect([readDate("05/03/2024", "dmy"), readDate("5/3/24", "mdy")]).toEqual([
      { iso: "2024-03-05" },
      { iso: "2024-05-03" },
    ]);
  });

  it("keeps the moment and the offset of any RFC 2822 date", () => {
    const moments = fc.record({
      seconds: fc.integer({ min: 0, max: 2e9 }),
      quarters: fc.integer({ min: -48, max: 56 }),
    });
    const property = fc.property(moments, ({ seconds, quarters }) => {
      const moment = DateTime.fromSeconds(seconds).toUTC(quarters * 15);
      expect(readDate(moment.toRFC2822() ?? "")).toEqual({ iso: moment.toISO({ suppressMilliseconds: true }) });
    });
    fc.assert(property, { seed: 1 });
  });
});
