// The program that each analyser process runs. Its one argument, if any, is the model's folder.
import { InputError, messageOf } from "../../core/errors.js";
import { loadModel } from "../../encoder/model.js";
import { analyze } from "../../extract/analyze.js";
import type { Reply, Request } from "./protocol.js";

const loading = loadModel(process.argv[2], { threads: 1 }).catch(messageOf);

async function answer({ article, allPairs }: Request): Promise<Reply> {
  const model = await loading;
  if (typeof model === "string") return { kind: "no-model", message: model };
  try {
    return { kind: "analysis", analysis: await analyze(article, model, { allPairs }) };
  } catch (error) {
    const reason = error instanceof InputError ? error.reason : `the analysis failed: ${messageOf(error)}`;
    return { kind: "bad-input", reason };
  }
}

function send(reply: Reply): Promise<void> {
  return new Promise((resolve) => process.send?.(reply, undefined, undefined, () => resolve()));
}

let turn = Promise.resolve();
process.on("message", (request: Request) => {
  turn = turn.then(() => answer(request)).then(send);
});

// A signal sent to the whole process group is the parent's to act on: it may want to finish its work first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
