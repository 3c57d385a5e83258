import type { Seat } from '../../../core/game.ts';
import type { Contract } from '../rules/contracts.ts';
import { type Card, rankOf, type Suit } from '../rules/deck.ts';

export type AvoidingCode =
  | 'sweep'
  | 'stop-sweep'
  | 'sweep-risk'
  | 'double-king'
  | 'duck-last'
  | 'duck-penalty'
  | 'duck'
  | 'duck-sure'
  | 'own-penalty'
  | 'dead-suit'
  | 'void-behind'
  | 'may-fall'
  | 'sure-loser'
  | 'short-suit'
  | 'likelier-beaten'
  | 'give-penalty'
  | 'discard-danger'
  | 'duck-high'
  | 'free-trick'
  | 'yours-anyway'
  | 'spend-now'
  | 'keep-low'
  | 'make-void'
  | 'draw-out'
  | 'stay-off-lead'
  | 'keep-exit'
  | 'shorten'
  | 'later-danger';

export type WinningCode =
  | 'win-last'
  | 'overtake'
  | 'cash'
  | 'likelier-win'
  | 'win-cheaply'
  | 'spare'
  | 'wait'
  | 'keep-entry'
  | 'keep-guard'
  | 'drive-out'
  | 'take-lead'
  | 'later-winner';

export type LayingCode =
  | 'open-near'
  | 'open-stranded'
  | 'open-many'
  | 'save-passes'
  | 'block-seat'
  | 'hold-and-move'
  | 'hold-back'
  | 'block-more'
  | 'row-can-wait'
  | 'longer-way'
  | 'free-card'
  | 'next-move';

export type ChoosingCode =
  | 'high-hand'
  | 'low-hand'
  | 'too-low'
  | 'too-high'
  | 'sweeping-hand'
  | 'quick-layout'
  | 'slow-layout'
  | 'safe-hand'
  | 'dangerous-card';

/** These claim no cause. */
export type PlainCode = 'forced' | 'settled' | 'equal' | 'close' | 'unsure' | 'numbers';

export type Code = AvoidingCode | WinningCode | LayingCode | ChoosingCode | PlainCode;

/** What a trick can bring its taker. */
export type Prize = 'trick' | 'last-trick' | 'sixth-trick' | 'queen' | 'heart' | 'jack' | 'king' | 'costly-trick';

const ONLY_CARDS: Readonly<Partial<Record<Prize, Card>>> = { jack: 'JC', king: 'KH' };

export type Choice = Card | Contract;

/** What a sentence states. Its code says what each fact means. */
export interface Facts {
  readonly code: Code;
  readonly card?: Card;
  /** The card to beat. */
  readonly top?: Card;
  readonly suit?: Suit;
  readonly seat?: Seat;
  readonly prize?: Prize;
  readonly count?: number;
  readonly otherCount?: number;
  /** How often something followed in the play-outs of each choice, in percent. */
  readonly withBest?: number;
  readonly withOther?: number;
}

/** Why one choice is better than another, or that it is not. */
export interface Reason extends Facts {
  readonly best?: Choice;
  readonly other?: Choice;
}

/** Nobody says that the jack takes the jack. */
export function prizeWith(card: Card, prize: Prize): Prize {
  const isItself = prize === 'queen' ? rankOf(card) === 'Q' : card === ONLY_CARDS[prize];
  return isItself ? 'costly-trick' : prize;
}

/** Only what always or never happened is given as 100 or 0. */
export function percent(share: number): number {
  if (share < 1e-9 || share > 1 - 1e-9) return Math.round(share) * 100;
  return Math.min(99, Math.max(1, Math.round(share * 100)));
}

export function shares(withBest: number, withOther: number): Pick<Facts, 'withBest' | 'withOther'> {
  return { withBest: percent(withBest), withOther: percent(withOther) };
}
