import type { Outcome, Seat } from '../../core/game.ts';
import type { Manner } from '../manners/manner.ts';
import type { ChatLine } from '../model/chat.ts';
import type { Phase } from '../model/match.ts';
import type { Ballot } from './absences.ts';

export interface SeatView {
  readonly name: string;
  readonly awaySince: number | undefined;
  readonly open: boolean;
  /** The level of the bot playing here. With `awaySince`, it is holding the seat for a person. */
  readonly bot: string | undefined;
}

/** The table apart from the game on it. It is the same for everyone, and most moves leave it the very same object. */
export interface Room<Options = unknown> {
  readonly code: string;
  readonly game: string;
  readonly options: Options;
  readonly manner: Manner;
  readonly isPublic: boolean;
  readonly phase: Phase;
  readonly seats: readonly (SeatView | undefined)[];
  readonly names: readonly string[];
  /** A visitor may sit down. */
  readonly vacant: boolean;
  /** Who is ready in the lobby. */
  readonly ready: readonly Seat[];
  /** Hints may be asked for. */
  readonly coached: boolean;
  readonly spectators: number;
  readonly ballots: readonly Ballot[];
  readonly playthroughId: string | undefined;
  readonly outcomes: readonly Outcome[] | undefined;
  readonly rematchVotes: readonly Seat[];
  readonly chat: readonly ChatLine[];
}

/** All that one viewer may know of a match. */
export interface Scene<View = unknown, Options = unknown> {
  readonly room: Room<Options>;
  /** On a device that is passed round, the seat whose turn it is to hold it. */
  readonly me: Seat | undefined;
  readonly assists: readonly string[];
  /** Undefined in the lobby. */
  readonly view: View | undefined;
  readonly prompt: string | undefined;
  /** The move suggested for this prompt, once asked for. */
  readonly hint: unknown;
  /** For a player, the same moment as a spectator sees it. */
  readonly onlooker: Scene<View, Options> | undefined;
}
