import { createRequire } from "node:module";
import { join } from "node:path";
import type { InferenceSession, Tensor } from "onnxruntime-node";
import { Encoding, type PairInput, type Passage } from "./encoding.js";
import { readModelCard, SHIPPED_MODEL } from "./model-card.js";
import { toWindows, type Window } from "./windows.js";

export interface Model {
  readonly id: string;
  readonly language: string;
  /** The encoder's inputs for sentences of words. */
  windows(sentences: readonly (readonly string[])[]): Window[];
  /** One bare pass of the encoder. */
  forward(window: Window): Promise<Passage>;
  encode(sentences: readonly (readonly string[])[]): Promise<Encoding>;
}

export interface ModelOptions {
  /** By default, one for each core. */
  readonly threads?: number;
}

/** The id of a model folder, without loading it. */
export function modelId(directory: string = SHIPPED_MODEL): string {
  return readModelCard(directory).id;
}

export async function loadModel(directory: string = SHIPPED_MODEL, { threads }: ModelOptions = {}): Promise<Model> {
  const { id, language } = readModelCard(directory);
  const { Vocabulary } = await import("./vocabulary.js");
  // It marks itself as an ES module without being one, which loaders read in different ways.
  const runtime: typeof import("onnxruntime-node") = createRequire(import.meta.url)("onnxruntime-node");
  const open = (file: string, intraOpNumThreads: number): Promise<InferenceSession> =>
    runtime.InferenceSession.create(join(directory, file), { intraOpNumThreads, interOpNumThreads: 1 });
  const [encoder, pairScorer] = await Promise.all([open("encoder.onnx", threads ?? 0), open("pairs.onnx", 1)]);
  const vocabulary = new Vocabulary(directory);
  const integers = (values: readonly number[], shape: number[] = [values.length]): Tensor =>
    new runtime.Tensor("int64", new BigInt64Array(values.map(BigInt)), shape);

  const windows = (sentences: readonly (readonly string[])[]): Window[] => toWindows(sentences, vocabulary);

  // Int8 output changes with padding and batching, so each window runs alone and an analysis depends on its text only.
  async function forward({ pieces, shapes, firstPieces }: Window): Promise<Passage> {
    const { words, features } = await encoder.run({
      pieces: integers(pieces, [1, pieces.length]),
      shapes: integers(shapes, [1, shapes.length]),
      firstPieces: integers(firstPieces),
    });
    return { length: firstPieces.length, words: words?.data as Float32Array, features: features?.data as Float32Array };
  }

  async function scorePairs({ features, words, first, second, distances }: PairInput): Promise<Float32Array> {
    const { pairs } = await pairScorer.run({
      features: new runtime.Tensor("float32", features, [words, features.length / words]),
      first: integers(first),
      second: integers(second),
      distances: integers(distances),
    });
    return pairs?.data as Float32Array;
  }

  async function encode(sentences: readonly (readonly string[])[]): Promise<Encoding> {
    const sentenceOf = sentences.flatMap((words, sentence) => words.map(() => sentence));
    const whole = { length: 0, words: new Float32Array(), features: new Float32Array() };
    for (const window of windows(sentences)) {
      const passage = await forward(window);
      for (const part of ["words", "features"] as const) {
        const width = passage[part].length / passage.length;
        if (whole.length === 0) whole[part] = new Float32Array(sentenceOf.length * width);
        whole[part].set(passage[part], whole.length * width);
      }
      whole.length += passage.length;
    }
    return new Encoding(whole, sentenceOf, scorePairs);
  }

  return { id, language, windows, forward, encode };
}
