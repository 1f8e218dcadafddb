import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Models } from "../../../src/encoder/routing.js";
import { evaluate } from "../../../src/eval/evaluate.js";
import { calibrationError, overlap, Tally } from "../../../src/eval/score.js";

const corpora = mkdtempSync(join(tmpdir(), "eventloom-corpora-"));
afterAll(() => rmSync(corpora, { recursive: true }));
const models = new Models(undefined, { threads: 1 });

// The second gold value is a day late, so it must score as a miss.
mkdirSync(join(corpora, "tempeval3/te3-platinum"), { recursive: true });
writeFileSync(
  join(corpora, "tempeval3/te3-platinum/one.tml"),
  `<TimeML><DCT><TIMEX3 tid="t0" value="2024-03-07" functionInDocument="CREATION_TIME">x</TIMEX3></DCT><TEXT>The port
<EVENT eid="e1" class="OCCURRENCE">closed</EVENT> on <TIMEX3 tid="t1" type="DATE" value="2024-03-04">Monday</TIMEX3> and
<EVENT eid="e2" class="OCCURRENCE">reopened</EVENT> on <TIMEX3 tid="t2" type="DATE" value="2024-03-06">Tuesday</TIMEX3>.</TEXT>
<MAKEINSTANCE eventID="e1" eiid="ei1"/><MAKEINSTANCE eventID="e2" eiid="ei2"/>
<TLINK relType="IS_INCLUDED" eventInstanceID="ei1" relatedToTime="t1"/></TimeML>`,
);
mkdirSync(join(corpora, "matres"));
for (const name of ["timebank", "aquaint"]) writeFileSync(join(corpora, `matres/${name}.txt`), "");
writeFileSync(join(corpora, "matres/platinum.txt"), "one\treopened\tclosed\t2\t1\tAFTER\n");

it("scores events, times and links against TimeML", async () => {
  expect(await evaluate("platinum", models, { corpora, split: "test" })).toMatchObject({
    "event F1": 100,
    "time relaxed F1": 100,
    "time value F1": 50,
    "awareness recall": 100,
  });
});

it("scores start order whichever way round the corpus gives a pair", async () => {
  expect(await evaluate("matres", models, { corpora, split: "test" })).toMatchObject({
    "order F1": 100,
    "order count": 1,
  });
});

it("names a missing corpus and an unknown task", async () => {
  await expect(evaluate("meci", models, { corpora, split: "test" })).rejects.toThrow(/meci.*does not exist/);
  await expect(evaluate("nope", models, { corpora, split: "test" })).rejects.toThrow(/The tasks are platinum/);
});

it("matches each gold span once", () => {
  const tally = new Tally();
  tally.addMatches(
    [
      { start: 0, end: 2 },
      { start: 2, end: 4 },
    ],
    [{ start: 0, end: 4 }],
    overlap,
  );
  expect(tally.figures("x")).toEqual({ "x precision": 50, "x recall": 100, "x F1": 66.7, "x count": 1 });
});

it("measures how far confidence lies from accuracy", () => {
  expect(
    calibrationError([
      { confidence: 0.9, right: true },
      { confidence: 0.9, right: false },
    ]),
  ).toBe(40);
});
