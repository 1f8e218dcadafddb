/** One head's calibrated probabilities for one word or pair. */
export class Distribution<L extends string> {
  constructor(
    private readonly labels: readonly L[],
    private readonly values: Float32Array,
    private readonly offset: number,
  ) {}

  /** The probability of any of these labels. */
  of(...labels: readonly L[]): number {
    return labels.reduce((sum, label) => sum + (this.values[this.offset + this.labels.indexOf(label)] as number), 0);
  }

  best(): L;
  best<Among extends L>(among: readonly Among[]): Among;
  best(among: readonly L[] = this.labels): L {
    return among.reduce((best, label) => (this.of(label) > this.of(best) ? label : best));
  }
}
