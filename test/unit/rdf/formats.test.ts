import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { parse } from "oxigraph";
import { describe, expect, it, vi } from "vitest";
import { UsageError } from "../../../src/core/errors.js";
import { exportGraphml, exportRdf, formatOfFile, MEDIA_TYPES, RDF_FORMATS } from "../../../src/rdf/index.js";
import { Iris, webIri } from "../../../src/rdf/iris.js";
import { graphOf } from "../../support/graphs.js";
import { dumpOf, NASTY, NASTY_TEXT, NEWS, selector, sharedGraph, triplesOf, violationsOf } from "../../support/rdf.js";

const fires = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ id: `a${n}`, text: `Report ${n} of a fire.`, triggers: { fire: {} } }));

const news = sharedGraph(NEWS);
const nasty = sharedGraph(NASTY);

describe("the RDF formats", () => {
  it.each([
    ["news", news],
    ["URLs with a space or >, and quotes with control characters", nasty],
    ["an empty graph", () => graphOf([])],
  ])("all parse strictly to the same triples, none twice: %s", async (_, graph) => {
    const { store } = await graph();
    const turtle = await dumpOf(store, { fullText: true });
    const expected = triplesOf(turtle);
    expect(new Set(expected).size).toBe(expected.length);
    expect(selector(turtle)("SELECT ?n { ?d void:triples ?n }")).toEqual([String(expected.length)]);
    for (const format of RDF_FORMATS) {
      expect(triplesOf(await dumpOf(store, { format, fullText: true }), format)).toEqual(expected);
    }
    expect(await violationsOf(turtle)).toEqual([]);
  });

  it("keeps text as it was given, and makes an IRI only of a web address", async () => {
    const select = selector(await dumpOf(nasty().store));
    expect(select("SELECT DISTINCT ?t { ?a a el:Article ; dcterms:title ?t }")).toEqual([NASTY_TEXT]);
    expect(select("SELECT ?id { ?a dcterms:identifier ?id }")).toEqual(NASTY.map(({ id }) => id).sort());
    expect(select("SELECT ?url { ?a dcterms:source ?iri BIND(STR(?iri) AS ?url) }")).toEqual([
      "http://[::1]:8080/%F0%9F%98%80",
      "https://a.example/a%20b%3Ec%22d%7Be%7D%7Cf%5Eg%60h/i%5Bj%5D%25zz?q=%3C%C3%A9%3E#x%23y",
    ]);
  });

  it("makes a valid IRI, or none, of any address", () => {
    const part = fc.string({ unit: fc.oneof(fc.constantFrom(..."/#?%[]@:. "), fc.string({ maxLength: 1 })) });
    fc.assert(
      fc.property(fc.constantFrom("https://", "https://a.example/"), part, (start, rest) => {
        const iri = webIri(start + rest)?.value ?? "urn:none";
        expect(triplesOf(`<${iri}> <urn:p> <urn:o> .`, "ntriples")).toHaveLength(1);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it("leaves the full text out unless it is asked for, and then gives the latest version's", async () => {
    const graph = await graphOf([{ id: "a", text: "A fire. Nothing else.", triggers: { fire: {} } }]);
    await graph.put({ id: "a", text: "A fire. Nothing more.", triggers: { fire: {} } });
    expect(await dumpOf(graph.store)).not.toContain("Nothing");
    const select = selector(await dumpOf(graph.store, { fullText: true }));
    expect(select("SELECT ?t { ?a el:fullText ?t }")).toEqual(["A fire. Nothing more."]);
  });

  it("puts N-Quads and TriG in one graph named as the dataset", async () => {
    const { store } = news();
    for (const format of ["nquads", "trig"] as const) {
      const quads = parse(await dumpOf(store, { format, base: "urn:news" }), { format: MEDIA_TYPES[format] });
      expect([...new Set(quads.map(({ graph }) => graph.value))]).toEqual(["urn:news:dataset"]);
    }
  });

  it.each(["https://example.org", "https://example.org/né/", "http://localhost:8080/news#", "tag:example.org,2024:"])(
    "writes the same triples in every format under the base %s",
    async (base) => {
      const { store } = nasty();
      const expected = triplesOf(await dumpOf(store, { base, format: "ntriples" }), "ntriples");
      expect(expected.join()).toContain(`<${new Iris(base).base}article/x.>`);
      for (const format of ["turtle", "jsonld"] as const)
        expect(triplesOf(await dumpOf(store, { base, format }), format)).toEqual(expected);
    },
  );

  it.each(["news", "", "https://a.example/a b", "https://a.example/>", "https://a.example/#a#", "time:"])(
    "refuses the base %j",
    (base) => expect(() => new Iris(base)).toThrow(UsageError),
  );

  it("knows a format by a file's name", () => {
    expect(["a.ttl", "b.NT.gz", "c.jsonld", "d.gz", "ttl"].map(formatOfFile)).toEqual([
      "turtle",
      "ntriples",
      "jsonld",
      undefined,
      undefined,
    ]);
  });
});

describe("a dump", () => {
  it("is byte-identical whatever order the articles came in", async () => {
    const articles = [...NEWS, ...NASTY];
    const [together, oneByOne] = [await graphOf(articles), await graphOf([])];
    for (const article of articles.toReversed()) await oneByOne.put(article);
    expect(await dumpOf(oneByOne.store)).toBe(await dumpOf(together.store));
  });

  it("holds every node and link of the graph once, across pages", async () => {
    const graph = await graphOf([...NEWS, ...fires(40)]);
    const select = selector(await dumpOf(graph.store));
    for (const label of ["Event", "Mention", "Claim", "Article", "Entity", "Story", "Concept"]) {
      const ids = await graph.values(`MATCH (n:${label}) RETURN n.id`);
      expect(select(`SELECT ?n { ?n a el:${label} }`)).toEqual(ids.sort());
      expect(select(`SELECT ?n { ?p void:class el:${label} ; void:entities ?n }`)).toEqual([String(ids.length)]);
    }
    const [links] = await graph.values("MATCH ()-[r]->() WHERE r.claims IS NOT NULL RETURN count(r)");
    expect(select("SELECT ?n { ?n a el:Link }")).toHaveLength(links as number);
  });

  it("reads no further into the store than a slow reader has got", async () => {
    const { store } = await graphOf(fires(160));
    const reads = vi.spyOn(store, "readEach");
    const stream = exportRdf(store);
    await once(stream, "readable");
    await setTimeout(500);
    const whileStalled = reads.mock.calls.length;
    await text(stream);
    expect(whileStalled).toBeLessThan(reads.mock.calls.length / 3);
  });

  it("says so if the graph changed while it was being read", async () => {
    const graph = await graphOf(fires(60));
    const onWarning = vi.fn();
    const stream = exportRdf(graph.store, { onWarning });
    await once(stream, "readable");
    await graph.writer.remove(["a9"]);
    expect(await text(stream)).toContain("el:changedDuringExport true");
    expect(onWarning).toHaveBeenCalledOnce();
  });
});

describe("GraphML", () => {
  it("has every event and entity, no dangling edge, and a denial apart from a cause", async () => {
    const graph = await graphOf([...NEWS, ...NASTY]);
    const xml = await text(exportGraphml(graph.store));
    const all = (name: string) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
    const ids = [
      ...(await graph.values("MATCH (n:Event) RETURN n.id")),
      ...(await graph.values("MATCH (n:Entity) RETURN n.id")),
    ];
    const nodes = all("node").map(({ attribs }) => attribs.id);
    expect(nodes.sort()).toEqual(ids.sort());
    expect(ids).toEqual(expect.arrayContaining(all("edge").flatMap(({ attribs }) => [attribs.source, attribs.target])));
    const values = all("data").map((data) => `${data.attribs.key}=${DomUtils.textContent(data)}`);
    expect(values).toEqual(expect.arrayContaining(["relation=denied_causes", "edgelabel=causes (hedged)"]));
    expect(values.join()).toContain("<b>&amp; ]]> 😀 \uFFFD");
    expect(xml).not.toContain("\0");
  });
});
