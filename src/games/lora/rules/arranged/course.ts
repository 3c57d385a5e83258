import type { Seat } from '../../../../core/game.ts';
import type { Random } from '../../../../core/random.ts';
import { accept, type Result, refuse } from '../../../../core/result.ts';
import { type Action, legalCards } from '../deal.ts';
import { sorted } from '../deck.ts';
import { bySeat, ofSeat } from '../seats.ts';
import { blankSheet } from '../sheet.ts';
import { afterAction, finish, type LoraMove, type LoraState, moveOf, openGame, playMove, withDeal } from '../state.ts';
import type { Course } from './arrangement.ts';
import { FIRST_DEALER, LEARNER, LESSON_RULES, LESSONS, lessonAt, scriptedAction, stepOf } from './lessons.ts';

export function startCourse(course: Course): LoraState {
  let state = opened(openGame(LESSON_RULES, blankSheet(FIRST_DEALER, LESSON_RULES), handsOf(1), course));
  while (state.number < course.from) state = nextLesson(state);
  return state;
}

/**
 * The usual rules judge a move first. Of the legal cards only the lesson's is taken, and each step has its own answer
 * to the others. `ready` goes on to the next lesson, even from the middle of this one.
 */
export function playInLesson(state: LoraState, seat: Seat, move: LoraMove, random: Random): Result<LoraState> {
  if (state.stage === 'finished') return refuse('deal-over');
  if (move.event === 'ready')
    return seat === LEARNER && isAsked(state) ? accept(nextLesson(state)) : refuse('not-your-turn');
  const result = playMove(state, seat, move, random);
  if (!result.ok || result.value.deal.turns.at(-1)?.action === nextAction(state, seat)) return result;
  const lesson = lessonAt(state.number);
  return refuse(seat === LEARNER ? `lesson-${lesson.contract}-${stepOf(lesson, state.deal.turns)}` : 'malformed');
}

export function scriptedMove(state: LoraState, seat: Seat): LoraMove | undefined {
  return state.arranged?.kind === 'lessons' && state.deal.turn === seat ? moveOf(nextAction(state, seat)) : undefined;
}

/** Only then does `ready` have to quote a prompt, which keeps a double click from skipping two lessons. */
function isAsked({ stage, deal }: LoraState): boolean {
  return stage === 'summary' || deal.turn === LEARNER;
}

/** What is left of this lesson is played as it is laid down, so the sheet has no gaps. */
function nextLesson(state: LoraState): LoraState {
  const over = playedUntil(state, () => false);
  const number = over.number + 1;
  if (number > LESSONS.length) return finish(over);
  return opened({ ...withDeal(over, number, handsOf(number)), lastTrick: undefined });
}

function opened(state: LoraState): LoraState {
  return playedUntil(state, ({ number, deal }) => deal.turn === LEARNER && stepOf(lessonAt(number), deal.turns) === 1);
}

function playedUntil(from: LoraState, isReached: (state: LoraState) => boolean): LoraState {
  let state = from;
  while (state.deal.turn && !isReached(state)) state = afterAction(state, nextAction(state, state.deal.turn));
  return state;
}

function nextAction({ number, deal }: LoraState, seat: Seat): Action {
  return scriptedAction(lessonAt(number), seat, legalCards(deal, seat));
}

function handsOf(number: number): LoraState['dealt'] {
  return bySeat((seat) => sorted(ofSeat(lessonAt(number).cards, seat)));
}
