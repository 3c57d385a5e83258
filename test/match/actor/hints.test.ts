import { describe, expect, it, vi } from 'vitest';
import type { Advise } from '../../../src/match/actor/hints.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { playOneMove } from '../../support/autoplay.ts';
import {
  adviseAtOnce,
  fakeTheClock,
  openRegistry,
  refusalOf,
  seatTable,
  seatWithBots,
  type Table,
  unwrap,
} from '../table.ts';
import { slowThinker, THREE_BOTS_MS, turnsAt } from '../thinking.ts';

fakeTheClock();

async function onMyTurn() {
  const advise = vi.fn<Advise>(adviseAtOnce);
  const table = seatWithBots(openRegistry({ advise }));
  await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
  return { table, advise };
}

async function ask(table: Table): Promise<unknown> {
  unwrap(table.hint(1));
  await vi.advanceTimersByTimeAsync(0);
  return table.shown.get(1)?.at(-1)?.hint;
}

describe('a hint', () => {
  it("is the coach's advice on the player's own view, shown to them alone and not played", async () => {
    const { table, advise } = await onMyTurn();
    const { view, hint } = table.scene(1);
    expect(hint).toBeUndefined();
    expect(await ask(table)).toMatchObject({ move: { card: expect.toBeOneOf([...table.hand(1).legal]) } });
    expect(advise).toHaveBeenCalledExactlyOnceWith(table.server.game, view);
    expect(table.server.sceneFor(undefined).hint).toBeUndefined();
    expect(turnsAt(table)).toBe(3);
  });

  it('is worked out once for a decision, however often it is asked for', async () => {
    const { table, advise } = await onMyTurn();
    table.hint(1);
    expect(await ask(table)).toBe(await ask(table));
    expect(advise).toHaveBeenCalledOnce();
  });

  it('that comes too late is not shown for the next decision', async () => {
    const { table, advise } = await onMyTurn();
    const slow = slowThinker();
    advise.mockImplementationOnce(async (game, view) => ({ move: await slow.think(game, view, ''), reason: 'late' }));
    unwrap(table.hint(1));
    playOneMove(table.server);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    await slow.finish();
    expect(table.scene(1)).toMatchObject({ prompt: expect.any(String), hint: undefined });
  });

  it('that failed can be asked for again', async () => {
    const { table, advise } = await onMyTurn();
    advise.mockRejectedValueOnce(new Error('No idea'));
    expect(await ask(table)).toBeUndefined();
    expect(await ask(table)).toMatchObject({ move: { event: 'play_card' } });
  });

  it('names no card when the coach has no time, and can be asked for again', async () => {
    const { table, advise } = await onMyTurn();
    advise.mockResolvedValueOnce(undefined);
    expect(await ask(table)).toBe('busy');
    expect(await ask(table)).toMatchObject({ move: { event: 'play_card' } });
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
