import { seeded } from '../../../../src/core/random.ts';
import { scriptedMove } from '../../../../src/games/lora/rules/arranged/course.ts';
import { LEARNER, LESSON_RULES } from '../../../../src/games/lora/rules/arranged/lessons.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { moved } from '../play.ts';

export function lessonsFrom(from: number): LoraState {
  return lora.start(
    { seatCount: 4, options: LESSON_RULES, rematches: 0, arrangement: { kind: 'lessons', from } },
    seeded(1),
  );
}

/** Every state of the seven lessons, played as they are laid down, but for the finished one. */
export function wholeCourse(): LoraState[] {
  const states: LoraState[] = [];
  for (let state = lessonsFrom(1); state.stage !== 'finished'; ) {
    states.push(state);
    const seat = state.deal.turn ?? LEARNER;
    state = moved(state, seat, scriptedMove(state, seat) ?? { event: 'ready' });
  }
  return states;
}
