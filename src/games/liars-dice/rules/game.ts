import type { Game, Outcome, Seat, Timer } from '../../../core/game.ts';
import { bots } from '../bot/bot.ts';
import { type DiceMove, type DiceOptions, parseMove, parseOptions } from './input.ts';
import {
  awaited,
  type DiceState,
  goOn,
  isCovered,
  isPause,
  playMove,
  startGame,
  stopGame,
  takeBackBid,
  turnOf,
} from './state.ts';
import { type DiceView, viewOf } from './view.ts';

const OPENING_MS = 6000;
/** A reveal lasts longer at a bigger table, where there are more dice to count. */
const REVEAL_MS = 7000;
const REVEAL_MS_A_CUP = 1000;

/** Liar's Dice for a beer a round, with nobody knocked out. docs/games/liars-dice.md is the rule book. */
export const liarsDice: Game<DiceState, DiceMove, DiceView, DiceOptions> = {
  id: 'liars-dice',
  seats: { min: 2, max: 6 },
  adjustable: ['rounds'],
  takeBack: { covers: ({ event }) => event === 'bid', restore: takeBackBid },
  parseOptions,
  manner: ({ manner }) => manner,
  parseMove,
  start: startGame,
  play: playMove,
  stop: stopGame,
  view: viewOf,
  prompt,
  timer,
  progress: ({ round, options }) => ({ part: Math.max(1, round), parts: options.rounds || undefined }),
  outcomes,
  bots,
};

function prompt(state: DiceState, seat: Seat): string | undefined {
  if (awaited(state).includes(seat)) return `${state.round}.ready`;
  if (turnOf(state) !== seat) return undefined;
  return `${state.round}.${state.bids.length}${isCovered(state) ? '.cover' : ''}`;
}

function timer(state: DiceState): Timer<DiceState> | undefined {
  if (!isPause(state)) return undefined;
  const ms = state.stage === 'opening' ? OPENING_MS : REVEAL_MS + REVEAL_MS_A_CUP * state.seats.length;
  return { key: `pause ${state.round}`, ms, expire: (random) => goOn(state, random) };
}

function outcomes({ stage, beers, endedEarly }: DiceState): Outcome[] | undefined {
  if (stage !== 'finished') return undefined;
  return beers.map((score) => ({
    place: 1 + beers.filter((other) => other < score).length,
    score,
    endedEarly,
    parts: {},
  }));
}
