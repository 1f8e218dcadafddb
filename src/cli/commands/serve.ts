import { once } from "node:events";
import { type Command, Option } from "commander";
import { stopSignal, withLoom } from "../context.js";
import { parsePort } from "../options.js";
import { say } from "../output.js";
import { baseOption } from "./export.js";

interface Flags {
  readonly host?: string;
  readonly port?: number;
  readonly token?: string;
  readonly allowHost?: string;
  readonly base?: string;
}

async function run({ host, port, token, allowHost, base }: Flags, command: Command): Promise<void> {
  const options = {
    host: host || undefined,
    port,
    token: token || undefined,
    allowHosts: allowHost?.match(/[^\s,]+/g) ?? [],
    base: base || undefined,
    onError: (error: Error): void => say(`error: ${error.stack}`),
  };
  // Unsafe options are refused before a store is made.
  (await import("../../http/access.js")).guard(options);
  await withLoom(
    command,
    async (loom) => {
      const server = await loom.serve(options);
      const stopped = once(stopSignal(), "abort");
      say(`The explorer is at ${server.url}/ and the API at ${server.url}/api/openapi.json. Ctrl-C stops it.`);
      await stopped;
      await server.close();
    },
    // It may be started before the first ingest, and then shows how to begin.
    { create: true },
  );
}

export function serveCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the explorer, the HTTP API and the graph's IRIs")
    .addOption(
      new Option("--port <port>", "0 takes any free one (default: 7373)").env("EVENTLOOM_PORT").argParser(parsePort),
    )
    .addOption(
      new Option("--host <address>", "any but loopback needs a token (default: 127.0.0.1)").env("EVENTLOOM_HOST"),
    )
    .addOption(
      new Option("--token <secret>", "what each request must carry; 16 characters or more").env("EVENTLOOM_TOKEN"),
    )
    .addOption(
      new Option("--allow-host <names>", "other names that it is reached by, with commas between").env(
        "EVENTLOOM_ALLOW_HOST",
      ),
    )
    .addOption(baseOption())
    .action(run);
}
