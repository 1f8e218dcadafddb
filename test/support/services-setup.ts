// Owns the servers that the integration tests share. Each starts when a test first asks for it over loopback.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestProject } from "vitest/node";
import { startNeo4j } from "../../scripts/services/neo4j.js";
import { startRedis } from "../../scripts/services/redis.js";
import type { Service } from "../../scripts/services/service.js";
import { messageOf } from "../../src/core/errors.js";

declare module "vitest" {
  interface ProvidedContext {
    servicesUrl: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const secret = randomUUID();
  const starters = new Map([
    [`/${secret}/neo4j`, startNeo4j],
    [`/${secret}/redis`, startRedis],
  ]);
  const started = new Map<string, Promise<Service>>();
  const server = createServer(async ({ url: path = "" }, response) => {
    try {
      const service = started.get(path) ?? starters.get(path)?.();
      if (service === undefined) throw new Error("No such service.");
      started.set(path, service);
      const { url, password } = await service;
      response.end(JSON.stringify({ url, password }));
    } catch (error) {
      response.writeHead(500).end(messageOf(error));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  project.provide("servicesUrl", `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`);

  return async () => {
    server.close().closeAllConnections();
    await Promise.allSettled([...started.values()].map(async (service) => (await service).dispose()));
  };
}
