import { createHash } from "node:crypto";
import type { Split } from "./annotated.js";

// One encoder sees every task, so this split holds for every corpus that labels TimeBank or AQUAINT text.

const DENSE_TEST = [
  "APW19980227.0489",
  "APW19980227.0494",
  "APW19980308.0201",
  "APW19980418.0210",
  "CNN19980126.1600.1104",
  "CNN19980213.2130.0155",
  "NYT19980402.0453",
  "PRI19980115.2000.0186",
  "PRI19980306.2000.1675",
];

const DENSE_DEV = [
  "APW19980227.0487",
  "CNN19980223.1130.0960",
  "NYT19980212.0019",
  "PRI19980216.2000.0170",
  "ed980111.1130.0089",
];

/** Documents with a causal link, outside TimeBank-Dense, in the order of their names' SHA-1 until they held 60 links. */
const CAUSAL_TEST = [
  "SJMN91-06338157",
  "WSJ900813-0157",
  "wsj_0026",
  "wsj_0136",
  "wsj_0160",
  "wsj_0189",
  "wsj_0376",
  "wsj_0568",
  "wsj_0586",
  "wsj_0610",
  "wsj_0811",
  "wsj_0904",
  "wsj_1003",
  "wsj_1008",
  "wsj_1035",
  "wsj_1040",
];

/** One document in so many is tuned on, beside TimeBank-Dense's five. */
const DEV_EVERY = 14;

export function timebankSplit(id: string, inDense: boolean): Split {
  if (DENSE_TEST.includes(id) || CAUSAL_TEST.includes(id)) return "test";
  if (inDense) return DENSE_DEV.includes(id) ? "dev" : "train";
  return createHash("sha1").update(id).digest().readUInt32BE(4) % DEV_EVERY === 0 ? "dev" : "train";
}
