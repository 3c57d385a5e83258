import type { Outcome, Seat } from '../core/game.ts';
import type { Ballot } from './absences.ts';
import type { Remark } from './commands.ts';
import type { Phase } from './match.ts';

export interface SeatView {
  readonly name: string;
  readonly awaySince: number | undefined;
  readonly open: boolean;
  /** The level of the bot playing here. With `awaySince`, it is holding the seat for a person. */
  readonly bot: string | undefined;
}

export interface ChatLine {
  readonly number: number;
  readonly at: number;
  readonly seat: Seat;
  readonly name: string;
  readonly remark: Remark;
}

/** The part of a scene that is the same for everyone. */
export interface Room<View = unknown, Options = unknown> {
  readonly code: string;
  readonly game: string;
  readonly options: Options;
  readonly phase: Phase;
  /** A spectator's. Undefined in the lobby. */
  readonly view: View | undefined;
  readonly seats: readonly (SeatView | undefined)[];
  readonly names: readonly string[];
  readonly vacant: boolean;
  /** Hints may be asked for. */
  readonly coached: boolean;
  readonly spectators: number;
  readonly ballots: readonly Ballot[];
  readonly roundId: string | undefined;
  readonly outcomes: readonly Outcome[] | undefined;
  readonly rematchVotes: readonly Seat[];
  readonly chat: readonly ChatLine[];
}

/** All that one viewer may know of a match. */
export interface Scene<View = unknown, Options = unknown> {
  readonly room: Room<View, Options>;
  readonly me: Seat | undefined;
  readonly assists: readonly string[];
  /** Undefined in the lobby. */
  readonly view: View | undefined;
  readonly prompt: string | undefined;
  /** The move suggested for this prompt, once asked for. */
  readonly hint: unknown;
}
