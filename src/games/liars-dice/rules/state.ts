import type { Seat, Setup } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { type Bid, type BidRefusal, checkBid, type Reveal, revealOf } from './bids.ts';
import { type Cup, DICE_EACH, type Opening, rollCup, rollOpening } from './dice.ts';
import type { DiceMove, DiceOptions } from './input.ts';
import { castVote, isCarried, openVote, type Vote, type VoteRefusal, withdrawVote } from './vote.ts';

export type DiceRefusal =
  | BidRefusal
  | VoteRefusal
  | 'game-over'
  | 'not-your-turn'
  | 'not-bidding'
  | 'nothing-to-challenge'
  | 'still-covered'
  | 'not-covered'
  | 'round-running'
  | 'already-ready';

/** `opening` and `reveal` are pauses to look at the dice. */
export type Stage = 'opening' | 'bidding' | 'reveal' | 'finished';

export interface DiceState {
  readonly options: DiceOptions;
  readonly seats: readonly Seat[];
  /** The seats that are not bots' own. Only they are waited for, covered and asked to vote. */
  readonly people: readonly Seat[];
  readonly stage: Stage;
  readonly opening: Opening;
  /** 0 during the opening roll. */
  readonly round: number;
  readonly cups: readonly Cup[];
  readonly bids: readonly Bid[];
  /** In a pause, the seat that starts the next round. */
  readonly turn: Seat;
  readonly lifted: boolean;
  readonly ready: readonly Seat[];
  readonly reveals: readonly Reveal[];
  readonly beers: readonly number[];
  readonly vote: Vote;
  readonly endedEarly: boolean;
}

/** Even a table that never calls it a day stops here, so that its journal stays quick to replay. */
const LAST_ROUND = 500;

type Played = Result<DiceState, DiceRefusal>;

export function startGame({ seatCount, options, bots = [] }: Setup<DiceOptions>, random: Random): DiceState {
  const seats = Array.from({ length: seatCount }, (_, index) => index + 1);
  const people = seats.filter((seat) => !bots.includes(seat));
  const opening = rollOpening(seats, random);
  const state: DiceState = {
    options,
    seats,
    people,
    stage: 'opening',
    opening,
    round: 0,
    cups: [],
    bids: [],
    turn: opening.starter,
    lifted: false,
    ready: [],
    reveals: [],
    beers: seats.map(() => 0),
    vote: openVote(people, options.manner),
    endedEarly: false,
  };
  return pause(state, random);
}

export function playMove(state: DiceState, seat: Seat, move: DiceMove, random: Random): Played {
  if (state.stage === 'finished') return refuse('game-over');
  switch (move.event) {
    case 'ready':
      return markReady(state, seat, random);
    case 'call_it_a_day':
      return countVote(state, castVote(state.vote, seat));
    case 'play_on':
      return countVote(state, withdrawVote(state.vote, seat));
    default:
      return takeTurn(state, seat, move, random);
  }
}

/** Leaves a pause, for the next round or for the end. */
export function goOn(state: DiceState, random: Random): DiceState {
  if (isPlayedOut(state)) return finish(state);
  return {
    ...state,
    stage: 'bidding',
    round: state.round + 1,
    cups: state.seats.map(() => rollCup(random)),
    bids: [],
    ready: [],
    vote: { ...state.vote, withdrawn: [] },
  };
}

export function stopGame(state: DiceState): DiceState {
  if (state.stage === 'finished') return state;
  const ended = endNow(state);
  return { ...ended, endedEarly: !isPlayedOut(ended) };
}

/** The votes to call it a day stand, and a device that is passed round goes back covered. */
export function takeBackBid(earlier: DiceState, now: DiceState): DiceState | undefined {
  if (now.stage !== 'bidding' || now.round !== earlier.round) return undefined;
  return { ...now, bids: earlier.bids, turn: earlier.turn, lifted: false };
}

export function turnOf({ stage, turn }: DiceState): Seat | undefined {
  return stage === 'bidding' ? turn : undefined;
}

export function diceInPlay({ seats }: DiceState): number {
  return seats.length * DICE_EACH;
}

/** One person among bots has nobody to pass the device to. */
export function isPassedRound({ options, people }: DiceState): boolean {
  return options.manner === 'one-device' && people.length > 1;
}

/** Whether the device is on its way to the person on turn. */
export function isCovered(state: DiceState): boolean {
  const { stage, people, turn, lifted } = state;
  return isPassedRound(state) && stage === 'bidding' && people.includes(turn) && !lifted;
}

export function isPause({ stage }: DiceState): boolean {
  return stage === 'opening' || stage === 'reveal';
}

export function awaited(state: DiceState): Seat[] {
  return isPause(state) ? state.people.filter((seat) => !state.ready.includes(seat)) : [];
}

function takeTurn(state: DiceState, seat: Seat, move: DiceMove, random: Random): Played {
  if (state.stage !== 'bidding') return refuse('not-bidding');
  if (seat !== state.turn) return refuse('not-your-turn');
  if (move.event === 'lift') return isCovered(state) ? accept({ ...state, lifted: true }) : refuse('not-covered');
  if (isCovered(state)) return refuse('still-covered');
  if (move.event !== 'bid') {
    return state.bids.length > 0 ? accept(pause(challenge(state), random)) : refuse('nothing-to-challenge');
  }
  const bid = checkBid({ ...move, seat }, state.bids, diceInPlay(state));
  if (!bid.ok) return bid;
  return accept({ ...state, bids: [...state.bids, bid.value], turn: (seat % state.seats.length) + 1, lifted: false });
}

/** The beer is booked as the cups go up, so nothing that follows can undo it. */
function challenge(state: DiceState): DiceState {
  const reveal = revealOf(state.round, state.cups, state.bids, state.turn);
  return {
    ...state,
    stage: 'reveal',
    turn: reveal.loser,
    lifted: false,
    reveals: [...state.reveals, reveal],
    beers: state.beers.map((beers, index) => (index + 1 === reveal.loser ? beers + 1 : beers)),
  };
}

/** At leisure nobody is waited for. */
function pause(state: DiceState, random: Random): DiceState {
  return state.options.manner === 'leisure' ? goOn(state, random) : state;
}

function markReady(state: DiceState, seat: Seat, random: Random): Played {
  if (!isPause(state)) return refuse('round-running');
  if (!awaited(state).includes(seat)) return refuse('already-ready');
  const next = { ...state, ready: [...state.ready, seat] };
  return accept(state.options.manner === 'one-device' || awaited(next).length === 0 ? goOn(next, random) : next);
}

function countVote(state: DiceState, vote: Result<Vote, VoteRefusal>): Played {
  if (!vote.ok) return vote;
  const next = { ...state, vote: vote.value };
  return accept(isCarried(vote.value) ? endNow(next) : next);
}

/** A round under way scores nothing, unless only a challenge is left: then its beer is as good as earned. */
function endNow(state: DiceState): DiceState {
  const decided = state.stage === 'bidding' && state.bids.at(-1)?.count === diceInPlay(state);
  return finish(decided ? challenge(state) : state);
}

/** A game of no rounds is nobody's win. */
function finish(state: DiceState): DiceState {
  return { ...state, stage: 'finished', ready: [], endedEarly: state.reveals.length === 0 };
}

function isPlayedOut({ options, reveals }: DiceState): boolean {
  return reveals.length === (options.rounds || LAST_ROUND);
}
