import type { Game } from '../core/game.ts';
import { seeded } from '../core/random.ts';
import type { Task } from './tasks.ts';

/** Always the same, so that a verdict does not change when it is worked out again. */
const COACH_SEED = 1;

/** A game is loaded by its id from `games/ID/game.ts`, which keeps the web layer out of every worker. */
export default async function run(task: Task): Promise<unknown> {
  const exported: Record<string, Game> = await import(`../games/${task.game}/game.ts`);
  const game = Object.values(exported).find(({ id }) => id === task.game) as Game;
  if (task.kind === 'judge') return game.coach?.judge(task.question, seeded(COACH_SEED));
  return Date.now() < task.dueAt ? game.bots?.move(task.view, task.level, seeded(task.seed)) : undefined;
}
