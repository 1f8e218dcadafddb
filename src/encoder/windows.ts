import type { Vocabulary } from "./vocabulary.js";

/** Attention's cost grows with the window, and links are nearly all between neighbouring sentences. */
export const WINDOW_PIECES = 192;

/** One input of the encoder. */
export interface Window {
  readonly pieces: number[];
  /** For each piece, the shape of its word, which gives an uncased encoder back the capitals. */
  readonly shapes: number[];
  /** For each word, the index of its first piece. */
  readonly firstPieces: number[];
}

const SHAPES = [/^\p{Ll}/u, /^\p{Lu}\P{Lu}*$/u, /^\p{Lu}\P{Ll}+$/u, /^\p{Lu}/u];
/** Shape 0 is all else, and a last shape marks the pieces that continue a word. */
export const SHAPE_COUNT: number = SHAPES.length + 2;

/** Packs whole sentences into windows of even size. Only a sentence longer than a window is split. */
export function toWindows(
  sentences: readonly (readonly string[])[],
  vocabulary: Vocabulary,
  mostPieces: number = WINDOW_PIECES,
): Window[] {
  const sizes = sentences.map((words) => words.reduce((sum, word) => sum + vocabulary.pieces(word).length, 0));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const evenSize = total / Math.ceil(total / (mostPieces * 0.9));
  const windows: Window[] = [];
  const startWindow = (): Window => {
    const window = { pieces: [vocabulary.open], shapes: [0], firstPieces: [] };
    windows.push(window);
    return window;
  };

  for (const [index, words] of sentences.entries()) {
    let window = windows.at(-1);
    if (!window || window.pieces.length > evenSize || window.pieces.length + (sizes[index] ?? 0) > mostPieces) {
      window = startWindow();
    }
    for (const word of words) {
      if (window.pieces.length > mostPieces) window = startWindow();
      window.firstPieces.push(window.pieces.length);
      for (const [place, piece] of vocabulary.pieces(word).entries()) {
        window.pieces.push(piece);
        window.shapes.push(place > 0 ? SHAPE_COUNT - 1 : SHAPES.findIndex((shape) => shape.test(word)) + 1);
      }
    }
  }
  for (const window of windows) {
    window.pieces.push(vocabulary.close);
    window.shapes.push(0);
  }
  return windows;
}
