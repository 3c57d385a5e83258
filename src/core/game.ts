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

export interface Bots<View = unknown, Move = unknown> {
  /** From the weakest to the strongest, which also gives the hints. */
  readonly levels: readonly string[];
  /** A level that never searches. It holds absent players' seats, and steps in when a search fails. */
  readonly usual: string;
  /** Whether this decision takes long enough to belong in a worker. */
  searches(view: View, level: string): boolean;
  move(view: View, level: string, random: Random): Move;
}

/** Judges the decisions in finished parts of a game. Questions and verdicts cross to and from a worker. */
export interface Coach<State = unknown, Question = unknown, Verdict = unknown> {
  finishedParts(state: State): number;
  questions(state: State, part: number): Question[];
  judge(question: Question, random: Random): Verdict;
}

/**
 * All that a match needs to know of a game. Every method is pure.
 * Options and moves go into the journal as they are, so each must parse back to itself.
 */
export interface Game<State = unknown, Move = unknown, View = unknown, Options = unknown, Replay = unknown> {
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** Names of the forced moves that a player may ask to have made for them. */
  readonly assists: readonly string[];
  readonly bots?: Bots<View, Move>;
  readonly coach?: Coach<State>;
  parseOptions(input: Fields): Options | undefined;
  parseMove(input: Fields): Move | undefined;
  start(setup: Setup<Options>, random: Random): State;
  play(state: State, seat: Seat, move: Move, random: Random): Result<State>;
  /** Ends the game with the standings so far. */
  stop(state: State): State;
  /** All that this viewer may know. Nothing else leaves the actor. */
  view(state: State, viewer: Viewer): View;
  /** One moment of a finished part of the game, with nothing hidden. */
  replay(state: State, part: number, step: number): Replay | undefined;
  /** Names the decision a seat faces. Several seats may have one. */
  prompt(state: State, seat: Seat): string | undefined;
  assistedMove(view: View, assists: readonly string[]): Move | undefined;
  timer(state: State): Timer<State> | undefined;
  /** One for each seat, once the game is over. */
  outcomes(state: State): readonly Outcome[] | undefined;
}
