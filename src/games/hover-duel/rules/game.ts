import { isBlank, parseWhole } from '../../../core/fields.ts';
import type { Fields, Game, Timer } from '../../../core/game.ts';
import { otherThan, outcomesOf } from '../../../core/race.ts';
import { LEVELS } from '../bot/pilot.ts';
import { MAPS } from '../sim/maps.ts';
import { simulation } from './simulation.ts';
import {
  confirm,
  finish,
  type HoverMove,
  type HoverOptions,
  type HoverState,
  isAsked,
  nextDuel,
  pause,
  race,
  SEATS,
  startMatch,
  winsOf,
} from './state.ts';

export const CHOICES = {
  rounds: [1, 3, 5],
  manner: ['together', 'one-device'],
  map: [...MAPS.map(({ id }) => id), 'all'],
} as const;
const USUAL_ROUNDS = 3;

export const COUNTDOWN_MS = 3000;
const LOOK_MS = 2500;
const READY: HoverMove = { event: 'ready' };

/** Hover Duel: two hovercraft, and shots that bounce. docs/games/hover-duel.md is the rule book. */
export const hoverDuel: Game<HoverState, HoverMove, HoverState, HoverOptions> = {
  id: 'hover-duel',
  seats: { min: SEATS.length, max: SEATS.length },
  adjustable: ['rounds', 'map'],
  race: {
    pause,
    forfeit: (state, seat) => finish(state, { by: 'walkover', winner: otherThan(seat) }),
    hasBegun: ({ isUnderWay, results }) => isUnderWay || results.length > 0,
    awaited: ({ agreed }) => agreed.map(otherThan),
  },
  simulation,
  bots: { levels: LEVELS, usual: 'medium', searches: () => false, move: () => READY, anyMove: () => READY },
  parseOptions,
  manner: ({ manner }) => manner,
  parseMove: ({ event }) => (event === READY.event ? READY : undefined),
  start: startMatch,
  play: confirm,
  stop: (state) => finish(state, { by: 'stop' }),
  view: (state) => state,
  prompt: (state, seat) => (isAsked(state, seat) ? `${state.beat}` : undefined),
  timer,
  progress: ({ round, rounds }) => ({ part: round, parts: rounds }),
  outcomes: (state) => state.ending && outcomesOf(state.ending, winsOf(state)),
};

function parseOptions(input: Fields): HoverOptions | undefined {
  const rounds = isBlank(input.rounds)
    ? USUAL_ROUNDS
    : CHOICES.rounds.find((each) => each === parseWhole(input.rounds));
  const manner = isBlank(input.manner) ? CHOICES.manner[0] : CHOICES.manner.find((each) => each === input.manner);
  const map = isBlank(input.map) ? CHOICES.map[0] : CHOICES.map.find((each) => each === input.map);
  return rounds && manner && map ? { rounds, manner, map } : undefined;
}

function timer(state: HoverState): Timer<HoverState> | undefined {
  const { stage, beat } = state;
  if (stage === 'countdown') return { key: `countdown ${beat}`, ms: COUNTDOWN_MS, expire: () => race(state) };
  if (stage === 'won' || stage === 'dead') return { key: `look ${beat}`, ms: LOOK_MS, expire: () => nextDuel(state) };
  return undefined;
}
