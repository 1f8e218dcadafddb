import { inject } from "vitest";
import { emptyGraph, NEO4J_USERNAME, type Neo4jAccess } from "../../scripts/services/neo4j.js";
import { runRedis } from "../../scripts/services/redis.js";

async function shared(name: "neo4j" | "redis"): Promise<{ url: string; password: string }> {
  const response = await fetch(`${inject("servicesUrl")}/${name}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as { url: string; password: string };
}

/** The shared Neo4j. Its credentials are put in the environment, for this process and its children. */
export async function neo4jAccess(): Promise<Neo4jAccess> {
  const { EVENTLOOM_TEST_NEO4J: url, NEO4J_PASSWORD: password = "" } = process.env;
  const access = url ? { url, password } : await shared("neo4j");
  Object.assign(process.env, { NEO4J_USERNAME, NEO4J_PASSWORD: access.password, NEO4J_DATABASE: "" });
  return access;
}

/** Empties the shared Neo4j, and gives its URL. */
export async function emptyNeo4j(): Promise<string> {
  const access = await neo4jAccess();
  await emptyGraph(access);
  return access.url;
}

/** Empties the shared Redis, and gives its URL. A test that stops Redis takes its own from `startRedis`. */
export async function emptyRedis(): Promise<string> {
  const url = process.env.EVENTLOOM_TEST_REDIS || (await shared("redis")).url;
  await runRedis(url, "FLUSHALL");
  return url;
}
