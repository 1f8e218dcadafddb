import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { InputError, messageOf } from "../../core/errors.js";
import type { FeedRegistry } from "../../pipeline/feed-registry.js";
import { orInputError } from "../../pipeline/sources.js";
import { withLoom } from "../context.js";
import { printFeeds } from "../feed-rows.js";
import { type RowFormat, rowFormatOption } from "../options.js";
import { fail, plural, print } from "../output.js";

async function urlsIn(source: string): Promise<string[]> {
  if (source.includes("://")) return [source];
  const { parseOpml } = await import("../../feeds/index.js");
  const opml = await readFile(source).catch((cause) => {
    throw new InputError(source, `it is neither a URL nor an OPML file that can be read (${messageOf(cause)}).`);
  });
  return (await parseOpml(opml, source)).map(({ url }) => url);
}

/** The results of the inputs that did not fail. The failures are reported. */
async function eachOf<T>(inputs: readonly string[], work: (input: string) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const input of inputs) {
    const result = await orInputError(() => work(input));
    if (result instanceof InputError) fail(result);
    else results.push(result);
  }
  return results;
}

async function add(feeds: FeedRegistry, sources: readonly string[]): Promise<void> {
  const results = await eachOf((await eachOf(sources, urlsIn)).flat(), (url) => feeds.add(url));
  const added = results.filter(Boolean).length;
  await print(`${plural(added, "feed")} added, ${results.length - added} already there`);
}

async function remove(feeds: FeedRegistry, names: readonly string[]): Promise<void> {
  const removed = await eachOf(names, async (name) => {
    if (!(await feeds.remove(name))) throw new InputError(name, "there is no such feed.");
  });
  await print(`${plural(removed.length, "feed")} removed`);
}

export function feedsCommand(program: Command): void {
  const feeds = program.command("feeds").description("manage the feeds that `worker` and `ingest --watch` poll");
  feeds
    .command("add")
    .description("add feeds")
    .argument("<feed...>", "URLs, or OPML files that list them")
    .action((sources: string[], _flags: unknown, command: Command) =>
      withLoom(command, (loom) => add(loom.feeds, sources), { create: true }),
    );
  feeds
    .command("list")
    .description("list the feeds, each with its last success and error")
    .addOption(rowFormatOption())
    .action(async ({ format }: { format: RowFormat }, command: Command) =>
      printFeeds(await withLoom(command, (loom) => loom.feeds.list()), format),
    );
  feeds
    .command("remove")
    .description("stop polling feeds; their articles stay")
    .argument("<feed...>", "URLs or ids")
    .action((names: string[], _flags: unknown, command: Command) =>
      withLoom(command, (loom) => remove(loom.feeds, names)),
    );
}
