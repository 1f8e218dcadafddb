/** A matrix with one row for each word. */
export class Rows {
  constructor(
    readonly values: Float32Array,
    readonly width: number,
  ) {}

  row(index: number): Float32Array {
    return this.values.subarray(index * this.width, (index + 1) * this.width);
  }

  /** A copy, as ONNX Runtime 1.17 reads a view from the start of its buffer. */
  pick(indices: readonly number[]): Rows {
    const values = new Float32Array(indices.length * this.width);
    for (let place = 0; place < indices.length; place++)
      values.set(this.row(indices[place] as number), place * this.width);
    return new Rows(values, this.width);
  }

  /** Makes each row the sum of itself and all before it. */
  accumulate(): this {
    const { values, width } = this;
    for (let at = width; at < values.length; at++) values[at] = (values[at] as number) + (values[at - width] as number);
    return this;
  }
}
