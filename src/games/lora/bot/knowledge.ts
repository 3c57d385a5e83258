import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { Contract } from '../rules/contracts.ts';
import type { Turn } from '../rules/deal.ts';
import type { Card } from '../rules/deck.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { type CardIndex, type CardSet, indexOf, indicesIn, setOf, size, suitSet } from './bits.ts';
import { Model, PASS, Terms } from './model.ts';

/** All that a player on turn has to go on. */
export interface Position {
  readonly contract: Contract;
  readonly rules: HouseRules;
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly turns: readonly Turn[];
}

const RESOLUTION = 2 ** 30;
/** A hand has room for 0 to 8 more cards. */
const ROOMS = 9;

/** What follows for certain from a position, and the deals that fit it. */
export class Knowledge {
  readonly terms: Terms;
  readonly me: number;
  readonly leader: number;
  readonly history: readonly CardIndex[];
  /** For each player, the cards known to have been dealt to them. */
  readonly #known = new Int32Array(4);
  /** For each player, the cards that a pass or a failure to follow suit has ruled out. */
  readonly #ruledOut = new Int32Array(4);
  readonly #unseen: readonly CardIndex[];
  /** How many ways the unseen cards from an index on can fill the room left in the next two players' hands. */
  readonly #ways: Float64Array;

  constructor({ contract, rules, seat, hand, turns }: Position) {
    this.terms = new Terms(contract, rules);
    this.me = seat - 1;
    this.leader = (turns[0]?.seat ?? seat) - 1;
    this.history = turns.map(({ action }) => (action === 'pass' ? PASS : indexOf(action)));

    const table = new Model(this.terms).deal([-1, -1, -1, -1], this.leader);
    for (const card of this.history) {
      const player = table.turn;
      const discarded = card !== PASS && table.trick !== 0 && card >> 3 !== table.best >> 3;
      if (card === PASS) include(this.#ruledOut, player, table.wanted);
      else include(this.#known, player, 1 << card);
      if (discarded) include(this.#ruledOut, player, suitSet(table.best >> 3));
      table.play(card);
    }
    include(this.#known, this.me, setOf(hand));
    this.#unseen = indicesIn(table.held & ~setOf(hand));
    this.#ways = this.#countWays();
  }

  /** The four hands as they were dealt. Every deal that fits is equally likely. */
  sample(random: Random): Int32Array {
    const hands = this.#known.slice();
    let first = 8 - size(hands[this.#other(0)] as CardSet);
    let second = 8 - size(hands[this.#other(1)] as CardSet);
    this.#unseen.forEach((card, index) => {
      const toFirst = this.#waysGiving(0, index, first, second);
      const toSecond = this.#waysGiving(1, index, first, second);
      const drawn = (random(RESOLUTION) / RESOLUTION) * (this.#ways[slot(index, first, second)] as number);
      const other = drawn < toFirst ? 0 : drawn < toFirst + toSecond ? 1 : 2;
      if (other === 0) first--;
      if (other === 1) second--;
      include(hands, this.#other(other), 1 << card);
    });
    return hands;
  }

  /** The present moment in one deal that fits. */
  present(random: Random): Model {
    const model = new Model(this.terms).deal(this.sample(random), this.leader);
    for (const card of this.history) model.play(card);
    return model;
  }

  #other(nth: number): number {
    return (this.me + 1 + nth) & 3;
  }

  #countWays(): Float64Array {
    const ways = new Float64Array((this.#unseen.length + 1) * ROOMS * ROOMS);
    ways[slot(this.#unseen.length, 0, 0)] = 1;
    for (let index = this.#unseen.length - 1; index >= 0; index--) {
      for (let first = 0; first < ROOMS; first++) {
        for (let second = 0; second < ROOMS; second++) {
          let sum = 0;
          for (let other = 0; other < 3; other++) sum += this.#waysGiving(other, index, first, second, ways);
          ways[slot(index, first, second)] = sum;
        }
      }
    }
    return ways;
  }

  #waysGiving(other: number, index: number, first: number, second: number, ways = this.#ways): number {
    const ruledOut = (this.#ruledOut[this.#other(other)] as CardSet) & (1 << (this.#unseen[index] as CardIndex));
    const firstLeft = other === 0 ? first - 1 : first;
    const secondLeft = other === 1 ? second - 1 : second;
    return ruledOut || firstLeft < 0 || secondLeft < 0 ? 0 : (ways[slot(index + 1, firstLeft, secondLeft)] as number);
  }
}

function slot(index: number, first: number, second: number): number {
  return (index * ROOMS + first) * ROOMS + second;
}

function include(sets: Int32Array, player: number, cards: CardSet): void {
  sets[player] = (sets[player] as CardSet) | cards;
}
