import { Argument, type Command, Option } from "commander";
import { tuneV8 } from "../../core/tune-v8.js";
import type { FetchOptions } from "../../feeds/index.js";
import { QUEUE_NAMES, type QueueName } from "../../queue/names.js";
import { globalsOf, redisOf, stopSignal } from "../context.js";
import { addSourceOptions, parseDuration, parsePort, pollEveryOption } from "../options.js";
import { printable } from "../output.js";

interface Flags extends FetchOptions {
  readonly pollEvery?: number;
  readonly exportFile?: string;
  readonly exportEvery: number;
  readonly exportBase?: string;
  readonly healthPort?: number;
  readonly healthHost: string;
  readonly lockDuration: number;
}

const LOOPBACK = "127.0.0.1";

/** An option that is also the variable of the same name. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`EVENTLOOM_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

function durationSetting(flag: string, description: string, byDefault: string): Option {
  return setting(`${flag} <duration>`, description)
    .argParser(parseDuration)
    .default(parseDuration(byDefault), byDefault);
}

async function run(named: QueueName[], flags: Flags, command: Command): Promise<void> {
  tuneV8();
  const redis = redisOf(command);
  const stopping = stopSignal();
  const { runWorkers } = await import("../../../workers/index.js");
  const { Log } = await import("../../../workers/log.js");
  const { exportFile, healthPort } = flags;
  await runWorkers({
    ...globalsOf(command),
    redis,
    roles: QUEUE_NAMES.filter((name) => (named.length > 0 ? named.includes(name) : name !== "export" || exportFile)),
    poll: { ...flags, intervalMs: flags.pollEvery },
    dump: exportFile
      ? { file: exportFile, everyMs: flags.exportEvery, base: flags.exportBase || undefined }
      : undefined,
    health: healthPort === undefined ? undefined : { port: healthPort, host: flags.healthHost || LOOPBACK },
    lockMs: flags.lockDuration,
    log: new Log((line) => process.stderr.write(`${printable(line)}\n`)),
    stopping,
  });
}

export function workerCommand(program: Command): void {
  addSourceOptions(program.command("worker"))
    .description("work the queues until stopped")
    .addArgument(new Argument("[role...]", "by default all; export only with --export-file").choices(QUEUE_NAMES))
    .addOption(pollEveryOption())
    .addOption(setting("--export-file <file>", "keep an RDF dump here; its extension names the format"))
    .addOption(durationSetting("--export-every", "how often the dump is replaced", "24h"))
    .addOption(setting("--export-base <iri>", "the base of the dump's IRIs"))
    .addOption(setting("--health-port <port>", "serve /health and /metrics on this port").argParser(parsePort))
    .addOption(setting("--health-host <address>", "the address to serve them on").default(LOOPBACK))
    .addOption(durationSetting("--lock-duration", "how long a silent worker keeps its jobs", "30s"))
    .action(run);
}
