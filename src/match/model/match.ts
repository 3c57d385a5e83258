import type { Game, Outcome, Seat } from '../../core/game.ts';
import type { PlayerId } from '../secrets.ts';
import type { Seats } from './seats.ts';

export type Phase = 'lobby' | 'playing' | 'finished';

/** One game at the table: the first, or a rematch. */
export interface Playthrough {
  /** Unguessable, so that results and replays can be shared without the table's code. */
  readonly id: string;
  /** How many came before it. */
  readonly rematches: number;
  readonly previous: Playthrough | undefined;
  readonly names: readonly string[];
  readonly state: unknown;
  readonly outcomes: readonly Outcome[] | undefined;
  /** Whose each seat was when the game ended. */
  readonly finishers: readonly (PlayerId | undefined)[] | undefined;
  readonly movedAt: number;
}

/** All that a journal holds of a table. */
export interface Match {
  readonly game: Game;
  readonly options: unknown;
  /** Its creator chose to have it listed while it waits for players. */
  readonly isPublic: boolean;
  readonly seats: Seats;
  /** Who has said that the game may start. */
  readonly ready: readonly Seat[];
  readonly playthrough: Playthrough | undefined;
  readonly rematchVotes: readonly Seat[];
  readonly changedAt: number;
  /** The latest time of any event. It is past `changedAt` when the clock has gone back. */
  readonly latestAt: number;
}

export function openMatch(game: Game, options: unknown, at: number, isPublic = false): Match {
  const seats = Array.from({ length: game.seats.max }, () => undefined);
  return {
    game,
    options,
    isPublic,
    seats,
    ready: [],
    playthrough: undefined,
    rematchVotes: [],
    changedAt: at,
    latestAt: at,
  };
}

export function phaseOf({ playthrough }: Match): Phase {
  if (!playthrough) return 'lobby';
  return playthrough.outcomes ? 'finished' : 'playing';
}

/** The latest first. */
export function playthroughsOf(match: Match): Playthrough[] {
  const all: Playthrough[] = [];
  for (let each = match.playthrough; each; each = each.previous) all.push(each);
  return all;
}
