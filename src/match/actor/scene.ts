import type { Advice } from '../../core/coach.ts';
import type { Outcome, Seat } from '../../core/game.ts';
import type { Ballot } from '../decisions/ballots.ts';
import type { Claim } from '../decisions/claims.ts';
import type { OpenMotion } from '../decisions/motions.ts';
import type { News } from '../decisions/news.ts';
import type { TurnView } from '../decisions/turns.ts';
import type { Manner } from '../manners/manner.ts';
import type { ChatLine } from '../model/chat.ts';
import type { Exit, Phase } from '../model/match.ts';
import type { Clock } from '../model/timing.ts';

export interface SeatView {
  readonly name: string;
  readonly awaySince: number | undefined;
  readonly open: boolean;
  /** The seat belongs to a person, even if a bot is holding it. */
  readonly isPerson: boolean;
  /** The level of the bot playing here. */
  readonly bot: string | undefined;
  /** Its player is connected, and gets it back with a touch. */
  readonly idle: boolean;
}

/** The table apart from the game on it. It is the same for everyone, and most moves leave it the very same object. */
export interface Room<Options = unknown> {
  readonly code: string;
  readonly game: string;
  readonly options: Options;
  readonly manner: Manner;
  readonly isPublic: boolean;
  readonly inCircle: boolean;
  /** It started from a set position, and its game shows how it ended in place of the podium. */
  readonly isArranged: boolean;
  /** By the server's host, for good. */
  readonly isClosed: boolean;
  readonly clock: Clock;
  readonly phase: Phase;
  readonly seats: readonly (SeatView | undefined)[];
  readonly names: readonly string[];
  /** A visitor may sit down. */
  readonly vacant: boolean;
  /** A visitor may ask for a seat as theirs. */
  readonly claimable: boolean;
  readonly host: Seat | undefined;
  /** In a lobby, those who may free the seat of an absent host. */
  readonly veterans: readonly Seat[];
  readonly asksReady: boolean;
  /** How many players the host is waiting for. */
  readonly expected: number;
  /** Who is ready in the lobby. */
  readonly ready: readonly Seat[];
  /** Hints may be asked for. */
  readonly coached: boolean;
  readonly spectators: number;
  readonly ballots: readonly Ballot[];
  readonly motions: readonly OpenMotion[];
  readonly claims: readonly Claim[];
  readonly pausedAt: number | undefined;
  readonly turns: readonly TurnView[];
  /** The seats whose latest move was made by the clock. */
  readonly late: readonly Seat[];
  readonly news: News | undefined;
  readonly playthroughId: string | undefined;
  /** In a lobby that the table has come back to, the game that it finished last. */
  readonly previousId: string | undefined;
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
  /** The viewer's own. */
  readonly loadout?: unknown;
  /** Undefined in the lobby. */
  readonly view: View | undefined;
  /** Undefined while the table is paused, as well as when this seat has no decision. */
  readonly prompt: string | undefined;
  /** The coach's advice for this prompt, once asked for. */
  readonly hint: Advice | 'busy' | undefined;
  /** Whether the game's timer is running, and whether a player may stop it. */
  readonly countdown: 'fixed' | 'stoppable' | undefined;
  /** For someone without a seat: the one that they are asking for, or else why they lost theirs. */
  readonly asking?: Seat | undefined;
  readonly exit?: Exit | undefined;
  /** For a player, the same moment as a spectator sees it. */
  readonly onlooker: Scene<View, Options> | undefined;
}
