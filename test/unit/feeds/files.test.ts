import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { LIMITS, readSources } from "../../../src/feeds/index.js";
import { folderOf, page, read, readFile, rss, STORY } from "./support.js";

const line = (text: string) => JSON.stringify({ text });
const piped = (...chunks: (string | Buffer)[]) => read(["-"], { stdin: Readable.from(chunks) });

describe("folders", () => {
  it("are read in order, without hidden files, READMEs, other files or the store", async () => {
    const names = ["b.txt", "a/2.txt", "a/1.txt", ".hidden.txt", "README.md", "photo.jpg", "store/x.json"];
    const folder = folderOf(Object.fromEntries(names.map((name) => [name, name])));
    symlinkSync(folder, join(folder, "loop"));
    const { texts, errors, warnings } = await read([folder], { ignore: [join(folder, "store")] });
    expect(texts).toEqual(["a/1.txt", "a/2.txt", "b.txt"]);
    expect(errors).toEqual([]);
    expect(warnings).toEqual([
      expect.stringContaining("README.md: skipped"),
      expect.stringContaining("photo.jpg: skipped"),
    ]);
  });

  it("let each bad input fail alone", async () => {
    const folder = folderOf({ "a.txt": "", "b.txt": "%PDF-1.7", "c.opml": "<opml/>", "d.txt": "Good." });
    const { texts, errors } = await read([join(folder, "missing"), "ftp://example.org/a", folder]);
    expect(texts).toEqual(["Good."]);
    const causes = ["no such file", "not a valid HTTP", "a.txt: it is empty", "b.txt: it is not text", "list of feeds"];
    expect(errors).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });

  it("give the example articles, dated and with no note in their text", async () => {
    const { articles, ids, errors, warnings } = await read(["examples/news"]);
    expect([new Set(ids).size, errors, warnings]).toEqual([13, [], []]);
    for (const article of articles) {
      expect(article).toMatchObject({ language: "en", published: expect.stringMatching(/^2024-/) });
      expect(article.text).not.toMatch(/fictional|</);
    }
  });
});

describe("standard input", () => {
  it.each([
    ["text", "[Dover] Rain fell.\n", ["[Dover] Rain fell.\n"]],
    ["JSON", '{\n "text": "One."\n}', ["One."]],
    ["a JSON array", `[\n${line("One.")},\n${line("Two.")}\n]`, ["One.", "Two."]],
    ["JSON Lines", `${line("One.")}\n${line("Two.")}`, ["One.", "Two."]],
    ["JSON Lines with a broken first line", `{"text": "On\n${line("Two.")}\n`, ["Two."]],
    ["CSV", "date,text\n2024-03-05,One.", ["One."]],
    ["Markdown", "---\ntitle: T\n---\n*One*.", ["One."]],
    ["a feed", rss({ description: "One." }), ["One."]],
    ["a page", page(), [STORY.join("\n\n")]],
  ])("is recognised as %s", async (_, content, texts) => {
    expect((await piped(content)).texts).toEqual(texts);
  });

  it("gives each line's article before the input ends", async () => {
    const stdin = new PassThrough();
    const readings = readSources(["-"], { stdin });
    stdin.write(`${line("One.")}\n`);
    expect((await readings.next()).value).toMatchObject({ text: "One." });
    stdin.end(line("Two."));
    expect((await readings.next()).value).toMatchObject({ text: "Two." });
  });

  it("is read alike wherever its chunks end", async () => {
    const bytes = Buffer.from(`${line("Café 🌧.")}\r\nbad\r\n${line("Two.")}`);
    const { texts, errors } = await piped(...[...bytes].map((byte) => Buffer.from([byte])));
    expect([texts, errors]).toEqual([["Café 🌧.", "Two."], [expect.stringContaining("line 2")]]);
  });

  it("stops waiting when aborted", async () => {
    const controller = new AbortController();
    const reading = read(["-"], { stdin: new PassThrough(), signal: controller.signal });
    controller.abort(new Error("stopped"));
    await expect(reading).rejects.toThrow("stopped");
  });
});

describe("JSON", () => {
  it("reports a bad or oversized line by its number and goes on", async () => {
    const lines = [line("One."), "{oops", "", "{}", "x".repeat(LIMITS.recordCharacters + 1), line("Two\u2028.")];
    const { texts, errors } = await readFile("a.jsonl", `\uFEFF${lines.join("\r\n")}`);
    expect(texts).toEqual(["One.", "Two\u2028."]);
    const causes = ["line 2: it is not valid JSON", 'line 4: "text" is missing', "line 5: it is over the limit"];
    expect(errors).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });

  it("reports a bad item of an array by its number and goes on", async () => {
    const { texts, errors } = await readFile("a.json", `[null, ${line("Two.")}]`);
    expect([texts, errors]).toEqual([["Two."], [expect.stringContaining("a.json, item 1: ")]]);
  });

  it("is not decoded by a charset that its text mentions", async () => {
    const text = "<meta charset=koi8-r> café";
    expect((await readFile("a.json", line(text))).texts).toEqual([text]);
  });
});

describe("CSV", () => {
  it.each([
    ["commas", 'url,date,title,text\n,2024-03-05,Café,"Rain, ""hail""\nand wind."\n'],
    [
      "semicolons under a title",
      'Export\r\n\r\nDate;Headline;Body;\r\n05.03.2024;Café;"Rain, ""hail""\nand wind.";\r\n;;;\r\n',
    ],
    [
      "tabs in UTF-16",
      Buffer.from('\uFEFFid\tPublished At\tTitle\tText\nNA\t2024-03-05\tCafé\t"Rain, ""hail""\nand wind."', "utf16le"),
    ],
  ])("is read with %s", async (_, content) => {
    const { articles, errors } = await readFile("a.csv", content);
    expect(errors).toEqual([]);
    expect(articles).toMatchObject([
      {
        id: expect.stringMatching(/^\w{20}$/),
        title: "Café",
        published: "2024-03-05",
        text: 'Rain, "hail"\nand wind.',
      },
    ]);
  });

  it("reports bad rows by their numbers and keeps the good ones", async () => {
    const rows = [
      "date,text",
      "05/03/2024,One.",
      ",Two, with a comma.",
      ",Three.",
      "date,text",
      ',"Never closed.',
      ",Five.",
    ];
    const { texts, errors } = await readFile("a.csv", rows.join("\n"));
    expect(texts).toEqual(["Three."]);
    const causes = [/row 2: .* ambiguous.*--date-order/, /row 3: it has 3 cells/, /row 6: a double quote opens/];
    expect(errors).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  it("reads an ambiguous date in the order that it is told", async () => {
    const { articles } = await readFile("a.csv", "date,text\n05/03/2024,One.", { dateOrder: "mdy" });
    expect(articles[0]?.published).toBe("2024-05-03");
  });

  it("says which column it lacks", async () => {
    expect((await readFile("a.csv", "a,b\n1,2")).errors).toEqual([
      expect.stringContaining('no column is headed "text"'),
    ]);
  });

  it("warns of bytes that are not UTF-8", async () => {
    const { warnings } = await readFile("a.csv", Buffer.from("text\nCafé closed.", "latin1"));
    expect(warnings).toEqual([expect.stringContaining("must be UTF-8")]);
  });
});

describe("documents", () => {
  it("keep plain text exactly as given", async () => {
    const text = "Flood\r\n\r\nRain *fell* on\r\nMonday.  \r\n";
    expect((await readFile("a.txt", text)).texts).toEqual([text]);
  });

  it.each(["txt", "md", "html"])("keep their id when a .%s file is edited", async (extension) => {
    const path = join(folderOf({ [`a.${extension}`]: "Dover flooded on Monday." }), `a.${extension}`);
    const before = await read([path]);
    writeFileSync(path, "Dover flooded on Tuesday.");
    expect((await read([path])).articles).toMatchObject([{ id: before.ids[0], text: "Dover flooded on Tuesday." }]);
  });

  it("lose Markdown's markup, headings, code, topics and citations", async () => {
    const markdown = [
      "---\nid: 007\ndate: 2024-03-05 22:10 -0500\npublished: true\n---\n# Flood",
      "**Rain** fell on [Dover](https://a.example)\non Monday. ![A street](a.jpg)\n\n## Attacks\n\n```\nrun()\n```",
      "* Aftermath of the [storm](https://a.example)\n  * A dam fails. [(AP)](https://a.example), [(BBC)](https://b.example)\n  * A port shuts.",
    ];
    expect((await readFile("a.md", markdown.join("\n\n"))).articles).toMatchObject([
      {
        id: "007",
        title: "Flood",
        published: "2024-03-05T22:10:00-05:00",
        text: "Rain fell on Dover on Monday.\n\nA dam fails.\n\nA port shuts.",
      },
    ]);
  });

  it("are refused for broken front matter", async () => {
    const { errors } = await readFile("a.md", "---\ntitle: a: b\n---\nText.");
    expect(errors).toEqual([expect.stringContaining("front matter is not valid YAML")]);
  });

  it("give TimeML's text and metadata without its events", async () => {
    const timeml = `<?xml version="1.0"?><TimeML><DOCID>d1</DOCID><TITLE>Flood</TITLE>
      <DCT><TIMEX3 value="1998-03-05" functionInDocument="CREATION_TIME">today</TIMEX3></DCT>
      <TEXT>Rain &amp; hail\r\n<EVENT eid="e1">fell</EVENT>.</TEXT></TimeML>`;
    expect((await readFile("a.xml", timeml)).articles).toStrictEqual([
      { id: "d1", title: "Flood", published: "1998-03-05", language: "en", text: "Rain & hail\nfell." },
    ]);
  });
});
