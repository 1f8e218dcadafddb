import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import { PACKAGE_ROOT } from "../core/package-root.js";
import { MEDIA_TYPES } from "../rdf/formats.js";
import type { Operation } from "./operation.js";

const failure = {
  description: "400: a bad request. 401 or 403: not allowed. 404: not in the graph. 413: too large. 503: try again.",
  content: { "application/json": { schema: z.object({ error: z.string() }).meta({ id: "Error" }) } },
};

const LINKED_DATA: RouteConfig = {
  method: "get",
  path: "/id/{kind}/{id}",
  operationId: "describe",
  summary: "The RDF about the thing that has this IRI",
  request: {
    params: z.object({ kind: z.string().describe("Such as `event`, `entity` or `article`."), id: z.string() }),
  },
  responses: {
    200: {
      description: "In the format that `Accept` asks for.",
      content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, {}])),
    },
    301: { description: "It has another id now." },
    303: { description: "For `text/html`: its page in the explorer." },
    default: failure,
  },
};

function routeOf({ method, name, summary, input, output, mediaType = "application/json" }: Operation): RouteConfig {
  return {
    method,
    path: `/api/${name}`,
    operationId: name.replace(".", "_"),
    summary,
    request:
      method === "get"
        ? { query: input }
        : { body: { required: true, content: { "application/json": { schema: input } } } },
    responses: { 200: { description: "The answer.", content: { [mediaType]: { schema: output } } }, default: failure },
  };
}

export function openApiOf(operations: readonly Operation[], needsToken: boolean): object {
  const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
  const generator = new OpenApiGeneratorV31([
    {
      type: "component",
      componentType: "securitySchemes",
      name: "token",
      component: { type: "http", scheme: "bearer" },
    },
    ...[...operations.map(routeOf), LINKED_DATA].map((route) => ({ type: "route" as const, route })),
  ]);
  return generator.generateDocument({
    openapi: "3.1.0",
    info: { title: "eventloom", version, description },
    security: needsToken ? [{ token: [] }] : [],
  });
}
