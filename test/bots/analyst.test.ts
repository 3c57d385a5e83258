import { describe, expect, it, vi } from 'vitest';
import { Analyst } from '../../src/bots/analyst.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import type { GameRecord } from '../../src/match/record.ts';
import { flush, heldPool } from './workers.ts';

/** Each part has one question, which is its number. */
function roundOf(id: string, finishedParts: number) {
  const shown = { names: [], outcomes: [], movedAt: 0, view: () => undefined, replay: () => undefined };
  return { ...shown, id, finishedParts, questions: vi.fn((part: number) => [part]) } satisfies GameRecord;
}

function openAnalyst() {
  const { pool, jobs, log } = heldPool();
  const work = async (): Promise<void> => {
    for (await flush(); jobs.length > 0; await flush()) {
      const job = jobs.shift();
      if (job?.task.kind === 'judge') job.resolve(`on ${job.task.question}`);
    }
  };
  return { analyst: new Analyst(pool, log), pool, jobs, log, work };
}

describe('the analyst', () => {
  it('works on a part once, however often it is asked, and keeps rounds apart', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 2);
    expect([1, 2].map(() => analyst.verdicts(lora, round, 2))).toEqual([undefined, undefined]);
    await work();
    expect(analyst.verdicts(lora, round, 2)).toEqual(['on 2']);
    expect(round.questions).toHaveBeenCalledOnce();
    expect(analyst.verdicts(lora, roundOf('b', 2), 2)).toBeUndefined();
  });

  it('works only three parts ahead of the reader of a review', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 7);
    const progress: number[] = [];
    for (let visit = 0; visit < 4; visit++) {
      progress.push(analyst.review(lora, round).filter(Boolean).length);
      await work();
    }
    expect(progress).toEqual([0, 3, 6, 7]);
    expect(analyst.review(lora, round).flat()).toEqual([1, 2, 3, 4, 5, 6, 7].map((part) => `on ${part}`));
  });

  it('takes on 24 parts at most, and the rest when asked again', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 28);
    const askAll = () => Array.from({ length: 28 }, (_, index) => analyst.verdicts(lora, round, index + 1));
    askAll();
    await work();
    expect(askAll().filter(Boolean)).toHaveLength(24);
    await work();
    expect(askAll().filter(Boolean)).toHaveLength(28);
  });

  it('keeps a thousand parts, and forgets the one unread for longest', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 1001);
    for (let part = 1; part <= 1001; part++) {
      analyst.verdicts(lora, round, 1);
      analyst.verdicts(lora, round, part);
      await work();
    }
    expect([1, 2, 3].map((part) => analyst.verdicts(lora, round, part))).toEqual([['on 1'], undefined, ['on 3']]);
  });

  it('logs a failure, and tries again when next asked', async () => {
    const { analyst, jobs, log, work } = openAnalyst();
    const round = roundOf('a', 1);
    analyst.verdicts(lora, round, 1);
    await flush();
    jobs.shift()?.reject(new Error('Out of memory'));
    await flush();
    expect(log.error).toHaveBeenCalledOnce();
    expect(analyst.verdicts(lora, round, 1)).toBeUndefined();
    await work();
    expect(analyst.verdicts(lora, round, 1)).toEqual(['on 1']);
  });

  it('does not log a shutdown as a failure', async () => {
    const { analyst, pool, log } = openAnalyst();
    analyst.review(lora, roundOf('a', 7));
    await flush();
    await pool.close();
    await flush();
    expect(log.error).not.toHaveBeenCalled();
  });
});
