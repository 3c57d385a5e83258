import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BotPool, DEADLINE_MS, HINT_DEADLINE_MS, MOST_WAITING } from '../../src/bots/pool.ts';
import { seeded } from '../../src/core/random.ts';
import { DAY_MS } from '../../src/core/time.ts';
import { coach, type Hint, type Question } from '../../src/games/lora/coach/coach.ts';
import { loraListing } from '../../src/games/lora/index.ts';
import type { Card } from '../../src/games/lora/rules/deck.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import run from '../../src/games/lora/worker.ts';
import { SWEEP_TO_STOP, stateAfter } from '../games/lora/bot/positions.ts';
import { inSummary, newGame, playedUntil } from '../games/lora/play.ts';
import { fakeTheClock } from '../match/table.ts';
import { flush, heldPool } from './workers.ts';

const STATE = stateAfter('hearts', SWEEP_TO_STOP);
const VIEW = lora.view(STATE, 1);
const EXPERT = { event: 'play_card', card: 'AS' };
const MEDIUM = { event: 'play_card', card: '7S' };

fakeTheClock();

describe('the pool', () => {
  it('starts its workers for the first search and no sooner, and only once', async () => {
    const { pool, jobs, start } = heldPool();
    expect(await pool.move(lora, VIEW, 'medium')).toEqual(MEDIUM);
    expect(await pool.move(lora, lora.view(playedUntil(STATE, inSummary), 1), 'expert')).toEqual({ event: 'ready' });
    expect(start).not.toHaveBeenCalled();

    const moves = [1, 2].map(() => pool.move(lora, VIEW, 'expert'));
    for (const job of jobs) job.resolve(EXPERT);
    expect(await Promise.all(moves)).toEqual([EXPERT, EXPERT]);
    expect(jobs[0]?.task).toMatchObject({ kind: 'move', view: VIEW, level: 'expert' });
    expect(start).toHaveBeenCalledOnce();
    expect(pool.moves).toEqual({ searched: 2, fallback: 0 });
  });

  it('falls back to medium at once when too many wait, until there is room', async () => {
    const { pool, jobs } = heldPool();
    const [first] = Array.from({ length: MOST_WAITING }, () => pool.move(lora, VIEW, 'expert'));
    expect(await pool.move(lora, VIEW, 'expert')).toEqual(MEDIUM);
    expect(jobs).toHaveLength(MOST_WAITING);
    jobs[0]?.resolve(EXPERT);
    await first;
    void pool.move(lora, VIEW, 'expert');
    expect(jobs).toHaveLength(MOST_WAITING + 1);
    expect(pool.moves).toEqual({ searched: 1, fallback: 1 });
  });

  it('falls back when a search fails, or no worker starts, and logs it', async () => {
    const { pool, jobs, start, log } = heldPool();
    start.mockImplementationOnce(() => {
      throw new Error('No threads');
    });
    expect(await pool.move(lora, VIEW, 'expert')).toEqual(MEDIUM);
    const move = pool.move(lora, VIEW, 'expert');
    jobs[0]?.reject(new Error('Out of memory'));
    expect(await move).toEqual(MEDIUM);
    expect(log.error).toHaveBeenCalledTimes(2);
  });

  it('falls back at the deadline, and not before', async () => {
    const { pool } = heldPool();
    const move = pool.move(lora, VIEW, 'expert');
    await vi.advanceTimersByTimeAsync(DEADLINE_MS - 1);
    expect(pool.moves.fallback).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(await move).toEqual(MEDIUM);
    expect(pool.moves).toEqual({ searched: 0, fallback: 1 });
  });

  it('stays bounded while searches that missed their deadline are still with the workers', async () => {
    const { pool, jobs } = heldPool();
    for (let table = 0; table < MOST_WAITING; table++) void pool.move(lora, VIEW, 'expert');
    await vi.advanceTimersByTimeAsync(DEADLINE_MS);
    expect(await pool.move(lora, VIEW, 'expert')).toEqual(MEDIUM);
    expect(jobs).toHaveLength(MOST_WAITING);
  });

  it('closes quietly, and starts no worker afterwards', async () => {
    const { pool, jobs, workers, log } = heldPool();
    const move = pool.move(lora, VIEW, 'expert');
    await pool.close();
    expect([await move, await pool.move(lora, VIEW, 'expert')]).toEqual([MEDIUM, MEDIUM]);
    expect(workers.destroy).toHaveBeenCalledOnce();
    expect(jobs).toHaveLength(1);
    expect(log.error).not.toHaveBeenCalled();
  });
});

describe('analysis', () => {
  it('takes one decision at a time, and waits for every live search, even one that came later', async () => {
    const { pool, jobs } = heldPool();
    const finish = async (job: number): Promise<string> => {
      jobs[job]?.resolve(EXPERT);
      await flush();
      return jobs.map(({ task }) => task.kind).join(' ');
    };
    for (const question of ['first', 'second']) void pool.judge(lora, question);
    await flush();
    void pool.move(lora, VIEW, 'expert');
    expect(await finish(0)).toBe('judge move');
    void pool.move(lora, VIEW, 'expert');
    expect(await finish(1)).toBe('judge move move');
    expect(await finish(2)).toBe('judge move move judge');
  });

  it('goes on after a decision that failed', async () => {
    const { pool, jobs } = heldPool();
    const [failed, next] = [pool.judge(lora, 'first'), pool.judge(lora, 'second')];
    await flush();
    jobs[0]?.reject(new Error('Out of memory'));
    await expect(failed).rejects.toThrow('Out of memory');
    await flush();
    jobs[1]?.resolve('verdict');
    expect(await next).toBe('verdict');
  });
});

describe('a hint', () => {
  it('goes ahead of all the analysis that waits', async () => {
    const { pool, jobs } = heldPool();
    for (let question = 0; question < 50; question++) void pool.judge(lora, question);
    await flush();
    const hint = pool.advise(lora, VIEW);
    expect(jobs.map(({ task }) => task.kind)).toEqual(['judge', 'advise']);
    jobs[1]?.resolve({ move: EXPERT });
    expect(await hint).toEqual({ move: EXPERT });
  });

  it("is not given on error, deadline or overload, where a lesser bot's card might be called costly", async () => {
    const { pool, jobs } = heldPool();
    const [failed, late] = [pool.advise(lora, VIEW), pool.advise(lora, VIEW)];
    jobs[0]?.reject(new Error('Out of memory'));
    await vi.advanceTimersByTimeAsync(HINT_DEADLINE_MS);
    for (let table = 0; table < MOST_WAITING; table++) void pool.move(lora, VIEW, 'expert');
    expect([await failed, await late, await pool.advise(lora, VIEW)]).toEqual([undefined, undefined, undefined]);
  });

  it('is worked out with the same chance as a verdict', async () => {
    const state = newGame();
    const view = lora.view(state, 2);
    const question = coach.questions(playedUntil(state, inSummary), 1)[0] as Question;
    const hint = (await run({ kind: 'advise', view, dueAt: Date.now() + 1 })) as Hint;
    const played = (hint.move as { card: Card }).card;
    expect(await run({ kind: 'judge', question: { ...question, played } })).toMatchObject({
      lost: 0,
      reason: hint.reason,
    });
  });
});

describe('a worker', () => {
  it('skips a search that nobody waits for any more', async () => {
    const task = { kind: 'move', view: VIEW, level: 'expert', seed: 1 } as const;
    expect(await run({ ...task, dueAt: Date.now() + 1 })).toEqual(EXPERT);
    expect(await run({ ...task, dueAt: Date.now() })).toBeUndefined();
  });

  it('on a real thread searches, and judges as this one would', async () => {
    // The thread reads the real clock, by which this deadline is then a day off.
    vi.setSystemTime(Date.now() + DAY_MS);
    const pool = new BotPool([loraListing], { info: vi.fn(), error: vi.fn() });
    onTestFinished(() => pool.close());
    expect(await pool.move(lora, VIEW, 'expert')).toEqual(EXPERT);
    expect(pool.moves).toEqual({ searched: 1, fallback: 0 });

    const question = coach.questions(playedUntil(STATE, inSummary), STATE.number)[0] as Question;
    expect(await pool.judge(lora, question)).toEqual(coach.judge(question, seeded(1)));
  });
});
