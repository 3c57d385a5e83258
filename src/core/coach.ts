import type { Random } from './random.ts';

/** The move that the coach would make, and why, as data for the game's presenter to word. */
export interface Advice<Move = unknown> {
  readonly move: Move;
  readonly reason: unknown;
}

/** Advises on a decision, and judges those in finished parts of a game. All of it crosses to and from a worker. */
export interface Coach<State = unknown, Question = unknown, Verdict = unknown, View = unknown> {
  finishedParts(state: State): number;
  questions(state: State, part: number): Question[];
  judge(question: Question, random: Random): Verdict;
  /** Given the same chance, it names the move that `judge` will rank first. */
  advise(view: View, random: Random): Advice;
}
