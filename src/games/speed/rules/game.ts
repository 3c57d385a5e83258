import { isBlank, parseWhole } from '../../../core/fields.ts';
import type { Fields, Game, Seat, Timer } from '../../../core/game.ts';
import { otherThan, outcomesOf } from '../../../core/race.ts';
import { bots } from '../bot/bot.ts';
import { parseCard } from './deck.ts';
import { BOTH } from './pair.ts';
import {
  dealAgain,
  finish,
  pause,
  playMove,
  type SpeedMove,
  type SpeedOptions,
  type SpeedState,
  startGame,
  winsOf,
} from './state.ts';
import { type SpeedView, viewOf } from './view.ts';

export const ROUNDS = [1, 3, 5, 7] as const;
const USUAL_ROUNDS = 3;

const LOOK_MS = 3000;

/** Speed: two players race to shed twenty cards each. docs/games/speed.md is the rule book. */
export const speed: Game<SpeedState, SpeedMove, SpeedView, SpeedOptions> = {
  id: 'speed',
  seats: { min: BOTH.length, max: BOTH.length },
  adjustable: ['rounds'],
  race: {
    pause,
    forfeit: (state, seat) => finish(state, { by: 'walkover', winner: otherThan(seat) }),
    hasBegun: ({ stage, results }) => stage !== 'dealt' || results.length > 0,
    awaited: ({ agreed }) => agreed.map(otherThan),
  },
  bots,
  parseOptions,
  parseMove,
  start: startGame,
  play: playMove,
  stop: (state) => finish(state, { by: 'stop' }),
  view: viewOf,
  prompt,
  timer,
  progress: (state) => ({ part: viewOf(state, 'spectator').table.round, parts: state.rounds }),
  outcomes: (state) => state.ending && outcomesOf(state.ending, winsOf(state.results)),
};

function parseNumber(input: unknown, allowed: readonly number[]): number | undefined {
  return allowed.find((number) => number === parseWhole(input));
}

function parseOptions(input: Fields): SpeedOptions | undefined {
  const rounds = isBlank(input.rounds) ? USUAL_ROUNDS : parseNumber(input.rounds, ROUNDS);
  return rounds === undefined ? undefined : { rounds };
}

function parseMove(input: Fields): SpeedMove | undefined {
  const { event } = input;
  if (event === 'ready' || event === 'flip') return { event };
  const card = parseCard(input.card);
  if (event !== 'play_card' || !card) return undefined;
  if (isBlank(input.pile)) return { event, card };
  const pile = parseNumber(input.pile, BOTH);
  return pile === undefined ? undefined : { event, card, pile };
}

function prompt({ stage, beat, agreed }: SpeedState, seat: Seat): string | undefined {
  const isAsked = (stage === 'dealt' || stage === 'paused') && !agreed.includes(seat);
  return stage === 'racing' || isAsked ? `${beat}` : undefined;
}

function timer(state: SpeedState): Timer<SpeedState> | undefined {
  if (state.stage !== 'won' && state.stage !== 'dead') return undefined;
  return { key: `look ${state.beat}`, ms: LOOK_MS, expire: (random) => dealAgain(state, random) };
}
