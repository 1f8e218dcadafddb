import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a process that works through many articles. */
export function tuneV8(): void {
  // V8 counts on a spare core to compile on, and we leave none: at its default threshold, compiling takes a sixth of
  // the CPU time of an analyser's first hundred articles, and a quarter of the writer's.
  const isNode20 = process.versions.node.startsWith("20.");
  setFlagsFromString(isNode20 ? "--interrupt-budget=1500000" : "--invocation-count-for-turbofan=60000");
  // By default the heap may grow to four times what is in use before it is collected, which a batch in hand makes 700 MB.
  setFlagsFromString("--heap-growing-percent=100");
}
