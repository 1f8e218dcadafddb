import { describe, expect, it } from "vitest";
import { idOfUrl } from "../../../src/core/article-id.js";
import { page, paragraphs, read, readFile, STORY, serve } from "./support.js";

const story = STORY.join("\n\n");
const readPage = (body?: string, head?: string) => readFile("a.html", page(body, head));

describe("a page's text", () => {
  it("keeps a lead that is styled apart, and has each paragraph once where the body appears twice", async () => {
    const lead = "Dover is under water after its wettest night in forty years.";
    const { texts } = await readPage(`<header><h1>Dover floods</h1><div class="x1">${lead}</div></header>
      <div><div class="mobile">${paragraphs()}</div><div class="desktop">${paragraphs()}</div></div>`);
    expect(texts).toEqual([`${lead}\n\n${story}`]);
  });

  it("has no headline, byline, caption, related links, banner or comments", async () => {
    const { texts } = await readPage(`<nav>Home. News.</nav><div class="cookie-banner"><p>We use cookies.</p></div>
      <article class="has-comments author-7"><h1>Dover floods</h1><p>By Ann Lee and Bo Chan</p>
      <p>Dover Post | 5 March 2024 | Ann Lee</p>
      <figure><figcaption>A car sank on Monday.</figcaption></figure><p class="wp-caption-text">A boat drifted.</p>
      ${paragraphs(STORY.slice(0, 2))}<h2>Shelters open</h2><p>Related: Fire destroys school</p>
      <ul><li><a href="/x">Bomb kills five</a></li></ul>${paragraphs(STORY.slice(2))}
      <p>(Reporting by Ann Lee; editing by Bo Chan)</p><p>© 2024 Dover Post</p></article>
      <div id="comments">${paragraphs(["My cellar flooded too, and nobody came to help us. ".repeat(20)])}</div>`);
    expect(texts).toEqual([story]);
  });

  it("keeps sentences that only resemble boilerplate", async () => {
    const sentences = [
      "By Monday, Dover had recovered.",
      "Video showed the bridge collapsing.",
      "The notice asks readers to accept all cookies, the regulator said.",
      "Published in 2019, the report predicted the flood.",
    ];
    const { texts } = await readPage(
      `<article>${paragraphs([...STORY, ...sentences])}<p>The writer <span class="author">Ann Lee</span> fled.</p></article>`,
    );
    expect(texts).toEqual([[story, ...sentences, "The writer Ann Lee fled."].join("\n\n")]);
  });

  it("breaks lines only where a sentence or paragraph ends", async () => {
    const { texts } = await readFile(
      "a.html",
      "<p>Rain\nfell on<br>the town.<br>It flooded &amp; froze.<p>Ports shut.",
    );
    expect(texts).toEqual(["Rain fell on the town.\n\nIt flooded & froze.\n\nPorts shut."]);
  });
});

describe("a page's metadata", () => {
  it.each([
    [
      "JSON-LD",
      '<script type="application/ld+json">{"@graph":[{"@type":"NewsArticle","datePublished":"2024-03-05"}]}</script>',
    ],
    [
      "a meta tag",
      '<script type="application/ld+json">{broken</script><meta name="DC.date.issued" content="March 5, 2024">',
    ],
    ["its URL", '<link rel="canonical" href="https://post.example/2024/03/05/flood">'],
  ])("has the date from %s", async (_, head) => {
    expect((await readPage(undefined, head)).articles).toMatchObject([
      { title: "Dover floods", published: "2024-03-05" },
    ]);
  });

  it("has the article's own time, and never the masthead's", async () => {
    const masthead = '<header><time datetime="2025-01-01">Today</time></header>';
    const dated = await readPage(`${masthead}<article><time datetime="2024-03-05"></time>${paragraphs()}</article>`);
    const undated = await readPage(`${masthead}<article>${paragraphs()}</article>`);
    expect([dated, undated].map(({ articles }) => articles[0]?.published)).toEqual(["2024-03-05", undefined]);
  });

  it("follows a canonical link, unless it claims another site or the home page", async () => {
    const claiming = (href: string) => page(undefined, `<link rel="canonical" href="${href}">`);
    const { origin } = await serve({
      "/a": claiming("/flood"),
      "/b": claiming("https://other.example/x"),
      "/c": claiming("/"),
    });
    const { ids } = await read(["/a", "/b", "/c"].map((path) => origin + path));
    expect(ids).toEqual(["/flood", "/b", "/c"].map((path) => idOfUrl(origin + path)));
  });
});

describe("a page without an article", () => {
  it.each([
    ['<h1>Welcome</h1><p>Enter your details below.</p><form><input type="password"></form>', "sign-in page"],
    [
      "<div><p>We and our partners use cookies to improve your experience.</p><p>Choose below.</p></div>",
      "asks for consent",
    ],
    ['<script>location = "/real"</script>', "no sentences"],
    ['<ul><li><a href="/a">Fire destroys school</a></li></ul>', "no sentences"],
    ["<div>".repeat(5000), "nesting of its HTML is over the limit"],
  ])("is refused with its cause (%#)", async (body, cause) => {
    const { articles, errors } = await readPage(body);
    expect([articles, errors]).toEqual([[], [expect.stringContaining(cause)]]);
  });
});
