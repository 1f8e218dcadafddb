import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { PACKAGE_ROOT } from "../core/package-root.js";
import { DEFAULT_DB } from "../library/defaults.js";
import { COMMANDS } from "./commands/index.js";
import { parseCount } from "./options.js";
import { say } from "./output.js";

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
  const program = new Command("eventloom")
    .description(description)
    .version(version)
    .addOption(
      new Option("--db <location>", "a folder for the embedded store, or a neo4j:// or bolt:// URL")
        .env("EVENTLOOM_DB")
        .default(DEFAULT_DB),
    )
    .addOption(new Option("--redis <url>", "send work through the queue in this Redis").env("EVENTLOOM_REDIS"))
    .addOption(new Option("--model <folder>", "your own model, for the languages that it names").env("EVENTLOOM_MODEL"))
    .addOption(
      new Option("--analysers <count>", "the most processes to analyse in (default: one a core)")
        .env("EVENTLOOM_ANALYSERS")
        .argParser(parseCount),
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message) => say(message.trimEnd()) })
    .exitOverride();
  for (const register of COMMANDS) register(program);
  return program;
}
