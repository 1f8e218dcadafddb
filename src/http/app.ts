import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { EventloomError, InputError, UsageError } from "../core/errors.js";
import { PACKAGE_ROOT } from "../core/package-root.js";
import { redact } from "../core/redact.js";
import { Iris } from "../rdf/iris.js";
import { QueryError, StoreUnavailableError } from "../store/errors.js";
import { type AccessOptions, guard } from "./access.js";
import { LIMITS } from "./limits.js";
import { dereference, ID_PATH } from "./linked-data.js";
import { openApiOf } from "./openapi.js";
import { handlerOf, type Services } from "./operation.js";
import { OPERATIONS } from "./operations.js";

export interface AppOptions extends AccessOptions {
  /** What IRIs start with in the RDF that is served. By default, this server's own `/id/`. */
  readonly base?: string;
  /** Told of each failure that is the server's and not the request's. By default it goes to the console. */
  readonly onError?: (error: Error) => void;
}

const EXPLORER = join(PACKAGE_ROOT, "dist", "web");
const [SELF, NONE] = [["'self'"], ["'none'"]];

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: "DENY",
  // That is for the proxy that does TLS to decide.
  strictTransportSecurity: false,
});

function refuse(status: ContentfulStatusCode, message: string): () => never {
  return () => {
    throw new HTTPException(status, { message });
  };
}

function statusOf(error: Error): ContentfulStatusCode {
  if (error instanceof HTTPException) return error.status;
  if (error instanceof UsageError || error instanceof InputError || error instanceof QueryError) return 400;
  return error instanceof StoreUnavailableError ? 503 : 500;
}

/** The API, the IRIs and the explorer. Throws a `UsageError` for options that are unsafe or wrong. */
export function createApp(services: Services, options: AppOptions = {}): Hono {
  const { onError = console.error } = options;
  const base = options.base === undefined ? undefined : new Iris(options.base).base;
  const app = new Hono();
  app.use(HEADERS, guard(options));
  app.use(bodyLimit({ maxSize: LIMITS.bodyBytes, onError: refuse(413, `A body may have ${LIMITS.bodyBytes} bytes.`) }));
  app.use(({ header, req }, next) => {
    // The name of a bundled file changes with its content.
    header("Cache-Control", req.path.startsWith("/assets/") ? "private, max-age=31536000, immutable" : "no-store");
    return next();
  });

  for (const operation of OPERATIONS) {
    const [path, method] = [`/api/${operation.name}`, operation.method.toUpperCase()];
    app.on(method, path, handlerOf(operation, services));
    app.all(path, (context) => context.json({ error: `Use ${method}.` }, 405, { Allow: method }));
  }
  app.get("/api/openapi.json", (context) => context.json(openApiOf(OPERATIONS, options.token !== undefined)));
  app.all("/api/*", refuse(404, "There is no such call: see /api/openapi.json."));
  app.get(`${ID_PATH}*`, (context) => dereference(context, services.store, base));

  if (existsSync(EXPLORER)) {
    // The explorer tells its views apart itself.
    app.get("/:view{[\\w/]*}", serveStatic({ root: EXPLORER, path: "index.html" }));
    app.get("*", serveStatic({ root: EXPLORER }));
  } else app.get("/", refuse(404, "The explorer has not been built: run `npm run build`."));

  app.notFound((context) => context.json({ error: "There is nothing at this address." }, 404));
  app.onError((error, context) => {
    const status = statusOf(error);
    if (status === 500) onError(error);
    // The rest of the body is not read, so the connection cannot be used again.
    if (status === 413) context.header("Connection", "close");
    const foreseen = error instanceof HTTPException || error instanceof EventloomError;
    return context.json({ error: foreseen ? redact(error.message) : "The server failed: see its log." }, status);
  });
  return app;
}
