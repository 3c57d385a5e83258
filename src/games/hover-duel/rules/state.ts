import type { MannerName, Seat, Setup } from '../../../core/game.ts';
import { type Ending, enter, withdraw } from '../../../core/race.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';

export const SEATS = [1, 2] as const;

export interface HoverOptions {
  readonly rounds: number;
  readonly manner: Exclude<MannerName, 'leisure'>;
  /** A map's id, or `all` for each in turn. */
  readonly map: string;
}

export interface HoverMove {
  readonly event: 'ready';
}

export type HoverRefusal = 'already-confirmed' | 'already-racing' | 'round-over';

/** `dealt` waits for the players before a duel. `won`, and `dead` for a draw, last a moment after it. */
export type Stage = 'dealt' | 'countdown' | 'racing' | 'paused' | 'won' | 'dead' | 'finished';

export interface DuelResult {
  /** What each craft had left, in seat order. At least one has none. */
  readonly health: readonly number[];
  readonly ticks: number;
}

/** The match around the duels. Nothing in it is secret, so it is also every viewer's view. */
export interface HoverState extends HoverOptions {
  /** The seats that are asked whether they are ready. A bot always is. */
  readonly people: readonly Seat[];
  readonly results: readonly DuelResult[];
  /** The duel that is on show, from 1. */
  readonly round: number;
  /** Its craft have moved. */
  readonly isUnderWay: boolean;
  readonly stage: Stage;
  /** Names the prompt. It moves on with every stage. */
  readonly beat: number;
  readonly agreed: readonly Seat[];
  readonly ending: Ending | undefined;
}

export function startMatch({ options, bots = [] }: Setup<HoverOptions>): HoverState {
  const people = SEATS.filter((seat) => !bots.includes(seat));
  return {
    ...{ ...options, people, results: [], round: 1, isUnderWay: false },
    ...{ stage: 'dealt', beat: 1, agreed: [], ending: undefined },
  };
}

export function isAsked({ stage, people, agreed }: HoverState, seat: Seat): boolean {
  return (stage === 'dealt' || stage === 'paused') && people.includes(seat) && !agreed.includes(seat);
}

/** At one keyboard, one press counts for both. */
export function confirm(state: HoverState, seat: Seat): Result<HoverState, HoverRefusal> {
  if (isRunning(state)) return refuse('already-racing');
  if (state.stage !== 'dealt' && state.stage !== 'paused') return refuse('round-over');
  if (!isAsked(state, seat)) return refuse('already-confirmed');
  const agreed = [...state.agreed, seat];
  const isEveryone = state.manner === 'one-device' || agreed.length === state.people.length;
  return accept(isEveryone ? enter(state, 'countdown') : { ...state, agreed });
}

export function race(state: HoverState): HoverState {
  return enter({ ...state, isUnderWay: true }, 'racing');
}

export function pause(state: HoverState, away: readonly Seat[]): HoverState | undefined {
  if (isRunning(state)) return away.length > 0 ? enter(state, state.isUnderWay ? 'paused' : 'dealt') : undefined;
  return withdraw(state, away);
}

/** A pause may reach the match just ahead of the result, so a paused duel can end too. */
export function withResult(state: HoverState, round: number, result: DuelResult): HoverState | undefined {
  if (round !== state.round || !state.isUnderWay || state.ending) return undefined;
  return enter({ ...state, isUnderWay: false, results: [...state.results, result] }, winnerOf(result) ? 'won' : 'dead');
}

export function nextDuel(state: HoverState): HoverState {
  return isDecided(state) ? finish(state, { by: 'play' }) : enter({ ...state, round: state.round + 1 }, 'dealt');
}

/** Nothing that happens in the moment after the last duel changes how the match ended. */
export function finish(state: HoverState, ending: Ending): HoverState {
  return state.ending ? state : enter({ ...state, ending: isDecided(state) ? { by: 'play' } : ending }, 'finished');
}

export function winnerOf({ health }: DuelResult): Seat | undefined {
  return SEATS.find((seat) => health[seat - 1] !== 0);
}

export function winsOf({ results }: HoverState): [number, number] {
  const count = (seat: Seat): number => results.filter((result) => winnerOf(result) === seat).length;
  return [count(1), count(2)];
}

function isRunning({ stage }: HoverState): boolean {
  return stage === 'countdown' || stage === 'racing';
}

function isDecided(state: HoverState): boolean {
  const [first, second] = winsOf(state);
  const left = state.rounds - state.results.length;
  return left === 0 || Math.abs(first - second) > left;
}
