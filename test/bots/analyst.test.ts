import { describe, expect, it, vi } from 'vitest';
import { Analyst, FAILURE_MS, MOST_READERS, PATIENCE_MS } from '../../src/bots/analyst.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import type { GameRecord } from '../../src/match/record.ts';
import { fakeTheClock } from '../match/table.ts';
import { flush, heldPool } from './workers.ts';

fakeTheClock();

/** Each part has a question for seats 1 and 2. The clock made the second move of part 2. */
function roundOf(id: string, finishedParts: number) {
  const shown = { names: [], outcomes: [], movedAt: 0, view: () => undefined, replay: () => undefined };
  return {
    ...shown,
    id,
    finishedParts,
    seatOf: () => undefined,
    questions: vi.fn((part: number) => [1, 2].map((seat) => ({ seat, prompt: `${id}${part}` }))),
    madeBy: ({ seat, prompt }) => (seat === 2 && prompt === `${id}2` ? 'clock' : undefined),
  } satisfies GameRecord;
}

function openAnalyst() {
  const { pool, jobs, log } = heldPool();
  /** Answers up to so many questions, and says which. */
  const work = async (most = Infinity): Promise<string[]> => {
    const asked: string[] = [];
    for (await flush(); jobs.length > 0 && asked.length < most; await flush()) {
      const { task, resolve } = jobs.shift();
      asked.push(task.question.prompt);
      resolve({ ...task.question, lost: 0 });
    }
    return asked;
  };
  return { analyst: new Analyst(pool, log), pool, jobs, log, work };
}

describe('the analyst', () => {
  it('works on a part once, however often it is asked, and keeps rounds apart', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 2);
    expect([1, 2].map(() => analyst.verdicts(lora, round, 1))).toEqual([undefined, undefined]);
    analyst.review(lora, round);
    expect(await work()).toEqual(['a1', 'a1', 'a2', 'a2']);
    expect(analyst.verdicts(lora, round, 1)).toMatchObject([{ seat: 1 }, { seat: 2 }]);
    expect(analyst.verdicts(lora, roundOf('b', 2), 1)).toBeUndefined();
  });

  it('says who made a move in place of its player', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 2);
    analyst.review(lora, round);
    await work();
    const verdicts = analyst.review(lora, round).flat();
    expect(verdicts.map(({ madeBy }) => madeBy)).toEqual([undefined, undefined, undefined, 'clock']);
  });

  it("judges only one seat's decisions when asked for that seat", async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 2);
    analyst.review(lora, round, 2);
    expect(await work()).toEqual(['a1', 'a2']);
    expect(analyst.review(lora, round, 2)).toMatchObject([[{ seat: 2 }], [{ seat: 2 }]]);
    expect(analyst.review(lora, round)).toEqual([undefined, undefined]);
  });

  it('finishes a deal of each of eleven reviews in turn, in the time that one deal takes alone', async () => {
    const { analyst, work } = openAnalyst();
    const rounds = [...'abcdefghijk'].map((id) => roundOf(id, 28));
    const done = () => rounds.map((round) => analyst.review(lora, round).filter(Boolean).length);
    done();
    await work(2);
    expect(done()).toEqual([1, ...Array(10).fill(0)]);
    await work(2 * 11);
    expect(done()).toEqual([2, ...Array(10).fill(1)]);
  });

  it('takes a replay before the reviews that are waiting', async () => {
    const { analyst, work } = openAnalyst();
    for (const id of 'ab') analyst.review(lora, roundOf(id, 7));
    analyst.verdicts(lora, roundOf('c', 7), 5);
    expect(await work(4)).toEqual(['a1', 'a1', 'c5', 'c5']);
  });

  it('stops working for a reader who has left', async () => {
    const { analyst, work } = openAnalyst();
    const [left, stayed] = [roundOf('a', 3), roundOf('b', 2)];
    for (const round of [left, stayed]) analyst.review(lora, round);
    vi.advanceTimersByTime(PATIENCE_MS + 1);
    analyst.review(lora, stayed);
    expect(new Set(await work())).toEqual(new Set(['a1', 'b1', 'b2']));
  });

  it('takes on only so many replays, and the rest when they ask again', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 2 * MOST_READERS + 4);
    const askAll = () => Array.from({ length: round.finishedParts }, (_, at) => analyst.verdicts(lora, round, at + 1));
    askAll();
    await work();
    expect(askAll().filter(Boolean)).toHaveLength(2 * MOST_READERS);
    await work();
    expect(askAll().filter(Boolean)).toHaveLength(2 * MOST_READERS + 4);
  });

  it('finishes the longest reviews that it has taken on, however many more are open', async () => {
    const { analyst, work } = openAnalyst();
    const rounds = Array.from({ length: 40 }, (_, id) => roundOf(`r${id}-`, 32));
    const whole = () => rounds.filter((round) => analyst.review(lora, round).every(Boolean)).length;
    whole();
    await work();
    expect(whole()).toBe(MOST_READERS);
  });

  it('reports failures that take longer than a failure is remembered', async () => {
    const { analyst, jobs } = openAnalyst();
    const round = roundOf('a', 4);
    for (let part = 1; part <= 4; part++) {
      analyst.review(lora, round);
      await flush();
      vi.advanceTimersByTime(FAILURE_MS / 2);
      analyst.review(lora, round);
      jobs.shift()?.reject(new Error('Stuck'));
      await flush();
    }
    expect(analyst.review(lora, round)).toEqual(Array(4).fill('failed'));
  });

  it('keeps a thousand parts, and forgets the one unread for longest', async () => {
    const { analyst, work } = openAnalyst();
    const round = roundOf('a', 1001);
    for (let part = 1; part <= 1001; part++) {
      analyst.verdicts(lora, round, 1);
      analyst.verdicts(lora, round, part);
      await work();
    }
    expect([1, 2, 3].map((part) => analyst.verdicts(lora, round, part)?.length)).toEqual([2, undefined, 2]);
  });

  it('logs a failure, says so for a minute, and then tries again', async () => {
    const { analyst, jobs, log, work } = openAnalyst();
    const round = roundOf('a', 2);
    analyst.review(lora, round);
    await flush();
    jobs.shift()?.reject(new Error('Out of memory'));
    expect(await work()).toEqual(['a2', 'a2']);
    expect(analyst.review(lora, round)).toEqual(['failed', expect.any(Array)]);
    expect([await work(), log.error.mock.calls.length]).toEqual([[], 1]);
    vi.advanceTimersByTime(FAILURE_MS);
    expect(analyst.verdicts(lora, round, 1)).toBeUndefined();
    await work();
    expect(analyst.verdicts(lora, round, 1)).toHaveLength(2);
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
