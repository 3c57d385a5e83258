import type { Choice, Facts, Reason } from './reason.ts';

/** A loss is called costly only from this many points at usual stakes, and this many standard errors. */
const COSTLY = { points: 0.5, errors: 3 };
/** Below either of these, two choices are too close to call. */
const APART = { points: 0.15, errors: 2 };

export interface Option {
  readonly choice: Choice;
  /** The points that it can expect, less the table's average, in whole tenths. The lowest is best. */
  readonly figure: number;
}

/** A decision with every choice tried. Hints and verdicts are both read from it, so they cannot disagree. */
export interface Trials {
  readonly stakes: number;
  /** Unrounded. Of choices that tie, the first is preferred. */
  readonly standings: ReadonlyMap<Choice, number>;
  errorOfGap(best: Choice, other: Choice): number;
  /** A reason that holds whatever the figures are: the two choices come to the same. */
  sameness(best: Choice, other: Choice): Facts | undefined;
  cause(best: Choice, other: Choice): Facts | undefined;
}

export class Ranking {
  /** From the best to the worst. */
  readonly options: readonly Option[];
  readonly best: Choice;
  readonly #trials: Trials;
  readonly #others: readonly Choice[];

  constructor(trials: Trials) {
    this.#trials = trials;
    this.options = [...trials.standings]
      .sort(([, a], [, b]) => a - b)
      .map(([choice, standing]) => ({ choice, figure: inTenths(standing) }));
    this.best = (this.options[0] as Option).choice;
    this.#others = this.options.slice(1).map(({ choice }) => choice);
  }

  /** The runner-up, if it is as good as the best or nearly, while some other choice is not. */
  get alike(): Choice | undefined {
    const [second] = this.#others;
    const isNear = second && this.#gap(second) < APART.points * this.#trials.stakes;
    return isNear && this.#others.some((other) => this.#exceeds(other, APART)) ? second : undefined;
  }

  /** The difference of the two figures as they are shown, if the choice is costly. Otherwise 0. */
  lost(choice: Choice): number {
    const figureOf = (each: Choice): number => inTenths(this.#trials.standings.get(each) as number);
    return this.#exceeds(choice, COSTLY) ? inTenths(figureOf(choice) - figureOf(this.best)) : 0;
  }

  /** Why the best beats this choice. For the best itself: why it beats the nearest that is clearly worse. */
  reason(choice: Choice): Reason {
    if (choice !== this.best) return this.#against(choice);
    const worse = this.#others.filter((other) => this.#exceeds(other, APART));
    for (const other of worse) {
      const reason = this.#against(other);
      if (reason.code !== 'numbers') return reason;
    }
    const other = worse[0] ?? this.#others.find((each) => !this.#trials.sameness(choice, each)) ?? this.#others[0];
    return other ? this.#against(other) : { code: 'forced' };
  }

  #against(other: Choice): Reason {
    const { best } = this;
    const near: Facts = { code: this.#gap(other) < COSTLY.points * this.#trials.stakes ? 'close' : 'unsure' };
    const facts: Facts =
      this.#trials.sameness(best, other) ??
      (this.#exceeds(other, APART) ? (this.#trials.cause(best, other) ?? { code: 'numbers' }) : near);
    return { ...facts, best, other };
  }

  #gap(other: Choice): number {
    const { standings } = this.#trials;
    return (standings.get(other) as number) - (standings.get(this.best) as number);
  }

  #exceeds(other: Choice, { points, errors }: typeof COSTLY): boolean {
    const gap = this.#gap(other);
    return gap >= points * this.#trials.stakes && gap >= errors * this.#trials.errorOfGap(this.best, other);
  }
}

/** Adding 0 turns −0 into 0. */
export function inTenths(points: number): number {
  return Math.round(points * 10) / 10 + 0;
}
