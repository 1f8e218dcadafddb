import { expect, it } from "vitest";
import { offsetOf } from "../../../src/timex/index.js";

const offsetIn = (time, value, following, language) =>
  offsetOf(time + following, { start: 0, end: time.length, value }, language);

it.each([
  ["two weeks", "P2W", " after surgery", { length: "P2W", later: true, from: "following" }],
  ["seven months", "P7M", " prior to her visit", { length: "P7M", later: false, from: "following" }],
  ["day 3", "P3D", " of treatment", { length: "P3D", later: true, from: "following" }],
  ["Three days later", "XXXX-XX-XX", " he died", { length: "P3D", later: true, from: "previous" }],
  ["a year", "XXXX", " before, she had", { length: "P1Y", later: false, from: "previous" }],
])("reads %j (%s) before %j", (text, value, following, offset) => {
  expect(offsetIn(text, value, following)).toMatchObject(offset);
});

it("counts a postoperative day from an operation", () => {
  expect("appendectomy").toMatch(offsetIn("postoperative day 5", "P5D", "").from);
});

it("takes neither a plain length nor a date for an offset", () => {
  expect(offsetIn("three days", "P3D", " in hospital")).toBeUndefined();
  expect(offsetIn("Monday", "2024-03-04", " after the vote")).toBeUndefined();
});
