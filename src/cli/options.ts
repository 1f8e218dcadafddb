import { type Command, InvalidArgumentError, Option } from "commander";
import { instantOf } from "../core/instant.js";

const ROW_FORMATS = ["table", "json", "csv"] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

/** `--format`, whose first choice is the default. */
export function formatOption(...formats: readonly [string, ...string[]]): Option {
  return new Option("--format <format>", "how to write the result").choices(formats).default(formats[0]);
}

/** `--format table|json|csv`, for `printRows`. */
export function rowFormatOption(): Option {
  return formatOption(...ROW_FORMATS);
}

/** `--as-of`, which `withLoom` acts on. */
export function asOfOption(): Option {
  return new Option("--as-of <date>", "use only the articles that had been published by then").argParser((text) =>
    parseInstant(text, "end"),
  );
}

export function parseInstant(text: string, edge: "start" | "end"): Date {
  const instant = instantOf(text, edge);
  if (instant === undefined) {
    throw new InvalidArgumentError("Give a date such as 2024-03-05, or a time such as 2024-03-05T18:00:00Z.");
  }
  return instant;
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(text);
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
/** Timers overflow a little beyond this. */
const LONGEST_MS = 21 * 86_400_000;

/** Reads `90s`, `15m`, `6h` or `1d` as milliseconds. */
export function parseDuration(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)([smhd])$/.exec(text) ?? [];
  const ms = Math.round(Number(amount) * (UNIT_MS[unit] ?? 0));
  if (!(ms > 0 && ms <= LONGEST_MS))
    throw new InvalidArgumentError("Give a duration such as 90s, 15m or 6h, up to 21d.");
  return ms;
}

/** Adds the flags that say how sources are read. They are named as in `FetchOptions`. */
export function addSourceOptions(command: Command): Command {
  return command
    .option("--fetch-pages", "fetch the page of a feed item that has only a summary (default: for feeds given by URL)")
    .option("--no-fetch-pages", "keep the summary")
    .option("--allow-private-links", "follow links in feeds to private and loopback addresses too")
    .addOption(new Option("--date-order <order>", "how to read a date such as 03/04/2024").choices(["dmy", "mdy"]));
}

export function pollEveryOption(): Option {
  return new Option("--poll-every <duration>", "how often a healthy feed is polled (default: 15m)")
    .env("EVENTLOOM_POLL_EVERY")
    .argParser(parseDuration);
}
