import type { Decided } from '../core/coach.ts';
import type { Game } from '../core/game.ts';
import { seeded } from '../core/random.ts';

export type Task =
  | {
      readonly kind: 'move';
      readonly view: unknown;
      readonly level: string;
      readonly seed: number;
      readonly dueAt: number;
    }
  | { readonly kind: 'advise'; readonly view: unknown; readonly dueAt: number }
  | { readonly kind: 'judge'; readonly question: unknown };

/** Always the same, so that a verdict agrees with the hint before it, and with itself when it is worked out again. */
const COACH_SEED = 1;

/**
 * What a game's worker entry exports. That file imports the rules alone, which keeps the web out of every worker.
 * Questions go to the game's coach, unless it gives another `judge`.
 */
export function taskRunner<Question>(
  { bots, coach }: Game,
  judge = (question: Question): unknown => coach?.judge(question as Decided, seeded(COACH_SEED)),
): (task: Task) => unknown {
  return (task) => {
    if (task.kind === 'judge') return judge(task.question as Question);
    if (Date.now() >= task.dueAt) return undefined;
    if (task.kind === 'advise') return coach?.advise(task.view, seeded(COACH_SEED));
    return bots?.move(task.view, task.level, seeded(task.seed));
  };
}
