import { expect, it } from "vitest";
import { durationRange, intervalOf, publicationInterval } from "../../../src/timex/index.js";

const NEW_YORK = "2024-03-07T23:40:00-05:00";
const HOUR = 3_600_000;
const edges = (interval) => [interval.start, interval.end].map((ms) => new Date(ms).toISOString().slice(0, -8));

it.each([
  ["2024-03-04", "2024-03-04T05:00", "2024-03-05T05:00"],
  ["2020-W53", "2020-12-28T05:00", "2021-01-04T05:00"],
  ["2024-W09-WE", "2024-03-01T22:00", "2024-03-04T05:00"],
  ["2024-02", "2024-02-01T05:00", "2024-03-01T05:00"],
  ["2024-02-XX", "2024-02-01T05:00", "2024-03-01T05:00"],
  ["2023-Q4", "2023-10-01T05:00", "2024-01-01T05:00"],
  ["2023-H2", "2023-07-01T05:00", "2024-01-01T05:00"],
  ["2023-SU", "2023-06-01T05:00", "2023-10-01T05:00"],
  ["197", "1970-01-01T05:00", "1980-01-01T05:00"],
  ["197X", "1970-01-01T05:00", "1980-01-01T05:00"],
  ["16", "1600-01-01T05:00", "1700-01-01T05:00"],
  ["0079", "0079-01-01T05:00", "0080-01-01T05:00"],
  ["BC0044", "-000043-01-01T05:00", "-000042-01-01T05:00"],
  ["2024-03-04TNI", "2024-03-04T22:00", "2024-03-05T12:00"],
  ["2024-03-04T16:35", "2024-03-04T21:35", "2024-03-04T21:36"],
  ["2024-03-04T24:00", "2024-03-05T05:00", "2024-03-05T05:01"],
  ["2024-03-04T14:00Z", "2024-03-04T14:00", "2024-03-04T14:01"],
  ["2024-03-04T14:00+05:30", "2024-03-04T08:30", "2024-03-04T08:31"],
])("places %s for a publisher five hours behind UTC", (value, start, end) => {
  expect(edges(intervalOf(value, NEW_YORK))).toEqual([start, end]);
});

it.each(["XXXX-03-05", "XXXX-XX-XXT16:00", "XXXX-WXX-5", "PRESENT_REF", "P3D", "2023-02-30", ""])(
  "has no interval for '%s'",
  (value) => expect(intervalOf(value, NEW_YORK)).toBeUndefined(),
);

it("covers either hemisphere's summer where the publisher may be in the south", () => {
  expect(edges(intervalOf("2023-SU", "2024-03-07T10:00+10:00"))).toEqual(["2022-11-30T14:00", "2024-03-31T14:00"]);
});

it("widens an approximate date, and gives no interval for an open-ended one", () => {
  expect(edges(intervalOf("2024-03-04T16:00", undefined, "APPROX"))).toEqual(["2024-03-04T15:30", "2024-03-04T16:31"]);
  expect(intervalOf("2022", NEW_YORK, "BEFORE")).toBeUndefined();
});

it("takes the publisher's day as the day of publication, and none without a date", () => {
  expect(edges(publicationInterval(NEW_YORK))).toEqual(["2024-03-07T05:00", "2024-03-08T05:00"]);
  expect(publicationInterval(undefined)).toBeUndefined();
});

it.each([
  ["PT48H", undefined, 43.2, 52.8],
  ["P3D", undefined, 48, 96],
  ["PT1H30M", undefined, 1.35, 1.65],
  ["P2W", "MORE_THAN", 252, Number.POSITIVE_INFINITY],
  ["P2W", "LESS_THAN", 0, 420],
  ["PTXH", undefined, 1, 100],
])("allows for rounding in %s %s", (value, mod, min, max) => {
  expect(durationRange(value, mod)).toEqual({ min: Math.round(min * HOUR), max: Math.round(max * HOUR) });
});

it.each(["PXX", "PAST_REF", "PRESENT_REF", "2024", "P"])("has no range for %s", (value) => {
  expect(durationRange(value)).toBeUndefined();
});
