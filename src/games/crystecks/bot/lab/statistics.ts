/** A measured value, and its standard error. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Recursive least squares through the origin: each observation updates the fit, and none is kept. */
export class Regression {
  readonly #values: number[];
  /** The coefficients' covariance, in units of the noise. */
  readonly #spread: number[][];
  #squares = 0;
  /** The degrees of freedom: an observation counts as far as the fit could already predict it. */
  #weight = 0;

  /** For each coefficient, its variance around 0 before any data, in units of the noise. */
  constructor(priors: readonly number[]) {
    this.#values = priors.map(() => 0);
    this.#spread = priors.map((prior, row) => priors.map((_, column) => (row === column ? prior : 0)));
  }

  add(inputs: readonly number[], output: number): void {
    const pulls = this.#spread.map((row) => dot(row, inputs));
    const doubt = 1 + dot(inputs, pulls);
    const surprise = output - dot(this.#values, inputs);
    for (const [index, row] of this.#spread.entries()) {
      const share = (pulls[index] as number) / doubt;
      (this.#values[index] as number) += share * surprise;
      for (const [column, pull] of pulls.entries()) (row[column] as number) -= share * pull;
    }
    this.#squares += surprise ** 2 / doubt;
    this.#weight += 1 / doubt;
  }

  /** One more miss of 1 is assumed, so that a few observations that happen to agree do not claim certainty. */
  estimates(): Estimate[] {
    const noise = (this.#squares + 1) / Math.max(1, this.#weight);
    return this.#values.map((value, at) => ({ value, error: Math.sqrt(noise * (this.#spread[at]?.[at] as number)) }));
  }
}

/** `z` is the interval's half width in standard errors. */
export function intervalOf({ value, error }: Estimate, z: number): Interval {
  return { value, low: value - z * error, high: value + z * error };
}

/** Wilson's interval for a share, which holds near 0 and 1 too. */
export function shareOf(hits: number, count: number, z: number): Interval {
  if (count === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + z ** 2 / 2) / (count + z ** 2);
  const reach = (z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4)) / (count + z ** 2);
  return { value: hits / count, low: centre - reach, high: centre + reach };
}

function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((sum, value, index) => sum + value * (other[index] as number), 0);
}
