import { type CardIndex, type CardSet, indicesIn } from '../bot/bits.ts';
import { at, type Takings } from './prospect.ts';
import { type Facts, type Prize, shares } from './reason.ts';
import { type Comparison, most, TELLING } from './situation.ts';

/** What the better card changes about one kind of prize. Every amount is in points, and positive where it gains. */
export class Shift {
  readonly prize: Prize;
  readonly best: Takings;
  readonly other: Takings;
  readonly #sign: number;

  constructor(best: Takings, other: Takings, wanted: boolean) {
    this.prize = best.prize;
    this.best = best;
    this.other = other;
    this.#sign = wanted ? -1 : 1;
  }

  get now(): number {
    return this.#sign * (this.other.pointsNow - this.best.pointsNow);
  }

  get next(): number {
    return this.#sign * (this.other.pointsNext - this.best.pointsNext);
  }

  /** In the later tricks that these cards win. */
  later(cards: CardSet): number {
    const gain = (card: CardIndex): number => at(this.other.pointsLater, card) - at(this.best.pointsLater, card);
    return this.#sign * indicesIn(cards).reduce((sum, card) => sum + gain(card), 0);
  }

  /** Of these cards, the one whose fate changes most, if it changes enough to speak of. */
  mostChanged(cards: CardSet): CardIndex | undefined {
    const change = (card: CardIndex): number => this.#sign * (at(this.other.later, card) - at(this.best.later, card));
    const card = most(indicesIn(cards), change);
    return card !== undefined && change(card) >= TELLING ? card : undefined;
  }

  fateOf(card: CardIndex): Pick<Facts, 'withBest' | 'withOther'> {
    return shares(at(this.best.later, card), at(this.other.later, card));
  }
}

/** From the prize on which the better card gains most. */
export function shiftsOf({ here, afterBest, afterOther }: Comparison): Shift[] {
  const gain = (shift: Shift): number => shift.now + shift.later(here.hand);
  return afterBest.takings
    .map((takings, nth) => new Shift(takings, afterOther.takings[nth] as Takings, here.terms.pointsATrick < 0))
    .sort((a, b) => gain(b) - gain(a));
}
