// Finds or fetches what the servers need where Docker does not run. It needs no root, and writes only to the cache.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { messageOf } from "../../src/core/errors.js";
import { CACHE, type Launcher, run, succeeds } from "./service.js";

type Program = Pick<Launcher, "command" | "env">;

const MAVEN_CENTRAL = process.env.MAVEN_REPOSITORY_URL ?? "https://repo.maven.apache.org/maven2";
const PARALLEL_DOWNLOADS = 8;

/** Fills a folder of the cache once. It appears only when it is whole. */
async function cached(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.error(`Fetching ${name} into ${CACHE}`);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** The folder of Neo4j's jars. */
export function neo4jJars(): Promise<string> {
  const list = readFileSync(new URL("neo4j-jars.txt", import.meta.url), "utf8");
  const jars = list.matchAll(/^([0-9a-f]{64}) {2}(\S+)/gm);
  return cached(`neo4j-${sha256(list).slice(0, 8)}`, (folder) => {
    const download = async (): Promise<void> => {
      for (const [, digest, path = ""] of jars) {
        const response = await fetch(`${MAVEN_CENTRAL}/${path}`);
        const bytes = Buffer.from(await response.arrayBuffer());
        if (sha256(bytes) !== digest)
          throw new Error(`${response.url} is not the listed jar (HTTP ${response.status}).`);
        writeFileSync(join(folder, basename(path)), bytes);
      }
    };
    return Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
  });
}

export function java(): Promise<Program> {
  return firstOf("Java 17 or later", [
    async () => {
      const { stdout } = await run("java", ["--version"]);
      if (Number(/\d+/.exec(stdout)) < 17) throw new Error(`PATH has ${stdout.split("\n")[0]}`);
      return { command: "java" };
    },
    () => fromCondaForge("openjdk=21", "java"),
  ]);
}

export function redisServer(): Promise<Program> {
  return firstOf("redis-server", [
    () => working({ command: "redis-server" }),
    () => fromDebian("redis-server", ["redis-tools"], "usr/bin/redis-server"),
    () => fromCondaForge("redis-server", "redis-server"),
  ]);
}

/** Chromium or Chrome, for the explorer's tests and screenshot. `CHROMIUM` names a particular one. */
export async function chromium(): Promise<Program> {
  const MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const command = process.env.CHROMIUM || [...onPath, MAC].find((path) => existsSync(path));
  if (command) return { command };
  return fromDebian("chromium", [], "usr/lib/chromium/chromium").catch((error: unknown) => {
    throw new Error(`Put chromium on PATH, or its path in CHROMIUM. It could not be fetched: ${messageOf(error)}`);
  });
}

/** Unpacks a package with `others`, and with whatever it needs that the system lacks. */
async function fromDebian(name: string, others: readonly string[], program: string): Promise<Program> {
  const root = await cached(`${name}-debian`, async (cwd) => {
    // Package lists of our own, since the system's may be missing and only root can update them.
    mkdirSync(join(cwd, "lists", "partial"), { recursive: true });
    const options = ["-o", `Dir::State::Lists=${join(cwd, "lists")}`, "-o", `Dir::Cache=${join(cwd, "lists")}`];
    await run("apt-get", [...options, "update"]);
    const { stdout } = await run("apt-get", [...options, "install", "--simulate", "--no-install-recommends", name]);
    const lacking = [...stdout.matchAll(/^Inst (\S+) \(/gm)].map(([, each = ""]) => each);
    await run("apt-get", [...options, "download", ...new Set([name, ...others, ...lacking])], { cwd });
    for (const file of readdirSync(cwd)) {
      if (file.endsWith(".deb")) await run("dpkg", ["-x", file, "."], { cwd }).then(() => rmSync(join(cwd, file)));
    }
    rmSync(join(cwd, "lists"), { recursive: true });
  });
  const libraries = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.so(\.\d+)*$/.test(path),
  );
  const LD_LIBRARY_PATH = [...new Set(libraries.map((path) => join(root, dirname(path))))].join(":");
  return working({ command: join(root, program), env: { LD_LIBRARY_PATH } });
}

/** A conda environment cannot be moved, so it is made in place. */
async function fromCondaForge(spec: string, name: string): Promise<Program> {
  const prefix = join(CACHE, `${name}-conda`);
  const command = join(prefix, "bin", name);
  if (!(await succeeds(command, "--version"))) {
    await run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", spec]);
  }
  return working({ command });
}

async function working(program: Program): Promise<Program> {
  await run(program.command, ["--version"], { env: { ...process.env, ...program.env } });
  return program;
}

async function firstOf(what: string, sources: readonly (() => Promise<Program>)[]): Promise<Program> {
  const failures: string[] = [];
  for (const source of sources) {
    try {
      return await source();
    } catch (error) {
      failures.push(messageOf(error).trim());
    }
  }
  throw new Error(`Start Docker, or put ${what} on PATH. It could not be fetched: ${failures.join("; ")}`);
}

function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}
