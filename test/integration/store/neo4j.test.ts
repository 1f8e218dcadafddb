import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { auth, driver } from "neo4j-driver";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { NEO4J_USERNAME, runCypher } from "../../../scripts/services/neo4j.js";
import { freePort } from "../../../scripts/services/service.js";
import { openStore } from "../../../src/store/index.js";
import { neo4jAccess } from "../../support/services.js";
import { event, link, node } from "../../support/store-changes.js";
import { freshStore } from "../../support/stores.js";

async function direct(cypher: string) {
  return (await runCypher(await neo4jAccess(), cypher)).records.map((record) => record.toObject());
}

describe("the neo4j store", () => {
  it("neither reads, changes, constrains nor deletes other people's nodes", async () => {
    const store = await freshStore("neo4j");
    await direct(`CREATE (:Event {id: 'a', theirs: true})-[:CAUSES]->(:Event {id: 'b', theirs: true}),
      (:Event {id: 'a', theirs: true}), (:Article {id: 'x', theirs: true})`);
    const theirs = "MATCH (n {theirs: true}) RETURN labels(n), properties(n), COUNT { (n)--() } ORDER BY elementId(n)";
    const before = await direct(theirs);

    await store.write({
      putNodes: [event("a"), event("b"), node("Article", "x")],
      putEdges: [link("a", "CAUSES", "b")],
    });
    for (const [pattern, n] of Object.entries({
      "(:Event)": 2,
      "(:`Article`)": 1,
      "(n:Event|Article)": 3,
      "(n {id: 'a'})": 1,
      "(:Article), (n {id: 'b'})": 1,
      "()-[:CAUSES]->()": 1,
      "p = (a)--(b)": 2,
      "(n) WHERE n:Article": 1,
    })) {
      expect.soft(await store.read(`MATCH ${pattern} RETURN count(*) AS n`), pattern).toEqual([{ n }]);
    }
    await store.write({
      deleteEdges: [link("a", "CAUSES", "b")],
      deleteNodes: [event("a"), event("b"), node("Article", "x")],
    });
    expect(await direct(theirs)).toEqual(before);
  });

  it("serves plain labels and native datetimes to other clients, from an index", async () => {
    const store = await freshStore("neo4j");
    await store.write({ putNodes: [event("a", { earliestStart: new Date("2024-03-01") })] });
    await direct("CALL db.awaitIndexes()");
    const rows = await direct(`MATCH (e:Event) USING INDEX e:Event(earliestStart)
      WHERE e.earliestStart = datetime('2024-03-01') RETURN e.id AS id`);
    expect(rows).toEqual([{ id: "a" }]);
  });

  it("retries a write that deadlocks with another client", async () => {
    const store = await freshStore("neo4j");
    await store.write({ putNodes: [event("a"), event("b")] });
    const { url, password } = await neo4jAccess();
    const other = driver(url, auth.basic(NEO4J_USERNAME, password));
    onTestFinished(() => other.close());
    const [first, second] = [other.session().beginTransaction(), other.session().beginTransaction()];
    const blocked = (count: number) =>
      vi.waitUntil(
        async () => (await direct("SHOW TRANSACTIONS WHERE status STARTS WITH 'Blocked'")).length === count,
        {
          timeout: 60_000,
        },
      );
    // The store's write is made the one that closes the cycle, since that is the one which Neo4j aborts.
    await first.run("MATCH (e:Event {id: 'a'}) SET e.sources = 9");
    await second.run("MATCH (e:Event {id: 'b'}) SET e.sources = 9");
    await second.run("UNWIND range(1, 50) AS i CREATE (:Theirs)");
    const write = store.write({ putNodes: [event("a", { sources: 1 }), event("b", { sources: 1 })] }, 0);
    await blocked(1);
    const cycle = second.run("MATCH (s:StoreState) SET s.id = s.id").then(() => second.rollback());
    await blocked(2);
    await first.rollback();
    await Promise.all([write, cycle]);
    expect(await store.read("MATCH (e:Event) RETURN sum(e.sources) AS n")).toEqual([{ n: 2 }]);
    expect(await store.version()).toBe(1);
  });

  it("reports a wrong password or database in one line, with no secret", async () => {
    const { url } = await neo4jAccess();
    await expect(openStore(url, { password: "hunter2" })).rejects.toThrow(
      /^(?!.*hunter2).*refused access.*NEO4J_PASSWORD\.$/,
    );
    await expect(openStore(url, { database: "missing" })).rejects.toThrow(/^.*NEO4J_DATABASE\.$/);
    await expect(openStore(url.replace("//", "//neo4j:hunter2@"))).rejects.toThrow(/^(?!.*hunter2).*not in its URL\.$/);
  });

  it.each(["neo4j", "bolt"])("reports a dead server at a %s URL in one line", async (scheme) => {
    const url = `${scheme}://127.0.0.1:${await freePort()}`;
    await expect(openStore(url)).rejects.toThrow(/^Neo4j at .* cannot be reached .*$/);
  });

  it("gives up on a port that accepts a connection and stays silent", async () => {
    const sockets: Socket[] = [];
    const server = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      server.close();
    });
    await expect(openStore(`bolt://127.0.0.1:${(server.address() as AddressInfo).port}`)).rejects.toThrow(
      /^Neo4j at .*$/,
    );
  });
});
