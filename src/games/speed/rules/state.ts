import type { Seat, Setup } from '../../../core/game.ts';
import { majorityOf } from '../../../core/majority.ts';
import { type Ending, enter, otherThan, withdraw } from '../../../core/race.ts';
import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { type Card, fits } from './deck.ts';
import { cardsLeft, deal, flip, isDead, isStuck, type Layout, place, playsOf, wasBeaten } from './layout.ts';
import { at, BOTH, type Pair, pairOf } from './pair.ts';

export interface SpeedOptions {
  readonly rounds: number;
}

export type SpeedMove =
  | { readonly event: 'ready' }
  | { readonly event: 'flip' }
  | { readonly event: 'play_card'; readonly card: Card; readonly pile?: number };

export type SpeedRefusal =
  | 'already-confirmed'
  | 'already-racing'
  | 'cards-face-down'
  | 'race-paused'
  | 'round-over'
  | 'card-gone'
  | 'beaten-to-it'
  | 'no-fit'
  | 'you-can-play'
  | 'opponent-can-play'
  | 'flip-asked';

/** `won` and `dead` last a moment, so that the players see how the deal ended. */
export type Stage = 'dealt' | 'racing' | 'paused' | 'won' | 'dead' | 'finished';

export interface RoundResult {
  readonly winner: Seat;
  /** The cards that the other player still had. */
  readonly left: number;
}

export interface SpeedState {
  readonly rounds: number;
  readonly results: readonly RoundResult[];
  readonly stage: Stage;
  /** Names the prompt. It moves on with every deal, reveal, flip and pause, and never with a play. */
  readonly beat: number;
  readonly layout: Layout;
  /** Who is ready, while the cards are face down; who has asked for the flip, while they are face up. */
  readonly agreed: readonly Seat[];
  readonly ending: Ending | undefined;
}

type Played = Result<SpeedState, SpeedRefusal>;

export function startGame({ options }: Setup<SpeedOptions>, random: Random): SpeedState {
  const { rounds } = options;
  return { rounds, results: [], stage: 'dealt', beat: 1, layout: deal(random), agreed: [], ending: undefined };
}

export function playMove(state: SpeedState, seat: Seat, move: SpeedMove, random: Random): Played {
  const { stage } = state;
  if (stage === 'won' || stage === 'dead' || stage === 'finished') return refuse('round-over');
  if (move.event === 'ready') return stage === 'racing' ? refuse('already-racing') : confirm(state, seat);
  if (stage !== 'racing') return refuse(stage === 'paused' ? 'race-paused' : 'cards-face-down');
  return move.event === 'flip' ? askToFlip(state, seat, random) : playCard(state, seat, move.card, move.pile);
}

export function dealAgain(state: SpeedState, random: Random): SpeedState {
  return enter({ ...state, layout: deal(random) }, 'dealt');
}

export function pause(state: SpeedState, away: readonly Seat[]): SpeedState | undefined {
  if (state.stage === 'racing') return away.length > 0 ? enter(state, 'paused') : undefined;
  return withdraw(state, away);
}

export function finish(state: SpeedState, ending: Ending): SpeedState {
  return state.ending ? state : enter({ ...state, ending }, 'finished');
}

export function winsOf(results: readonly RoundResult[]): Pair<number> {
  return pairOf((seat) => results.filter(({ winner }) => winner === seat).length);
}

function race(state: SpeedState): SpeedState {
  return enter(state, isDead(state.layout) ? 'dead' : 'racing');
}

function confirm(state: SpeedState, seat: Seat): Played {
  if (state.agreed.includes(seat)) return refuse('already-confirmed');
  return accept(state.agreed.length === 0 ? { ...state, agreed: [seat] } : race(state));
}

/** Only a flip can change a stuck position, so a request never stands while there is a play. */
function askToFlip(state: SpeedState, seat: Seat, random: Random): Played {
  const { layout, agreed } = state;
  if (!isStuck(layout)) return refuse(playsOf(layout, seat).length > 0 ? 'you-can-play' : 'opponent-can-play');
  if (agreed.includes(seat)) return refuse('flip-asked');
  if (agreed.length === 0) return accept({ ...state, agreed: [seat] });
  return accept(enter({ ...state, layout: flip(layout, random) }, 'racing'));
}

function playCard(state: SpeedState, seat: Seat, card: Card, wanted: number | undefined): Played {
  const { sides, piles } = state.layout;
  if (!at(sides, seat).hand.includes(card)) return refuse('card-gone');
  const tried = wanted ? [wanted] : BOTH;
  const pile = tried.find((each) => fits(card, at(piles, each).cards[0]));
  if (!pile) return refuse(tried.some((each) => wasBeaten(at(piles, each), seat, card)) ? 'beaten-to-it' : 'no-fit');
  const next = { ...state, layout: place(state.layout, seat, { card, pile }) };
  if (cardsLeft(at(next.layout.sides, seat)) === 0) return accept(winRound(next, seat));
  return accept(isDead(next.layout) ? enter(next, 'dead') : next);
}

function winRound(state: SpeedState, winner: Seat): SpeedState {
  const results = [...state.results, { winner, left: cardsLeft(at(state.layout.sides, otherThan(winner))) }];
  const decided = at(winsOf(results), winner) === majorityOf(state.rounds);
  return decided ? finish({ ...state, results }, { by: 'play' }) : enter({ ...state, results }, 'won');
}
