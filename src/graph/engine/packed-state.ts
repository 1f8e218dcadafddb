import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

/** No message starts with it. */
const PACKED = "~";
const SHORTEST_PACKED = 1500;
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };

/** Long states repeat themselves, and the embedded store's checkpoints cost what they weigh. */
export function packState(state: string): string {
  return state.length < SHORTEST_PACKED ? state : PACKED + brotliCompressSync(state, QUICKLY).toString("base64");
}

export function unpackState(state: string): string {
  return state.startsWith(PACKED) ? brotliDecompressSync(Buffer.from(state.slice(1), "base64")).toString() : state;
}
