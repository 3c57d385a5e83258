import type { Coach } from './coach.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

/** Counted from 1, in the order of play. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

/** A game's own refusal code, once the match layer has it. The game's texts word it. */
export type GameRefusal = string & { readonly from: 'game' };

/** The fields of a form or a frame, not yet trusted. */
export type Fields = Readonly<Record<string, unknown>>;

export interface Setup<Options> {
  readonly seatCount: number;
  readonly options: Options;
  /** 0 for the first game at a table, and one more for each rematch. */
  readonly rematches: number;
  /** The seats that bots have to themselves. */
  readonly bots?: readonly Seat[];
  /** In seat order. An entry may be undefined. */
  readonly loadouts?: readonly unknown[];
  /** At an arranged table, what it starts from. */
  readonly arrangement?: unknown;
}

/** For a game whose table can start from a position that is set, for one person among bots. */
export interface Arrangements<State = unknown, Move = unknown> {
  /** Undefined if it is not one for these options. It goes into the journal whole, so it must parse back to itself. */
  parse(input: unknown, options: unknown): unknown;
  /** Every move is laid down beforehand, so there is nothing to hint at. */
  isScripted(arrangement: unknown): boolean;
  /** The move that a bot makes in place of its own, if one is laid down. */
  scriptedMove(state: State, seat: Seat): Move | undefined;
}

/** For a game to which each seat brings something of its own, such as a deck. Only its owner sees it before play. */
export interface Loadouts {
  /** Undefined if it is not one. A loadout goes into the journal whole, so it must parse back to itself. */
  parse(input: unknown): unknown;
  /** For a seat that has brought none, at a table with these options, to which the others have `brought` theirs. */
  any(random: Random, options: unknown, brought: readonly unknown[]): unknown;
}

/** Each on their own device at one sitting; one device passed round; or a move now and then, over days. */
export const MANNERS = ['together', 'one-device', 'leisure'] as const;
export type MannerName = (typeof MANNERS)[number];

/** For a game of reflexes, which cannot go on for a moment without one of its players. */
export interface Race<State = unknown> {
  /** The game held up for these absent seats. Undefined when that changes nothing. */
  pause(state: State, away: readonly Seat[]): State | undefined;
  /** The game lost by a seat whose player has not come back. */
  forfeit(state: State, seat: Seat): State;
  /** Until it has, nobody can lose, and stopping leaves no result. */
  hasBegun(state: State): boolean;
  /** Both always have a prompt, so the game says who is keeping the other waiting. */
  awaited(state: State): readonly Seat[];
}

/** `counting` is the countdown: pages get frames to set their clocks by, and the world stands still. */
export type Motion = 'still' | 'counting' | 'moving';

/** A bot at the controls. It is asked once per tick which keys it holds. */
export interface Pilot<World = unknown> {
  keys(world: World): number;
}

/**
 * The part of a game that runs in real time, one fixed step per tick. A world lasts for one round and is never stored:
 * only its result goes into the journal.
 */
export interface Simulation<State = unknown, World = unknown> {
  /** The keys that a seat holds are the bits of a number below this. */
  readonly keysBelow: number;
  /** The number of the round whose world is on show. */
  round(state: State): number;
  motion(state: State): Motion;
  begin(state: State): World;
  pilot(seat: Seat, level: string, random: Random): Pilot<World>;
  /** `keys` is in seat order. */
  step(world: World, keys: readonly number[]): World;
  /** Undefined while the round goes on. */
  result(world: World): Fields | undefined;
  /** Undefined for a result that is malformed, or not of this round. */
  record(state: State, round: number, result: Fields): State | undefined;
  /** All that a page needs to draw the world and to step it, as whole numbers of 16 bits. */
  encode(world: World): number[];
}

/** For a game in which a player may ask to make a move again. */
export interface TakeBack<State = unknown, Move = unknown> {
  covers(move: Move): boolean;
  /** What `restore` needs of the state before such a move, if that is less than all of it. */
  mark?(state: State): unknown;
  /** The game as it stood at that state or mark. Undefined once something has been scored or revealed since. */
  restore(earlier: unknown, now: State): State | undefined;
}

/** A pause that exists for people to look. Its countdown restarts when `key` changes. */
export interface Timer<State> {
  readonly key: string;
  readonly ms: number;
  expire(random: Random): State;
}

/** How a game ended for one seat. */
export interface Outcome {
  readonly place: number;
  readonly score: number;
  readonly endedEarly: boolean;
  /** The scores behind the total, grouped for a player's averages. */
  readonly parts: Readonly<Record<string, readonly number[]>>;
}

/** How far a game has come, in deals or rounds. */
export interface Progress {
  readonly part: number;
  /** Undefined for a game of no fixed length. */
  readonly parts: number | undefined;
}

export interface Bots<View = unknown, Move = unknown> {
  /** From the weakest to the strongest. */
  readonly levels: readonly string[];
  /** A level that never searches. It holds absent players' seats, and steps in when a search fails. */
  readonly usual: string;
  /** Whether this decision takes long enough to belong in a worker. */
  searches(view: View, level: string): boolean;
  move(view: View, level: string, random: Random): Move;
  /** The plainest legal move. It is made when a bot's own is refused, so that a fault in a bot stops no game. */
  anyMove(view: View): Move;
  /** The share of the usual pause that comes before this move, where a turn takes many small ones. */
  pauseShare?(view: View): number;
  /**
   * In a race: the milliseconds from seeing this view to acting on it, whatever has happened meanwhile.
   * Undefined while the bot has nothing to do.
   */
  reactionMs?(view: View, level: string, random: Random): number | undefined;
}

/**
 * All that a match needs to know of a game. Every method is pure.
 * Options and moves go into the journal as they are, so each must parse back to itself.
 */
export interface Game<State = unknown, Move = unknown, View = unknown, Options = unknown, Replay = unknown> {
  readonly id: string;
  /** For a score pad: the id of the game that is being played with real cards. Its results count as that game's. */
  readonly padOf?: string;
  /** With a choice of sizes, a game starts when all who sit are ready. Otherwise it starts when the table is full. */
  readonly seats: { readonly min: number; readonly max: number };
  /** Names of the forced moves that a player may ask to have made for them. */
  readonly assists?: readonly string[];
  /** The options that can still be changed in the lobby. */
  readonly adjustable?: readonly string[];
  readonly loadouts?: Loadouts;
  readonly arrangements?: Arrangements<State, Move>;
  readonly race?: Race<State>;
  /** Only for a race. */
  readonly simulation?: Simulation<State>;
  readonly takeBack?: TakeBack<State, Move>;
  readonly bots?: Bots<View, Move>;
  readonly coach?: Coach<State>;
  parseOptions(input: Fields): Options | undefined;
  /** Asked only once `parseOptions` has refused them, for the cause. */
  readOptions?(input: Fields): Result<Options>;
  /** `together`, for a game that does not say. */
  manner?(options: Options): MannerName;
  parseMove(input: Fields): Move | undefined;
  start(setup: Setup<Options>, random: Random): State;
  play(state: State, seat: Seat, move: Move, random: Random): Result<State>;
  /** Ends the game with the standings so far. */
  stop(state: State): State;
  /** All that this viewer may know. Nothing else leaves the actor. `open`, when given, is a spectator's view to build on. */
  view(state: State, viewer: Viewer, open?: View): View;
  /** One moment of a finished part of the game, with nothing hidden. */
  replay?(state: State, part: number, step: number): Replay | undefined;
  /** Names the decision a seat faces. Several seats may have one. */
  prompt(state: State, seat: Seat): string | undefined;
  assistedMove?(view: View, assists: readonly string[]): Move | undefined;
  timer(state: State): Timer<State> | undefined;
  progress?(state: State): Progress;
  /** One for each seat, once the game is over. */
  outcomes(state: State): readonly Outcome[] | undefined;
}
