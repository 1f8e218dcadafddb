import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import type { CorrectionRecord, GraphWriter, Rejectable } from "../../pipeline/graph/index.js";
import { withLoom } from "../context.js";
import { type RowFormat, rowFormatOption } from "../options.js";
import { print, say } from "../output.js";
import { printRows } from "../rows.js";

async function correct(command: Command, make: (graph: GraphWriter) => Promise<CorrectionRecord>): Promise<void> {
  const { id, kind } = await withLoom(command, ({ graph }) => make(graph));
  await print(id);
  say(`Recorded ${kind}. To take it back: eventloom undo ${id}`);
}

function rejectionOf(from: string, relation?: string, to?: string): Rejectable {
  if (relation === undefined) return { event: from };
  if (to === undefined) throw new UsageError("A link needs both its ends, as in: reject EVENT CAUSES EVENT.");
  return { from, relation, to };
}

export function correctionCommands(program: Command): void {
  program
    .command("merge")
    .description("correct the graph: these events, or these entities, are one")
    .argument("<id>")
    .argument("<ids...>")
    .action((id: string, ids: string[], _flags: unknown, command: Command) =>
      correct(command, (graph) => graph.merge([id, ...ids])),
    );
  program
    .command("split")
    .description("correct the graph: these reports are of another event or entity")
    .argument("<id>", "an event or an entity")
    .argument("<part...>", "the articles, or an event's mentions, to split off")
    .action((id: string, parts: string[], _flags: unknown, command: Command) =>
      correct(command, (graph) => graph.split(id, parts)),
    );
  program
    .command("reject")
    .description("correct the graph: this event, or this link between two, is wrong")
    .argument("<event>")
    .argument("[relation]", "the link's type, such as CAUSES")
    .argument("[to]", "the event that the link leads to")
    .action((from: string, relation: string | undefined, to: string | undefined, _flags: unknown, command: Command) => {
      const target = rejectionOf(from, relation, to);
      return correct(command, (graph) => graph.reject(target));
    });
  program
    .command("corrections")
    .description("list the corrections that are in force")
    .addOption(rowFormatOption())
    .action(async ({ format }: { format: RowFormat }, command: Command) => {
      const corrections = await withLoom(command, ({ graph }) => graph.corrections());
      await printRows(
        ["id", "kind", "made"],
        corrections.map(({ id, kind, made }) => ({ id, kind, made })),
        format,
      );
    });
  program
    .command("undo")
    .description("take a correction back")
    .argument("<correction>", "its id")
    .action(async (id: string, _flags: unknown, command: Command) => {
      await withLoom(command, ({ graph }) => graph.undo(id));
      await print(`${id} undone`);
    });
}
