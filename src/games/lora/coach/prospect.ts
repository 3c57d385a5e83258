import { type CardIndex, type CardSet, indicesIn, lowest, size } from '../bot/bits.ts';
import type { World } from '../bot/inference.ts';
import { chooseBy, Model, PASS, type Terms } from '../bot/model.ts';
import type { Contract } from '../rules/contracts.ts';
import { DECK } from '../rules/deck.ts';
import { DOUBLE_KING } from '../rules/scoring.ts';
import type { Prize } from './reason.ts';

const PENALTY: Readonly<Partial<Record<Contract, Prize>>> = {
  queens: 'queen',
  hearts: 'heart',
  'jack-of-clubs': 'jack',
  'jack-and-last': 'jack',
  'king-and-last': 'king',
};

/** How often, and for how many points without their sign, the player takes one kind of prize. */
export class Takings {
  readonly prize: Prize;
  /** In the trick under way. */
  now = 0;
  pointsNow = 0;
  /** In the trick after it, having won this one. */
  next = 0;
  pointsNext = 0;
  /** In any later trick, by the card that won it. */
  readonly later = new Float64Array(DECK.length);
  readonly pointsLater = new Float64Array(DECK.length);
  /** In any trick from this one on: at all, and by the card that won it. */
  ever = 0;
  readonly byCard = new Float64Array(DECK.length);

  constructor(prize: Prize) {
    this.prize = prize;
  }
}

/** What followed one choice in the play-outs. Shares are from 0 to 1, and lists by player count from 0. */
export class Prospect {
  /** For each deal, the player's points less the table's average. */
  readonly standings: number[] = [];
  standing = 0;
  /** Wins the trick under way. */
  wins = 0;
  readonly takings: readonly Takings[];
  doubleKing = 0;
  /** By four times a card, plus a suit: the card is later discarded on that suit. */
  readonly discards = new Float64Array(DECK.length * 4);
  readonly sweeps = new Float64Array(4);
  readonly goesOut = new Float64Array(4);
  readonly passes = new Float64Array(4);
  /** Has to pass on the next turn. */
  passesNext = 0;
  /** By card: still in the hand when the layout ends. */
  readonly stranded = new Float64Array(DECK.length);
  /** The cards that the others are left with, in all. */
  othersLeft = 0;
  readonly #me: number;
  readonly #cards: Takings | undefined;
  readonly #tricks: Takings | undefined;

  /** Without a `first` card, the player starts as a practised one would. */
  constructor(terms: Terms, me: number, worlds: readonly World[], first?: CardIndex) {
    const [penalty, trick] = [PENALTY[terms.contract], trickPrize(terms)];
    this.#me = me;
    this.#cards = penalty && new Takings(penalty);
    this.#tricks = trick && new Takings(trick);
    this.takings = [this.#cards, this.#tricks].filter((takings) => takings !== undefined);
    const trial = new Model(terms);
    for (const world of worlds) {
      trial.copy(world.model);
      const card = first ?? chooseBy(world.policy, trial);
      if (terms.isLayout) this.#followLayout(trial, card, world);
      else this.#followTricks(trial, card, world);
      const standing = standingOf(trial.margin(me));
      this.standings.push(standing);
      this.standing += standing * world.weight;
    }
  }

  #followTricks(trial: Model, first: CardIndex, { policy, weight }: World): void {
    const { penalties, pointsACard, pointsATrick, penalisedTrick, doubleKing, sweeps } = trial.terms;
    const start = trial.tricksDone;
    const taken = new Set<Takings>();
    let wonFirst = false;
    const note = (takings: Takings, points: number): void => {
      const nth = trial.tricksDone - start;
      taken.add(takings);
      add(takings.byCard, trial.best, weight);
      if (nth === 1) {
        takings.now += weight;
        takings.pointsNow += points * weight;
        return;
      }
      add(takings.later, trial.best, weight);
      add(takings.pointsLater, trial.best, points * weight);
      if (nth > 2 || !wonFirst) return;
      takings.next += weight;
      takings.pointsNext += points * weight;
    };
    for (let card = first; ; card = chooseBy(policy, trial)) {
      const trick = trial.trick | (1 << card);
      const isDiscard = trial.trick !== 0 && card >> 3 !== trial.best >> 3;
      if (isDiscard && trial.turn === this.#me) add(this.discards, card * 4 + (trial.best >> 3), weight);
      trial.play(card);
      if (trial.trick === 0 && trial.winner === this.#me) {
        const count = size(trick & penalties);
        const penalised = trial.tricksDone === penalisedTrick;
        const doubled = doubleKing && penalised && count > 0;
        wonFirst ||= trial.tricksDone === start + 1;
        if (doubled) this.doubleKing += weight;
        if (this.#cards && count > 0) note(this.#cards, (doubled ? DOUBLE_KING - 1 : count) * pointsACard);
        if (this.#tricks && (penalised || pointsATrick)) note(this.#tricks, Math.abs(pointsATrick) || pointsACard);
      }
      if (trial.settled) break;
    }
    if (wonFirst) this.wins += weight;
    for (const takings of taken) takings.ever += weight;
    if (sweeps && size(trial.takers) === 1) add(this.sweeps, lowest(trial.takers), weight);
  }

  #followLayout(trial: Model, first: CardIndex, { policy, weight }: World): void {
    trial.play(first);
    for (let turns = 1; !trial.settled; turns++) {
      const card = chooseBy(policy, trial);
      if (card === PASS) add(this.passes, trial.turn, weight);
      if (card === PASS && turns === 4) this.passesNext += weight;
      trial.play(card);
    }
    const left = trial.hands[this.#me] as CardSet;
    add(this.goesOut, trial.hands.indexOf(0), weight);
    for (const card of indicesIn(left)) add(this.stranded, card, weight);
    this.othersLeft += size(trial.held & ~left) * weight;
  }
}

/** A margin is the others' mean less one's own points. The table's average counts one's own too. */
export function standingOf(margin: number): number {
  return -0.75 * margin;
}

export function at(values: Float64Array, index: number): number {
  return values[index] as number;
}

function add(values: Float64Array, index: number, amount: number): void {
  values[index] = at(values, index) + amount;
}

function trickPrize({ pointsATrick, penalisedTrick }: Terms): Prize | undefined {
  if (pointsATrick !== 0) return 'trick';
  if (penalisedTrick === 0) return undefined;
  return penalisedTrick === 6 ? 'sixth-trick' : 'last-trick';
}
