import { spawnSync } from "node:child_process";
import { type Launcher, run, succeeds } from "./service.js";

export function hasDocker(): Promise<boolean> {
  return succeeds("docker", "info");
}

/** Makes a container, from the arguments of `docker create`, that can be started more than once. */
export async function container(...args: string[]): Promise<Launcher> {
  const id = (await run("docker", ["create", ...args])).stdout.trim();
  return {
    command: "docker",
    args: ["start", "--attach", id],
    signal: (signal) => spawnSync("docker", ["kill", "--signal", signal, id]),
    remove: () => spawnSync("docker", ["rm", "--force", "--volumes", id]),
  };
}
