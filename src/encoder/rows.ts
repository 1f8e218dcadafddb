/** A matrix with one row for each word of a window, or of some pairs. */
export interface Matrix {
  readonly values: Float32Array;
  readonly width: number;
}

/** The rows of some matrices, one after the other. They are views: a text's features are megabytes to copy. */
export function rowsOf(matrices: readonly Matrix[]): Float32Array[] {
  const rows: Float32Array[] = [];
  for (const { values, width } of matrices)
    for (let start = 0; start < values.length; start += width) rows.push(values.subarray(start, start + width));
  return rows;
}

/** Makes each row the sum of itself and all before it. */
export function accumulate(rows: Float32Array[]): Float32Array[] {
  for (let index = 1; index < rows.length; index++) {
    const row = rows[index] as Float32Array;
    const before = rows[index - 1] as Float32Array;
    for (let at = 0; at < row.length; at++) row[at] = (row[at] as number) + (before[at] as number);
  }
  return rows;
}

/** Lends memory for matrices that are needed only briefly, as fresh memory costs more than filling it. */
export class Scratch {
  readonly #free: Float32Array[] = [];

  /** The matrix starts where its buffer does, since ONNX Runtime 1.17 reads any view from there. */
  join(rows: readonly Float32Array[]): Matrix {
    const width = rows[0]?.length ?? 0;
    const free = this.#free.pop();
    const size = rows.length * width;
    const values = free && free.length >= size ? free.subarray(0, size) : new Float32Array(size);
    for (let index = 0; index < rows.length; index++) values.set(rows[index] as Float32Array, index * width);
    return { values, width };
  }

  giveBack({ values }: Matrix): void {
    this.#free.push(new Float32Array(values.buffer));
  }
}
