import { type Contract, PENALTY_CARDS, USUAL_POINTS } from '../rules/contracts.ts';
import { type HouseRules, pointsFor } from '../rules/house-rules.ts';
import { DOUBLE_KING, penalisedTrickOf } from '../rules/scoring.ts';
import { type CardIndex, type CardSet, ranksIn, setOf, size, suitSet } from './bits.ts';

export const PASS = -1;
export const OVER = -1;

const ALL_HEARTS = PENALTY_CARDS.hearts.length;
/** About what losing the layout costs, whatever going out is worth. */
const USUAL_CARDS_LEFT = 3;

/** What a contract and the house rules come to, in numbers. */
export class Terms {
  readonly contract: Contract;
  readonly isLayout: boolean;
  readonly penalties: CardSet;
  readonly pointsACard: number;
  readonly pointsATrick: number;
  readonly pointsAPass: number;
  readonly pointsForGoingOut: number;
  /** How many times as much is at stake as at the contract's usual points. */
  readonly stakes: number;
  /** 0 when no trick is penalised. */
  readonly penalisedTrick: number;
  readonly doubleKing: boolean;
  readonly sweeps: boolean;

  constructor(contract: Contract, rules: HouseRules) {
    const points = pointsFor(contract, rules);
    this.contract = contract;
    this.isLayout = contract === 'lora';
    this.penalties = setOf(PENALTY_CARDS[contract]);
    this.pointsACard = this.penalties === 0 ? 0 : points;
    this.pointsATrick = contract === 'minimum' ? points : contract === 'maximum' ? -points : 0;
    this.pointsAPass = rules['passing-costs'] ? 1 : 0;
    this.pointsForGoingOut = -points;
    const unchanged = this.isLayout ? USUAL_CARDS_LEFT : 0;
    this.stakes = (points + unchanged) / (USUAL_POINTS[contract] + unchanged);
    this.penalisedTrick = penalisedTrickOf(contract, rules);
    this.doubleKing = contract === 'king-and-last' && rules['double-king'];
    this.sweeps = contract === 'hearts';
  }
}

/**
 * The rules again, mutable and in bits, because a search plays thousands of deals for one move.
 * Players are numbered from 0. It trusts its caller, and a test holds it to the real rules.
 */
export class Model {
  readonly terms: Terms;
  readonly hands = new Int32Array(4);
  readonly #points = new Int32Array(4);
  turn = 0;
  /** Every card still in a hand. */
  held: CardSet = 0;
  trick: CardSet = 0;
  /** The card that is winning the trick, and who played it. */
  best: CardIndex = 0;
  winner = 0;
  tricksDone = 0;
  /** Bit 4 × suit + player is set once that player has failed to follow that suit. */
  voids = 0;
  /** A bit for each player who has taken a penalty card. */
  takers = 0;
  startingRank = -1;
  /** The cards that the layout would take now. */
  wanted: CardSet = -1;

  constructor(terms: Terms) {
    this.terms = terms;
  }

  deal(hands: ArrayLike<CardSet>, leader: number): this {
    this.hands.set(hands);
    this.#points.fill(0);
    this.turn = leader;
    this.held = this.wanted = this.startingRank = -1;
    this.trick = this.tricksDone = this.voids = this.takers = 0;
    return this;
  }

  copy(from: Model): this {
    for (let player = 0; player < 4; player++) {
      this.hands[player] = from.hands[player] as CardSet;
      this.#points[player] = from.#points[player] as number;
    }
    this.turn = from.turn;
    this.held = from.held;
    this.trick = from.trick;
    this.best = from.best;
    this.winner = from.winner;
    this.tricksDone = from.tricksDone;
    this.voids = from.voids;
    this.takers = from.takers;
    this.startingRank = from.startingRank;
    this.wanted = from.wanted;
    return this;
  }

  /** The hand of the player on turn. */
  get hand(): CardSet {
    return this.hands[this.turn] as CardSet;
  }

  /** True once no card can change the score. */
  get settled(): boolean {
    if (this.turn === OVER) return true;
    const { pointsACard, penalties, penalisedTrick } = this.terms;
    return pointsACard > 0 && ((this.held | this.trick) & penalties) === 0 && this.tricksDone >= penalisedTrick;
  }

  /** Empty when the player must pass. */
  legal(): CardSet {
    const { hand } = this;
    if (this.terms.isLayout) return hand & this.wanted;
    return (this.trick !== 0 && hand & suitSet(this.best >> 3)) || hand;
  }

  play(card: CardIndex): void {
    const player = this.turn;
    this.turn = (player + 1) & 3;
    if (card === PASS) {
      this.#add(player, this.terms.pointsAPass);
      return;
    }
    this.hands[player] = (this.hands[player] as CardSet) & ~(1 << card);
    this.held &= ~(1 << card);
    if (this.terms.isLayout) this.#lay(player, card);
    else this.#addToTrick(player, card);
  }

  points(player: number): number {
    const points = this.#points[player] as number;
    return this.terms.sweeps && points === ALL_HEARTS * this.terms.pointsACard ? -points : points;
  }

  /** The others' mean score less this player's: what a player tries to raise. */
  margin(player: number): number {
    const all = this.points(0) + this.points(1) + this.points(2) + this.points(3);
    return (all - 4 * this.points(player)) / 3;
  }

  /** A suit's ranks in the order in which the layout takes them. */
  inRowOrder(set: CardSet, suit: number, startingRank: number): number {
    const ranks = ranksIn(set, suit);
    return ((ranks | (ranks << 8)) >> startingRank) & 0xff;
  }

  #lay(player: number, card: CardIndex): void {
    if (this.startingRank < 0) {
      this.startingRank = card & 7;
      this.wanted = 0x01010101 << this.startingRank;
    }
    this.wanted = (this.wanted | (1 << ((card & 24) | ((card + 1) & 7)))) & this.held;
    if (this.hands[player] !== 0) return;
    this.turn = OVER;
    for (let each = 0; each < 4; each++)
      this.#add(each, each === player ? this.terms.pointsForGoingOut : size(this.hands[each] as CardSet));
  }

  #addToTrick(player: number, card: CardIndex): void {
    const follows = card >> 3 === this.best >> 3;
    if (this.trick === 0 || (follows && card > this.best)) {
      this.best = card;
      this.winner = player;
    } else if (!follows) this.voids |= 1 << ((this.best >> 3) * 4 + player);
    this.trick |= 1 << card;
    if (size(this.trick) < 4) return;

    const { penalties, pointsACard, pointsATrick, penalisedTrick, doubleKing } = this.terms;
    const taken = size(this.trick & penalties);
    const penalised = ++this.tricksDone === penalisedTrick;
    const forTrick = penalised ? (doubleKing && taken > 0 ? DOUBLE_KING - 1 : 1) * pointsACard : pointsATrick;
    this.#add(this.winner, taken * pointsACard + forTrick);
    if (taken > 0) this.takers |= 1 << this.winner;
    this.trick = 0;
    this.turn = this.tricksDone === 8 ? OVER : this.winner;
  }

  #add(player: number, points: number): void {
    this.#points[player] = (this.#points[player] as number) + points;
  }
}

/** Picks among two or more legal cards, looking only at the hand on turn and at what is public. */
export type Policy = (model: Model, legal: CardSet) => CardIndex;

export function chooseBy(policy: Policy, model: Model): CardIndex {
  const legal = model.legal();
  if (legal === 0) return PASS;
  return legal & (legal - 1) ? policy(model, legal) : 31 - Math.clz32(legal);
}

export function playOut(model: Model, policy: Policy): Model {
  while (!model.settled) model.play(chooseBy(policy, model));
  return model;
}

/** Every rank but the lowest of each suit. */
const ABOVE_SEVENS = ~0x01010101;

/** Of cards that nothing held by others or on the table can tell apart, keeps the lowest. */
export function distinct(model: Model, legal: CardSet): CardSet {
  const { isLayout, penalties } = model.terms;
  if (isLayout) return legal;
  const gaps = ~(model.held | model.trick) & ABOVE_SEVENS;
  return legal & ~nextOfOwn(legal & penalties, gaps) & ~nextOfOwn(legal & ~penalties, gaps);
}

/** The cards with only gaps between them and the one below. Adding carries each card's bit across the gaps above it. */
function nextOfOwn(cards: CardSet, gaps: CardSet): CardSet {
  return (((cards << 1) & ABOVE_SEVENS) + gaps) & cards & ABOVE_SEVENS;
}
