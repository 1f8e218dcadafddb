/** The length of a mention's vector. */
export const VECTOR_WIDTH = 48;

const LARGEST_BYTE = 127;

/** A vector's direction, as signed bytes in base64. */
export function packVector(values: Float32Array): string {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const bytes = Buffer.allocUnsafe(values.length);
  for (let at = 0; at < values.length; at++) bytes[at] = Math.round(((values[at] as number) / largest) * LARGEST_BYTE);
  return bytes.toString("base64");
}

/** The cosine of two packed vectors. It means something only if one model made both. */
export function similarity(a: string, b: string): number {
  const [first, second] = [Buffer.from(a, "base64"), Buffer.from(b, "base64")];
  let [product, firstSquare, secondSquare] = [0, 0, 0];
  for (let index = 0; index < first.length; index++) {
    const [x, y] = [first.readInt8(index), second.readInt8(index)];
    product += x * y;
    firstSquare += x * x;
    secondSquare += y * y;
  }
  return product / (Math.sqrt(firstSquare * secondSquare) || 1);
}
