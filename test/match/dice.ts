import type { Game } from '../../src/core/game.ts';
import { accept, refuse } from '../../src/core/result.ts';

export const REST_MS = 2000;
const LAPS = 2;

export interface DiceState {
  readonly rolls: readonly number[];
  readonly resting: boolean;
  readonly stopped: boolean;
}

/** Each seat rolls in turn, twice round, with a rest after the first lap. It shows that the host knows no Lora. */
export function dice(seats: number): Game<DiceState, { event: 'roll' }, DiceState, object> {
  const isOver = ({ rolls, stopped }: DiceState): boolean => stopped || rolls.length === seats * LAPS;
  const turnOf = (state: DiceState): number => (state.resting || isOver(state) ? 0 : (state.rolls.length % seats) + 1);
  return {
    id: 'dice',
    seats: { min: seats, max: seats },
    parseOptions: () => ({}),
    parseMove: ({ event }) => (event === 'roll' ? { event } : undefined),
    start: () => ({ rolls: [], resting: false, stopped: false }),
    play: (state, seat, _, random) => {
      if (turnOf(state) !== seat) return refuse('not-your-turn');
      const rolls = [...state.rolls, random(6) + 1];
      return accept({ ...state, rolls, resting: rolls.length === seats });
    },
    stop: (state) => ({ ...state, stopped: true }),
    view: (state) => state,
    prompt: (state, seat) => (turnOf(state) === seat ? `roll-${state.rolls.length}` : undefined),
    timer: (state) =>
      state.resting ? { key: 'rest', ms: REST_MS, expire: () => ({ ...state, resting: false }) } : undefined,
    outcomes: (state) =>
      isOver(state)
        ? Array.from({ length: seats }, () => ({ place: 1, score: 0, endedEarly: state.stopped, parts: {} }))
        : undefined,
  };
}
