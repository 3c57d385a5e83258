// What the rules of every race between two seats have in common.
import type { Outcome, Seat } from './game.ts';

export type Ending = { readonly by: 'play' | 'stop' } | { readonly by: 'walkover'; readonly winner: Seat };

interface Staged {
  readonly stage: string;
  /** Names the prompt. */
  readonly beat: number;
  /** Who has answered it. */
  readonly agreed: readonly Seat[];
}

export function otherThan(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

export function enter<State extends Staged>(state: State, stage: State['stage']): State {
  return { ...state, stage, beat: state.beat + 1, agreed: [] };
}

/** Takes back the answers of those who are away. Undefined if they gave none. */
export function withdraw<State extends Staged>(state: State, away: readonly Seat[]): State | undefined {
  const agreed = state.agreed.filter((seat) => !away.includes(seat));
  // The beat moves on, or the withdrawn confirmation would count again if it were resent.
  return agreed.length < state.agreed.length ? { ...state, beat: state.beat + 1, agreed } : undefined;
}

/** `wins` is in seat order. A walkover decides the places whatever the score. */
export function outcomesOf(ending: Ending, wins: readonly number[]): Outcome[] {
  return wins.map((score, index) => {
    const lost = ending.by === 'walkover' ? ending.winner !== index + 1 : score < Math.max(...wins);
    return { place: lost ? 2 : 1, score, endedEarly: ending.by === 'stop', parts: {} };
  });
}
