import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { Contract } from '../rules/contracts.ts';
import type { Action, DealRecord, Turn } from '../rules/deal.ts';
import type { Card } from '../rules/deck.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { type CardIndex, type CardSet, indexOf, indicesIn, setOf, size, suitSet } from './bits.ts';
import { Model, PASS, Terms } from './model.ts';

/** A finished deal, which anyone can replay with the hands open. */
export interface EarlierDeal {
  readonly contract: Contract;
  readonly leader: Seat;
  readonly record: DealRecord;
}

/** All that a player on turn has to go on. */
export interface Position {
  readonly contract: Contract;
  readonly rules: HouseRules;
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly turns: readonly Turn[];
  /** They show how the others play. */
  readonly earlier?: readonly EarlierDeal[];
}

const RESOLUTION = 2 ** 30;
/** A hand has room for 0 to 8 more cards. */
const ROOMS = 9;

/** What follows for certain from a position, and the deals that fit it. */
export class Knowledge {
  readonly position: Position;
  readonly terms: Terms;
  readonly me: number;
  readonly leader: number;
  readonly history: readonly CardIndex[];
  /** For each player, the cards known to have been dealt to them. */
  readonly #known: CardSet[] = [0, 0, 0, 0];
  /** For each player, the cards that a pass or a failure to follow suit has ruled out. */
  readonly #ruledOut: CardSet[] = [0, 0, 0, 0];
  readonly #unseen: readonly CardIndex[];
  /** How many ways the unseen cards from an index on can fill the room left in the next two players' hands. */
  readonly #ways: Float64Array;

  constructor(position: Position) {
    const { contract, rules, seat, hand, turns } = position;
    this.position = position;
    this.terms = new Terms(contract, rules);
    this.me = seat - 1;
    this.leader = (turns[0]?.seat ?? seat) - 1;
    this.history = turns.map(({ action }) => indexOfAction(action));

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

  /** How many deals fit. */
  get count(): number {
    return this.#ways[slot(0, this.#roomOf(0), this.#roomOf(1))] as number;
  }

  /** The four hands as they were dealt. Every deal that fits is equally likely. */
  sample(random: Random): CardSet[] {
    const hands = this.#known.slice();
    let first = this.#roomOf(0);
    let second = this.#roomOf(1);
    for (let index = 0; index < this.#unseen.length; index++) {
      const toFirst = this.#waysGiving(0, index, first, second);
      const toSecond = this.#waysGiving(1, index, first, second);
      const drawn = (random(RESOLUTION) / RESOLUTION) * (this.#ways[slot(index, first, second)] as number);
      const other = drawn < toFirst ? 0 : drawn < toFirst + toSecond ? 1 : 2;
      if (other === 0) first--;
      if (other === 1) second--;
      include(hands, this.other(other), 1 << (this.#unseen[index] as CardIndex));
    }
    return hands;
  }

  /** Each deal that fits, once. */
  every(): CardSet[][] {
    const deals: CardSet[][] = [];
    const hands = this.#known.slice();
    const give = (index: number, first: number, second: number): void => {
      if (index === this.#unseen.length) return void deals.push(hands.slice());
      for (let other = 0; other < 3; other++) {
        if (this.#waysGiving(other, index, first, second) === 0) continue;
        const without = hands[this.other(other)] as CardSet;
        include(hands, this.other(other), 1 << (this.#unseen[index] as CardIndex));
        give(index + 1, other === 0 ? first - 1 : first, other === 1 ? second - 1 : second);
        hands[this.other(other)] = without;
      }
    };
    give(0, this.#roomOf(0), this.#roomOf(1));
    return deals;
  }

  /** The present moment in one deal that fits. */
  present(random: Random): Model {
    const model = new Model(this.terms).deal(this.sample(random), this.leader);
    for (const card of this.history) model.play(card);
    return model;
  }

  /** The other players are counted from 0, in the order of play. */
  other(nth: number): number {
    return (this.me + 1 + nth) & 3;
  }

  #roomOf(other: number): number {
    return 8 - size(this.#known[this.other(other)] as CardSet);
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
    const ruledOut = (this.#ruledOut[this.other(other)] as CardSet) & (1 << (this.#unseen[index] as CardIndex));
    const firstLeft = other === 0 ? first - 1 : first;
    const secondLeft = other === 1 ? second - 1 : second;
    return ruledOut || firstLeft < 0 || secondLeft < 0 ? 0 : (ways[slot(index + 1, firstLeft, secondLeft)] as number);
  }
}

export function indexOfAction(action: Action): CardIndex {
  return action === 'pass' ? PASS : indexOf(action);
}

function slot(index: number, first: number, second: number): number {
  return (index * ROOMS + first) * ROOMS + second;
}

function include(sets: CardSet[], player: number, cards: CardSet): void {
  sets[player] = (sets[player] as CardSet) | cards;
}
