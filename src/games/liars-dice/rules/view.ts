import type { Seat, Viewer } from '../../../core/game.ts';
import { type Bid, legalCounts, type Reveal } from './bids.ts';
import type { Cup, Opening } from './dice.ts';
import type { DiceOptions } from './input.ts';
import { awaited, type DiceState, diceInPlay, isCovered, isPassedRound, type Stage, turnOf } from './state.ts';
import { castVote, withdrawVote } from './vote.ts';

/** What everyone may know. */
export interface TableView {
  readonly options: DiceOptions;
  readonly seats: readonly Seat[];
  readonly stage: Stage;
  readonly opening: Opening;
  readonly round: number;
  readonly diceInPlay: number;
  readonly bids: readonly Bid[];
  readonly turn: Seat | undefined;
  readonly passedRound: boolean;
  readonly covered: boolean;
  readonly awaited: readonly Seat[];
  readonly reveals: readonly Reveal[];
  readonly beers: readonly number[];
  readonly leaving: readonly Seat[];
  readonly votesNeeded: number;
}

/** What one seat sees under its cup, and what it may do. */
export interface HandView {
  readonly seat: Seat | undefined;
  readonly dice: Cup;
  readonly counts: readonly number[];
  readonly mayChallenge: boolean;
  readonly mayLift: boolean;
  readonly mayGoOn: boolean;
  readonly mayCall: boolean;
  readonly mayPlayOn: boolean;
}

export interface DiceView {
  readonly table: TableView;
  readonly hand: HandView;
}

const NO_HAND: HandView = {
  seat: undefined,
  dice: [],
  counts: [],
  mayChallenge: false,
  mayLift: false,
  mayGoOn: false,
  mayCall: false,
  mayPlayOn: false,
};

export function viewOf(state: DiceState, viewer: Viewer): DiceView {
  const table: TableView = {
    options: state.options,
    seats: state.seats,
    stage: state.stage,
    opening: state.opening,
    round: state.round,
    diceInPlay: diceInPlay(state),
    bids: state.bids,
    turn: turnOf(state),
    passedRound: isPassedRound(state),
    covered: isCovered(state),
    awaited: awaited(state),
    reveals: state.reveals,
    beers: state.beers,
    leaving: state.vote.cast,
    votesNeeded: state.vote.needed,
  };
  return { table, hand: viewer === 'spectator' || state.stage === 'finished' ? NO_HAND : handOf(state, table, viewer) };
}

function handOf(state: DiceState, table: TableView, seat: Seat): HandView {
  const deciding = table.turn === seat && !table.covered;
  const looking = isPassedRound(state) ? deciding : state.stage === 'bidding';
  return {
    seat,
    dice: looking ? (state.cups[seat - 1] as Cup) : [],
    counts: deciding ? legalCounts(table.bids, table.diceInPlay) : [],
    mayChallenge: deciding && table.bids.length > 0,
    mayLift: table.turn === seat && table.covered,
    mayGoOn: table.awaited.includes(seat),
    mayCall: castVote(state.vote, seat).ok,
    mayPlayOn: withdrawVote(state.vote, seat).ok,
  };
}
