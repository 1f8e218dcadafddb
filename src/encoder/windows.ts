import { SHAPE_COUNT, type Vocabulary } from "./vocabulary.js";

/** Attention's cost grows with the window, and links are nearly all between neighbouring sentences. */
export const WINDOW_PIECES = 192;

/** One input of the encoder. */
export interface Window {
  readonly pieces: number[];
  /** For each piece, the shape of its word. */
  readonly shapes: number[];
  /** For each word, the index of its first piece. */
  readonly firstPieces: number[];
  /** The words' spellings, one after the other. */
  readonly spellings: number[];
}

/** Packs whole sentences into windows of even size. Only a sentence longer than a window is split. */
export function toWindows(
  sentences: readonly (readonly string[])[],
  vocabulary: Vocabulary,
  mostPieces: number = WINDOW_PIECES,
): Window[] {
  const encoded = sentences.map((words) => words.map((word) => vocabulary.encode(word)));
  const sizes = encoded.map((words) => words.reduce((sum, word) => sum + word.pieces.length, 0));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const evenSize = total / Math.ceil(total / (mostPieces * 0.9));
  const windows: Window[] = [];
  const startWindow = (): Window => {
    const window = { pieces: [vocabulary.open], shapes: [0], firstPieces: [], spellings: [] };
    windows.push(window);
    return window;
  };

  for (const [index, words] of encoded.entries()) {
    let window = windows.at(-1);
    if (!window || window.pieces.length > evenSize || window.pieces.length + (sizes[index] ?? 0) > mostPieces) {
      window = startWindow();
    }
    for (const word of words) {
      if (window.pieces.length > mostPieces) window = startWindow();
      window.firstPieces.push(window.pieces.length);
      window.spellings.push(...word.spelling);
      for (const [place, piece] of word.pieces.entries()) {
        window.pieces.push(piece);
        window.shapes.push(place > 0 ? SHAPE_COUNT - 1 : word.shape);
      }
    }
  }
  for (const window of windows) {
    window.pieces.push(vocabulary.close);
    window.shapes.push(0);
  }
  return windows;
}
