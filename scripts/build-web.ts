// Bundles the explorer into dist/web, with the licences of the libraries and fonts in it.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, type Metafile } from "esbuild";
import { PACKAGE_ROOT } from "../src/core/package-root.js";

const SOURCE = join(PACKAGE_ROOT, "web");
const TARGET = join(PACKAGE_ROOT, "dist", "web");
const ENTRY = "web/main.tsx";

async function licenceOf(folder: string): Promise<string> {
  const read = (file: string): Promise<string> => readFile(join(PACKAGE_ROOT, folder, file), "utf8");
  const { name, version, license } = JSON.parse(await read("package.json"));
  const files = (await readdir(join(PACKAGE_ROOT, folder))).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship.`);
  return [`===== ${name} ${version} (${license}) =====`, ...(await Promise.all(files.map(read)))].join("\n\n");
}

async function licences({ inputs }: Metafile): Promise<string> {
  const folders = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return (await Promise.all([...new Set(folders)].sort().map(licenceOf))).join("\n\n");
}

async function page({ outputs }: Metafile): Promise<string> {
  const [script = "", { cssBundle = "" } = {}] =
    Object.entries(outputs).find(([, each]) => each.entryPoint === ENTRY) ?? [];
  const template = await readFile(join(SOURCE, "index.html"), "utf8");
  return template.replace("main.js", basename(script)).replace("main.css", basename(cssBundle));
}

await rm(TARGET, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: [ENTRY],
  outdir: join(TARGET, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file" },
});
await copyFile(join(SOURCE, "icon.svg"), join(TARGET, "icon.svg"));
await writeFile(join(TARGET, "index.html"), await page(metafile));
await writeFile(join(TARGET, "licences.txt"), await licences(metafile));
