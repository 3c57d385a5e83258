import { describe, expect, it, vi } from 'vitest';
import type { Think } from '../../../src/match/actor/bot-turns.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { playOneMove } from '../../support/autoplay.ts';
import {
  fakeTheClock,
  openRegistry,
  refusalOf,
  seatTable,
  seatWithBots,
  type Table,
  thinkAtOnce,
  unwrap,
} from '../table.ts';
import { slowThinker, THREE_BOTS_MS, turnsAt } from '../thinking.ts';

fakeTheClock();

async function onMyTurn() {
  const think = vi.fn<Think>(thinkAtOnce);
  const table = seatWithBots(openRegistry({ think }));
  await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
  return { table, think: think.mockClear() };
}

async function ask(table: Table): Promise<unknown> {
  unwrap(table.hint(1));
  await vi.advanceTimersByTimeAsync(0);
  return table.shown.get(1)?.at(-1)?.hint;
}

describe('a hint', () => {
  it("is the expert's move on the player's own view, shown to them alone and not played", async () => {
    const { table, think } = await onMyTurn();
    const { view, hint } = table.scene(1);
    expect(hint).toBeUndefined();
    expect(await ask(table)).toEqual({ event: 'play_card', card: expect.toBeOneOf([...table.hand(1).legal]) });
    expect(think).toHaveBeenCalledExactlyOnceWith(table.server.game, view, 'expert');
    expect(table.server.sceneFor(undefined).hint).toBeUndefined();
    expect(turnsAt(table)).toBe(3);
  });

  it('is worked out once for a decision, however often it is asked for', async () => {
    const { table, think } = await onMyTurn();
    table.hint(1);
    expect(await ask(table)).toBe(await ask(table));
    expect(think).toHaveBeenCalledOnce();
  });

  it('that comes too late is not shown for the next decision', async () => {
    const { table, think } = await onMyTurn();
    const slow = slowThinker();
    think.mockImplementationOnce(slow.think);
    unwrap(table.hint(1));
    playOneMove(table.server);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    await slow.finish();
    expect(table.scene(1)).toMatchObject({ prompt: expect.any(String), hint: undefined });
  });

  it('that failed can be asked for again', async () => {
    const { table, think } = await onMyTurn();
    think.mockRejectedValueOnce(new Error('No idea'));
    expect(await ask(table)).toBeUndefined();
    expect(await ask(table)).toMatchObject({ event: 'play_card' });
  });

  it('is refused off turn and in the lobby', () => {
    expect(refusalOf(seatWithBots(openRegistry()).hint(1))).toBe('nothing-to-hint');
    expect(refusalOf(seatTable(openRegistry(), { players: 1 }).hint(1))).toBe('nothing-to-hint');
  });

  it('is refused while another person has a seat, even one that a bot is holding', async () => {
    const table = seatWithBots(openRegistry(), { players: 2 });
    expect(refusalOf(table.hint(2))).toBe('no-hints');
    table.drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    unwrap(table.vote(1, 2, 'bot'));
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(table.scene(1)).toMatchObject({ prompt: expect.any(String), room: { coached: false } });
    expect(refusalOf(table.hint(1))).toBe('no-hints');
  });
});
