import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { container, hasDocker } from "./docker.js";
import { redisServer } from "./programs.js";
import { freePort, type Launcher, newHome, randomPassword, Service } from "./service.js";

const IMAGE = "redis:7.4-alpine";

/** Starts an empty, persistent Redis of the caller's own. Its URL holds its password. */
export async function startRedis(): Promise<Service> {
  const [port, password, home] = [await freePort(), randomPassword(), newHome("redis")];
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const settings = { requirepass: password, appendonly: "yes", "maxmemory-policy": "noeviction" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const launcher = (await hasDocker())
    ? await container(`--publish=127.0.0.1:${port}:6379`, IMAGE, ...flags)
    : await nativeLauncher(home, { ...settings, bind: "127.0.0.1", port, dir: home });
  return new Service(url, password, home, launcher, () => runRedis(url, "PING")).start();
}

async function nativeLauncher(home: string, settings: Readonly<Record<string, string | number>>): Promise<Launcher> {
  const file = join(home, "redis.conf");
  writeFileSync(
    file,
    Object.entries(settings)
      .map(([name, value]) => `${name} ${JSON.stringify(value)}\n`)
      .join(""),
  );
  return { ...(await redisServer()), args: [file] };
}

export async function runRedis(url: string, command: string): Promise<void> {
  // The command reports the same failure as the error event.
  const client = new Redis(url, { retryStrategy: () => null }).on("error", () => undefined);
  try {
    await client.call(command);
  } finally {
    client.disconnect();
  }
}
