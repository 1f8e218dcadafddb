import type { Span } from "../core/article.js";

/** Named results: percentages, apart from the counts of what was scored. */
export type Figures = Record<string, number>;

export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10;
}

/** Counts towards one precision, recall and F1. */
export class Tally {
  right = 0;
  predicted = 0;
  wanted = 0;

  add(right: number, predicted: number, wanted: number): void {
    this.right += right;
    this.predicted += predicted;
    this.wanted += wanted;
  }

  /** One item; `undefined` is no answer, or nothing to find. */
  addLabel<L>(predicted: L | undefined, wanted: L | undefined): void {
    this.add(
      Number(predicted !== undefined && predicted === wanted),
      Number(predicted !== undefined),
      Number(wanted !== undefined),
    );
  }

  /** Each wanted item can be matched once. */
  addMatches<P, W>(predicted: readonly P[], wanted: readonly W[], matches: (predicted: P, wanted: W) => boolean): void {
    const unmatched = new Set(predicted);
    const right = wanted.filter((item) => {
      const match = [...unmatched].find((candidate) => matches(candidate, item));
      return match !== undefined && unmatched.delete(match);
    });
    this.add(right.length, predicted.length, wanted.length);
  }

  get f1(): number {
    return percent(2 * this.right, this.predicted + this.wanted);
  }

  figures(name: string): Figures {
    return {
      [`${name} precision`]: percent(this.right, this.predicted),
      [`${name} recall`]: percent(this.right, this.wanted),
      [`${name} F1`]: this.f1,
      [`${name} count`]: this.wanted,
    };
  }
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function coincide(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}

export interface Guess {
  readonly confidence: number;
  readonly right: boolean;
}

const CALIBRATION_BINS = 10;

/** Expected calibration error: how far confidence lies from accuracy, averaged over ten equal bins. */
export function calibrationError(guesses: readonly Guess[]): number {
  const gaps = new Array<number>(CALIBRATION_BINS + 1).fill(0);
  for (const { confidence, right } of guesses) {
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
    gaps[bin] = (gaps[bin] ?? 0) + confidence - Number(right);
  }
  return percent(
    gaps.reduce((sum, gap) => sum + Math.abs(gap), 0),
    guesses.length,
  );
}
