import { describe, expect, it } from "vitest";
import { idOfUrl } from "../../../src/core/article-id.js";
import { parseOpml } from "../../../src/feeds/index.js";
import { folderOf, read, readFile, rss, serve } from "./support.js";

const link = "https://post.example/flood";
const description = "Dover flooded on Monday.";
const readItems = (...items: Record<string, string>[]) => readFile("a.rss", rss(...items));

describe("a feed", () => {
  it.each([
    [
      "RSS",
      rss({
        title: "Flood",
        link: `${link}?utm_source=rss`,
        pubDate: "Tue, 05 Mar 2024 10:00:00 GMT",
        "content:encoded": `<h1>Flood</h1><p>${description}</p>`,
      }),
    ],
    [
      "Atom",
      `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://post.example/"><title>Dover Post</title><entry><title>Flood</title>
       <link rel="edit" href="edit"/><link href="flood"/><published>2024-03-05T10:00:00Z</published>
       <content type="xhtml"><div><p>${description}</p></div></content></entry></feed>`,
    ],
    [
      "JSON Feed",
      JSON.stringify({
        version: "https://jsonfeed.org/version/1.1",
        title: "Dover Post",
        items: [
          { id: "1", url: link, title: "Flood", date_published: "2024-03-05T10:00:00Z", content_text: description },
        ],
      }),
    ],
  ])("is read as %s", async (_, feed) => {
    expect((await readFile("feed", feed)).articles).toStrictEqual([
      {
        id: idOfUrl(link),
        url: link,
        source: "Dover Post",
        title: "Flood",
        published: "2024-03-05T10:00:00Z",
        language: "en",
        text: description,
      },
    ]);
  });

  it("is read despite a bare ampersand or an HTML entity, while a hopeless one fails alone", async () => {
    const sloppy =
      "<rss><channel><item><title>AT&T</title><description>Rain & hail shut the caf&eacute;.</description></item></channel></rss>";
    const { articles, errors } = await read([
      folderOf({ "a.xml": "<rss><channel><item><description>cut", "b.xml": sloppy }),
    ]);
    expect(articles).toMatchObject([{ title: "AT&T", text: "Rain & hail shut the café." }]);
    expect(errors).toEqual([expect.stringContaining("a.xml: the feed is malformed")]);
  });

  it("is decoded as it declares", async () => {
    const feed = rss({ description: "The café shut." }).replace("?>", ' encoding="ISO-8859-1"?>');
    expect((await readFile("a.rss", Buffer.from(feed, "latin1"))).texts).toEqual(["The café shut."]);
  });

  it("makes no request when it is a file, and marks its summaries partial", async () => {
    const { origin, requests } = await serve();
    const { articles } = await readFile("a.rss", rss({ link: `${origin}/a`, description }), {
      allowPrivateLinks: true,
    });
    expect([articles, requests]).toMatchObject([[{ text: description, partial: true }], []]);
  });

  it("fails an item with nothing in it alone", async () => {
    const { texts, errors } = await readItems({ guid: "1" }, { description });
    expect([texts, errors]).toEqual([
      [description],
      [expect.stringContaining("item 1: it has neither text nor a title")],
    ]);
  });
});

describe("an item's date", () => {
  it("keeps the publisher's offset late in the evening", async () => {
    const { articles } = await readItems({ description, pubDate: "Tue, 05 Mar 2024 23:40:00 -0700" });
    expect(articles[0]?.published).toBe("2024-03-05T23:40:00-07:00");
  });

  it.each([
    ["2021/8/17 09:05", "2021-08-17T09:05:00", undefined],
    ["Di, 17 Okt 2023 09:05:00 +0200", "2023-10-17T09:05:00+02:00", undefined],
    ["", undefined, undefined],
    ["32 Jan 2024", undefined, 'item 1: the date "32 Jan 2024" does not exist'],
    ["1 Jan 2999", undefined, "is in the future"],
    ["Thu, 01 Jan 1970 00:00:00 GMT", undefined, "is a placeholder"],
  ])("is read rightly or marked unknown for '%s'", async (pubDate, published, warning) => {
    const { articles, warnings } = await readItems({ description, pubDate });
    expect(articles.map((article) => article.published)).toEqual([published]);
    expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
  });

  it("does not depend on the day on which an archive is loaded", async () => {
    const feed = rss({ link, description, pubDate: "5 Mar 2014 10:00 GMT" }, { description: "Undated." });
    const [early, late] = await Promise.all(
      ["2015-01-01", "2040-01-01"].map((day) => readFile("a.rss", feed, { now: new Date(day) })),
    );
    expect(late).toEqual(early);
  });
});

describe("an item's id", () => {
  it.each([{ link }, {}])("survives a change of GUID, headline and tracking parameters (%#)", async (fields) => {
    const before = await readItems({ ...fields, guid: "1", title: "Flood", description });
    const tracked = "link" in fields && { link: `${link}?utm_campaign=2` };
    expect((await readItems({ ...tracked, guid: "2", title: "Big flood", description })).ids).toEqual(before.ids);
  });

  it.each([
    ["share a GUID", { guid: "1", link: `${link}/1` }, { guid: "1", link: `${link}/2` }],
    ["share a GUID and have no link", { guid: "1" }, { guid: "1" }],
    ["differ only by ?id=", { link: `${link}?id=1` }, { link: `${link}?id=2` }],
    ["share a link", { link }, { link }],
    ["differ only by fragment", { link: `${link}#1` }, { link: `${link}#2` }],
  ])("is its own where different items %s", async (_, first, second) => {
    const { ids } = await readItems({ ...first, description }, { ...second, description: "The port shut." });
    expect(new Set(ids).size).toBe(2);
  });

  it("is not its link's where that is the home page", async () => {
    const home = { link: "https://post.example/" };
    expect((await readItems({ ...home, description })).ids).not.toEqual(
      (await readItems({ ...home, description: "Other." })).ids,
    );
  });

  it("is given once where the feed lists it twice", async () => {
    expect((await readItems({ link, description }, { link, description })).ids).toEqual([idOfUrl(link)]);
  });
});

describe("parseOpml", () => {
  it("finds each feed once, in all folders", async () => {
    const opml = `<opml version="2.0"><body><outline text="News"><outline text="A &amp; B" xmlUrl="https://a.example/?x=1&amp;y=2"/>
      <outline xmlUrl="feed://b.example/rss"/></outline><outline xmlUrl="http://b.example/rss"/></body></opml>`;
    expect(await parseOpml(Buffer.from(opml), "a.opml")).toEqual([
      { url: "https://a.example/?x=1&y=2", title: "A & B" },
      { url: "http://b.example/rss" },
    ]);
  });

  it("refuses anything else", async () => {
    await expect(parseOpml("<html></html>", "a.opml")).rejects.toThrow("a.opml: it is not an OPML list");
  });
});
