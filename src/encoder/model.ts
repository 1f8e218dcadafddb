import { createRequire } from "node:module";
import { join } from "node:path";
import type { InferenceSession, Tensor } from "onnxruntime-node";
import { Encoding, type PairInput, type Passage } from "./encoding.js";
import { readModelCard, SHIPPED_MODEL } from "./model-card.js";
import { type Matrix, Scratch } from "./rows.js";
import { toWindows, type Window } from "./windows.js";

export interface Model {
  readonly id: string;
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

export async function loadModel(directory: string = SHIPPED_MODEL, { threads }: ModelOptions = {}): Promise<Model> {
  const { id } = readModelCard(directory);
  const { Vocabulary } = await import("./vocabulary.js");
  // It marks itself as an ES module without being one, which loaders read in different ways.
  const runtime: typeof import("onnxruntime-node") = createRequire(import.meta.url)("onnxruntime-node");
  const open = (file: string, intraOpNumThreads: number): Promise<InferenceSession> =>
    runtime.InferenceSession.create(join(directory, file), { intraOpNumThreads, interOpNumThreads: 1 });
  const [encoder, pairScorer] = await Promise.all([open("encoder.onnx", threads ?? 0), open("pairs.onnx", 1)]);
  const vocabulary = new Vocabulary(directory);
  const integers = (values: Int32Array | readonly number[], shape: number[] = [values.length]): Tensor =>
    new runtime.Tensor("int32", values, shape);
  const matrix = ({ values, width }: Matrix): Tensor =>
    new runtime.Tensor("float32", values, [values.length / width, width]);

  const windows = (sentences: readonly (readonly string[])[]): Window[] => toWindows(sentences, vocabulary);

  // Int8 output changes with padding and batching, so each window runs alone and an analysis depends on its text only.
  async function forward({ pieces, shapes, firstPieces, spellings }: Window): Promise<Passage> {
    const outputs = await encoder.run({
      pieces: integers(pieces, [1, pieces.length]),
      shapes: integers(shapes, [1, shapes.length]),
      firstPieces: integers(firstPieces),
      spellings: integers(spellings),
    });
    const rows = (name: keyof Passage): Matrix => ({
      values: outputs[name]?.data as Float32Array,
      width: outputs[name]?.dims[1] ?? 0,
    });
    return { words: rows("words"), features: rows("features"), between: rows("between"), vectors: rows("vectors") };
  }

  const scratch = { features: new Scratch(), running: new Scratch() };

  async function scorePairs({ first, second, apart, distances, ...rows }: PairInput): Promise<Float32Array> {
    const [features, running] = [scratch.features.join(rows.features), scratch.running.join(rows.running)];
    const { pairs } = await pairScorer.run({
      features: matrix(features),
      running: matrix(running),
      first: integers(first),
      second: integers(second),
      apart: integers(apart),
      distances: integers(distances),
    });
    scratch.features.giveBack(features);
    scratch.running.giveBack(running);
    return pairs?.data as Float32Array;
  }

  async function encode(sentences: readonly (readonly string[])[]): Promise<Encoding> {
    const sentenceOf = sentences.flatMap((words, sentence) => words.map(() => sentence));
    const passages: Passage[] = [];
    for (const window of windows(sentences)) passages.push(await forward(window));
    return new Encoding(passages, sentenceOf, scorePairs);
  }

  return { id, windows, forward, encode };
}
