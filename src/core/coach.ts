import type { Random } from './random.ts';

/** Judges the decisions in finished parts of a game. Questions and verdicts cross to and from a worker. */
export interface Coach<State = unknown, Question = unknown, Verdict = unknown> {
  finishedParts(state: State): number;
  questions(state: State, part: number): Question[];
  judge(question: Question, random: Random): Verdict;
}
