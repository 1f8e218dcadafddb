import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { timeline } from "../../../src/query/index.js";
import { toICalendar } from "../../../src/query/timeline/icalendar.js";
import { TestCli } from "../../support/cli.js";
import { graphOf } from "../../support/graphs.js";
import { sharedNewsroom } from "../../support/newsroom.js";

const graph = sharedNewsroom();
const cli = (columns = 100) => new TestCli({ EVENTLOOM_DB: graph.location, COLUMNS: String(columns) });

describe("the timeline command", () => {
  it.each([100, 40])("fits %i columns, cites each event and marks what is no fact", async (columns) => {
    const { stdout, status } = await cli(columns).run("timeline");
    expect(status).toBe(0);
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(columns);
    const text = stdout.replace(/\s+/g, " ");
    expect(text).toMatch(/by 4 Mar 2024 raised barrier “.*raised.*” — Courier, 4 Mar 2024/);
    expect(text).toMatch(/regatta \[planned\].*Undated evacuation \[did not happen\].*relief \[possible\]/);
  });

  it("writes CSV, and says on standard error that the limit cut it", async () => {
    const { stdout, stderr } = await cli().run(
      "timeline",
      "--from",
      "2024-03-07",
      "--to",
      "2024-03-07",
      "--limit",
      "1",
      "--format",
      "csv",
    );
    expect(parse(stdout, { columns: true })).toMatchObject([{ overlap: "certain", article: "shortage" }]);
    expect(stderr).toContain("--limit");
  });
});

it("writes a calendar of whole days in which a label stays text", async () => {
  const label = "Vote; now,\r\nEND:VEVENT\u0007";
  const { store } = await graphOf([
    {
      id: "a",
      text: "A vote is due.",
      triggers: { vote: { on: "2024-03-14", factuality: "planned", with: { label } } },
    },
  ]);
  const lines = toICalendar(await timeline(store)).split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "DTSTART;VALUE=DATE:20240314",
      "DTEND;VALUE=DATE:20240315",
      "STATUS:TENTATIVE",
      "SUMMARY:Vote\\; now\\, \\nEND:VEVENT ",
    ]),
  );
  expect(lines.filter((line) => line === "END:VEVENT")).toHaveLength(1);
});

it("prints chains with inferred steps marked, and both sides of a dispute", async () => {
  const { stdout } = await cli(140).run("why", "diesel", "shortage");
  expect(stdout).toMatch(/^3\. storm \(3 Mar 2024\) caused it \[inferred over 3 steps/m);
  expect(stdout).toMatch(/Disputed: .*Asserted by 1 source.*minister, in.*Denied by 1 source.*union, in/s);
});

it("answers as of a date, in JSON", async () => {
  expect(await cli().json("ask", "Did the strike cause the shortage?", "--as-of", "2024-03-08")).toMatchObject({
    verdict: "yes",
  });
});

it("exits with 2 for a question that it cannot parse", async () => {
  expect(await cli().run("ask", "hello")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("When did EVENT happen?"),
  });
});
