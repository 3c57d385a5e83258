import { expect, onTestFinished, vi } from 'vitest';
import { BotPool } from '../../../../src/bots/pool.ts';
import type { LabQuestion } from '../../../../src/games/crystecks/bot/lab/questions.ts';
import { flush } from '../../../bots/workers.ts';
import { type Truth, worldOf } from './world.ts';

export const DRAFT = '/crystecks/drafts/0123456789ab';
export const LAB = `${DRAFT}/lab`;

/** The form that makes DRAFT. */
export const NEW_DRAFT = { id: DRAFT.slice(-12), paradigm: 'standard' };

/** Every server's questions wait until the test has them answered, by a world with this truth. */
export function holdQuestions(truth: Truth = {}) {
  const waiting: { question: LabQuestion; resolve(answer: unknown): void; reject(error: Error): void }[] = [];
  const judge = vi
    .spyOn(BotPool.prototype, 'judge')
    .mockImplementation((_, question) => new Promise((resolve, reject) => waiting.push({ question, resolve, reject })));
  onTestFinished(() => judge.mockRestore());
  async function next() {
    await flush();
    expect(waiting).toHaveLength(1);
    return waiting.shift();
  }
  return {
    waiting,
    async answer(count: number): Promise<void> {
      for (let left = count; left > 0; left--) {
        const { question, resolve } = await next();
        resolve(worldOf(truth)(question));
      }
    },
    async fail(): Promise<void> {
      (await next()).reject(new Error('The worker died'));
    },
  };
}
