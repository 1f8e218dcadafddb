// A process for the tests to kill. Write N puts a chain of events marked N, and each confirmed version is printed.
import { openStore } from "../../src/store/index.js";
import { event, link, node } from "./store-changes.js";

const [location = "", mode] = process.argv.slice(2);
console.log("starting");
let store = await openStore(location);
for (;;) {
  const version = await store.version();
  const ids = Array.from({ length: 200 }, (_, index) => `e${index}`);
  const mark = version + 1;
  const putNodes = [
    ...ids.map((id) => event(id, { sources: mark, label: `write ${mark}` })),
    node("Derivation", "rewritten", { state: `write ${mark}` }),
    node("Article", `a${mark}`),
  ];
  const putEdges = ids.slice(1).map((id, index) => link(`e${index}`, "BEFORE", id, { sources: mark }));
  await store.write({ putNodes, putEdges }, version);
  console.log(mark);
  if (mode === "reopen") {
    await store.close();
    store = await openStore(location);
  }
}
