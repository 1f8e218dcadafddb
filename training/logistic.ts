import { Matrix, solve } from "ml-matrix";

export interface Case {
  readonly inputs: readonly number[];
  readonly holds: boolean;
}

const NEWTON_STEPS = 10;

/** The weights of a logistic regression with a ridge penalty. */
export function fitLogistic(cases: readonly Case[], ridge: number = 3): number[] {
  const inputs = new Matrix(cases.map((each) => [...each.inputs]));
  const weights = Matrix.zeros(inputs.columns, 1);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const odds = inputs.mmul(weights);
    const scored = cases.map((each, row) => ({ ...each, chance: 1 / (1 + Math.exp(-odds.get(row, 0))) }));
    const errors = scored.map(({ holds, chance }) => Number(holds) - chance);
    const slopes = scored.map(({ chance }) => chance * (1 - chance));
    const gradient = inputs.transpose().mmul(Matrix.columnVector(errors)).sub(Matrix.mul(weights, ridge));
    const curvature = inputs.transpose().mulRowVector(slopes).mmul(inputs);
    weights.add(solve(curvature.add(Matrix.eye(inputs.columns, inputs.columns, ridge)), gradient));
  }
  return weights.to1DArray();
}
