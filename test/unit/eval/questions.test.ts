import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { qaTempeval } from "../../../src/eval/tasks/questions.js";
import { analysed } from "../../support/analyses.js";
import { temporaryFolder } from "../../support/stores.js";

const EVENTS = ["storm", "flood", "inquiry"];
const KEY = `<TimeML><DCT><TIMEX3 tid="t0" value="2024-03-05" functionInDocument="CREATION_TIME"/></DCT>
<TEXT>${EVENTS.map((word, at) => `A <EVENT eid="e${at}">${word}</EVENT> came.`).join(" ")}</TEXT>
${EVENTS.map((_, at) => `<MAKEINSTANCE eiid="ei${at}" eventID="e${at}"/>`).join("")}</TimeML>`;

it("asks each question and its inverse, and counts one about a missed event as unanswered", async () => {
  const corpora = temporaryFolder();
  const folder = join(corpora, "qa-tempeval", "qa-tempeval-train", "eval-questions");
  mkdirSync(join(folder, "question-events"), { recursive: true });
  writeFileSync(join(folder, "question-events", "a.tml"), KEY);
  const questions = ["ei0 BEFORE ei1|?|yes", "ei0 AFTER ei1|?|yes", "ei0 BEFORE t0|?|yes", "ei2 AFTER ei0|?|yes"];
  writeFileSync(join(folder, "question-set.txt"), questions.map((each, at) => `${at}|a.tml|IS ${each}\n`).join(""));
  const figures = await qaTempeval({
    corpora,
    split: "dev",
    analyze: async (document) =>
      analysed({ ...document, triggers: { storm: { on: "2024-03-01" }, flood: {} }, links: ["storm before flood"] })
        .analysis,
  });
  expect(figures).toMatchObject({ "answer count": 8, "answer precision": 66.7, "answer recall": 50 });
  expect(figures).toMatchObject({ "original count": 4, "original precision": 66.7, "original recall": 50 });
});
