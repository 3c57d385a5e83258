import { vi } from 'vitest';
import type { Think } from '../../src/match/actor/bot-turns.ts';
import { tableOf } from '../support/autoplay.ts';
import { type Table, thinkAtOnce } from './table.ts';

/** The longest that three bots take, one after another. */
export const THREE_BOTS_MS = 3 * 1300;

export function turnsAt({ server }: Table): number {
  return tableOf(server).deal.turns.length;
}

/** No thought ends until `finish` is called. */
export function slowThinker() {
  const waiting: (() => void)[] = [];
  const think = vi.fn<Think>(async (...asked) => {
    await new Promise<void>((resolve) => waiting.push(resolve));
    return thinkAtOnce(...asked);
  });
  const finish = async (): Promise<void> => {
    for (const resume of waiting.splice(0)) resume();
    await vi.advanceTimersByTimeAsync(0);
  };
  return { think, finish };
}
