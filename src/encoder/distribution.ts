/** One head's calibrated probabilities for one word or pair. */
export class Distribution<L extends string> {
  constructor(
    private readonly labels: readonly L[],
    private readonly values: Float32Array,
    private readonly offset: number,
  ) {}

  /** The probability of a label, or of either of two. */
  of(label: L, other?: L): number {
    return this.at(this.labels.indexOf(label)) + (other === undefined ? 0 : this.at(this.labels.indexOf(other)));
  }

  best(): L;
  best<Among extends L>(among: readonly Among[]): Among;
  best(among?: readonly L[]): L {
    if (among) return among.reduce((best, label) => (this.of(label) > this.of(best) ? label : best));
    let best = 0;
    for (let index = 1; index < this.labels.length; index++) if (this.at(index) > this.at(best)) best = index;
    return this.labels[best] as L;
  }

  private at(index: number): number {
    return this.values[this.offset + index] as number;
  }
}
