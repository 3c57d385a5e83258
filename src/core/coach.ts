import type { Random } from './random.ts';

/** Who moved in a person's place. A `predecessor` had the seat before them. */
export type MadeBy = 'stand-in' | 'clock' | 'predecessor';

/** Which decision a question or a verdict is about. */
export interface Decided {
  readonly seat: number;
  readonly prompt: string;
}

/** What every verdict has. */
export interface Judged extends Decided {
  /** The points that it gave away. */
  readonly lost: number;
  /** Added after judging, if the seat's person did not make the move. */
  readonly madeBy?: MadeBy | undefined;
}

/** The move that the coach would make, and why, as data for the game's presenter to word. */
export interface Advice<Move = unknown> {
  readonly move: Move;
  readonly reason: unknown;
}

/** Advises on a decision, and judges those in finished parts of a game. All of it crosses to and from a worker. */
export interface Coach<
  State = unknown,
  Question extends Decided = Decided,
  Verdict extends Judged = Judged,
  View = unknown,
> {
  finishedParts(state: State): number;
  questions(state: State, part: number): Question[];
  judge(question: Question, random: Random): Verdict;
  /** Given the same chance, it names the move that `judge` will rank first. */
  advise(view: View, random: Random): Advice;
}
