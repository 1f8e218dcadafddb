// The program that each analyser process runs. Its one argument, if any, is the folder of the user's own model.
import { InputError, messageOf } from "../../core/errors.js";
import { tuneV8 } from "../../core/tune-v8.js";
import { Models } from "../../encoder/routing.js";
import { analyze } from "../../extract/analyze.js";
import type { Reply, Request } from "./protocol.js";

tuneV8();
const models = new Models(process.argv[2], { threads: 1 });

async function answer({ article, allPairs }: Request): Promise<Reply> {
  const model = await models.reading(article.language).catch(messageOf);
  if (typeof model === "string") return { kind: "no-model", message: model };
  try {
    return { kind: "analysis", analysis: await analyze(article, model, { allPairs }) };
  } catch (error) {
    const reason = error instanceof InputError ? error.reason : `the analysis failed: ${messageOf(error)}`;
    return { kind: "bad-input", reason };
  }
}

async function serve(request: Request): Promise<void> {
  const reply = await answer(request);
  const sent = new Promise((resolve) => process.send?.(reply, undefined, undefined, resolve));
  // The pipe holds only an analysis or two, and a parent that is writing does not read it.
  if (request.suspect) await sent;
}

let turn: Promise<void> | undefined;
process.on("message", (request: Request) => {
  turn = (turn ?? Promise.resolve()).then(() => serve(request));
});
// A process that is started ahead of its work expects English. If that fails, the first article to need it says so.
setImmediate(() => turn ?? models.reading("en").catch(() => {}));

// A signal sent to the whole process group is the parent's to act on: it may want to finish its work first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
