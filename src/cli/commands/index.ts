import type { Command } from "commander";
import { analyzeCommand } from "./analyze.js";
import { askCommand } from "./ask.js";
import { checkCommand } from "./check.js";
import { conflictsCommand } from "./conflicts.js";
import { copyCommand } from "./copy.js";
import { correctionCommands } from "./corrections.js";
import { evalCommand } from "./eval.js";
import { exportCommand } from "./export.js";
import { feedsCommand } from "./feeds.js";
import { ingestCommand } from "./ingest.js";
import { jobsCommand } from "./jobs.js";
import { mcpCommand } from "./mcp.js";
import { migrateCommand } from "./migrate.js";
import { queryCommand } from "./query.js";
import { reanalyzeCommand } from "./reanalyze.js";
import { rebuildCommand } from "./rebuild.js";
import { removeCommand } from "./remove.js";
import { searchCommand } from "./search.js";
import { serveCommand } from "./serve.js";
import { showCommand } from "./show.js";
import { sparqlCommand } from "./sparql.js";
import { statusCommand } from "./status.js";
import { timelineCommand } from "./timeline.js";
import { whyCommand } from "./why.js";
import { workerCommand } from "./worker.js";

/**
 * Every command, in the order of `--help`. All these files load at each start, so they import anything heavy inside
 * their actions.
 */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  ingestCommand,
  analyzeCommand,
  timelineCommand,
  whyCommand,
  conflictsCommand,
  askCommand,
  searchCommand,
  showCommand,
  queryCommand,
  serveCommand,
  exportCommand,
  sparqlCommand,
  removeCommand,
  correctionCommands,
  feedsCommand,
  workerCommand,
  mcpCommand,
  statusCommand,
  jobsCommand,
  reanalyzeCommand,
  rebuildCommand,
  checkCommand,
  migrateCommand,
  copyCommand,
  evalCommand,
];
