import type { Decided, MadeBy } from '../../core/coach.ts';
import type { Game, Outcome, Seat } from '../../core/game.ts';
import type { PlayerId } from '../secrets.ts';
import type { ChatLine } from './chat.ts';
import { JOURNAL_VERSION } from './events.ts';
import type { Proposals } from './proposals.ts';
import type { Seats } from './seats.ts';
import { type Timing, UNTIMED } from './timing.ts';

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
  /** The level of the bot that played each seat then. */
  readonly botLevels?: readonly (string | undefined)[];
  readonly movedAt: number;
  /** When the table began to wait for the present decision. A move out of turn leaves it alone. */
  readonly turnAt: number;
  readonly pausedAt?: number | undefined;
  /** The key of the game's timer that someone has asked the table to do without. */
  readonly stoppedTimer?: string | undefined;
  /** Where the game stood before each person's latest move of a kind that can be taken back, the oldest first. */
  readonly earlier: readonly { readonly seat: Seat; readonly mark: unknown }[];
  readonly takeBacks: number;
  /** The seats whose latest move was made by the clock. */
  readonly late: readonly Seat[];
  /** For each seat, the moves that a person made less those that a bot or the clock made. */
  readonly ownMoves: readonly number[];
  /** In a game with a coach, the moves that were made in a person's place. */
  readonly excused: readonly (Decided & { readonly madeBy: MadeBy })[];
  /** For each seat that a newcomer has taken over, the part of the game in which they came. */
  readonly takenOver?: Readonly<Record<Seat, number>>;
}

export const EXITS = ['given', 'moved', 'claimed', 'retaken', 'freed', 'removed', 'turned-down'] as const;

/** Why a browser does not have the seat that it had, or asked for. */
export interface Exit {
  readonly why: (typeof EXITS)[number];
  /** The seat's name at the time. */
  readonly name: string;
  /** The seat, if it was lost to a claim and so may be taken back. */
  readonly retakable?: Seat;
}

/** All that a journal holds of a table. */
export interface Match extends Timing {
  /** The format of the journal's latest lines. */
  readonly version: number;
  readonly game: Game;
  readonly options: unknown;
  /** Its creator chose to have it listed while it waits for players. */
  readonly isPublic: boolean;
  /** What each playthrough starts from, at a table for one person among bots. It may hold every hand, so no page gets it. */
  readonly arrangement: unknown;
  /** The id of the circle in which its results count. */
  readonly circle: string | undefined;
  readonly enrolledAt: number;
  readonly seats: Seats;
  /** Who has said that the game may start. */
  readonly ready: readonly Seat[];
  /** How many players the host wants before the game starts. */
  readonly expected: number;
  readonly playthrough: Playthrough | undefined;
  /** Set in a lobby that the table has come back to, with the last game that it finished. */
  readonly reopened: { readonly previous: Playthrough | undefined } | undefined;
  readonly rematchVotes: readonly Seat[];
  /** One of those votes was for a rematch with everyone, or none. */
  readonly rematchNeedsAll: boolean;
  readonly proposals: Proposals;
  readonly exits: readonly (Exit & { readonly player: PlayerId })[];
  /** Empty unless the manner keeps chat. */
  readonly chat: readonly ChatLine[];
  /** How many loadouts the journal holds. Each makes a long line. */
  readonly storedLoadouts: number;
  readonly createdAt: number;
  readonly changedAt: number;
  /** The latest time of any event. It is past `changedAt` when the clock has gone back. */
  readonly latestAt: number;
  /** The server's host has closed the table, and no event may follow. */
  readonly isClosed?: true;
}

export function openMatch(game: Game, options: unknown, at: number, isPublic = false, timing = UNTIMED): Match {
  const seats = Array.from({ length: game.seats.max }, () => undefined);
  return {
    version: JOURNAL_VERSION,
    ...timing,
    game,
    options,
    isPublic,
    arrangement: undefined,
    circle: undefined,
    enrolledAt: 0,
    seats,
    ready: [],
    expected: 0,
    playthrough: undefined,
    reopened: undefined,
    rematchVotes: [],
    rematchNeedsAll: false,
    proposals: [],
    exits: [],
    chat: [],
    storedLoadouts: 0,
    createdAt: at,
    changedAt: at,
    latestAt: at,
  };
}

type Whole<Value> = { readonly [Field in keyof Required<Value>]: Value[Field] };

/** Every move copies a match and its playthrough, and V8 takes several times as long over a spread of so many fields. */
export function matchWith(match: Match, change: Partial<Match>): Match {
  const copy: Whole<Match> = {
    clock: match.clock,
    unhurried: match.unhurried,
    version: match.version,
    game: match.game,
    options: match.options,
    isPublic: match.isPublic,
    arrangement: match.arrangement,
    circle: match.circle,
    enrolledAt: match.enrolledAt,
    seats: match.seats,
    ready: match.ready,
    expected: match.expected,
    playthrough: match.playthrough,
    reopened: match.reopened,
    rematchVotes: match.rematchVotes,
    rematchNeedsAll: match.rematchNeedsAll,
    proposals: match.proposals,
    exits: match.exits,
    chat: match.chat,
    storedLoadouts: match.storedLoadouts,
    createdAt: match.createdAt,
    changedAt: match.changedAt,
    latestAt: match.latestAt,
    isClosed: match.isClosed,
  };
  return Object.assign(copy, change);
}

export function playthroughAt(playthrough: Playthrough, at: number, change: Partial<Playthrough>): Playthrough {
  const copy: Whole<Playthrough> = {
    id: playthrough.id,
    rematches: playthrough.rematches,
    previous: playthrough.previous,
    names: playthrough.names,
    state: playthrough.state,
    outcomes: playthrough.outcomes,
    finishers: playthrough.finishers,
    botLevels: playthrough.botLevels,
    movedAt: at,
    turnAt: at,
    pausedAt: playthrough.pausedAt,
    stoppedTimer: playthrough.stoppedTimer,
    earlier: playthrough.earlier,
    takeBacks: playthrough.takeBacks,
    late: playthrough.late,
    ownMoves: playthrough.ownMoves,
    excused: playthrough.excused,
    takenOver: playthrough.takenOver,
  };
  return Object.assign(copy, change);
}

export function phaseOf({ playthrough }: Match): Phase {
  if (!playthrough) return 'lobby';
  return playthrough.outcomes ? 'finished' : 'playing';
}

/** Such a table is never listed, and counts in no circle and in no player's record. */
export function isArrangedTable({ arrangement }: Match): boolean {
  return arrangement !== undefined;
}

export function isPaused({ playthrough }: Match): boolean {
  return playthrough?.pausedAt !== undefined;
}

export function latestPlaythrough({ playthrough, reopened }: Match): Playthrough | undefined {
  return playthrough ?? reopened?.previous;
}

/** How many playthroughs a new one would come after. */
export function playthroughsSoFar(match: Match): number {
  return (latestPlaythrough(match)?.rematches ?? -1) + 1;
}

/** How many playthroughs came before the present one, or before the lobby. */
export function rematchesOf(match: Match): number {
  return match.playthrough?.rematches ?? playthroughsSoFar(match);
}

/** The latest first. */
export function playthroughsOf(match: Match): Playthrough[] {
  const all: Playthrough[] = [];
  for (let each = latestPlaythrough(match); each; each = each.previous) all.push(each);
  return all;
}
