import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { TableView } from '../../../src/games/lora/rules/view.ts';
import type { Think } from '../../../src/match/actor/bot-turns.ts';
import { playOneMove, playWithBotsUntil, tableOf } from '../../support/autoplay.ts';
import { dice } from '../dice.ts';
import {
  fakeTheClock,
  IDLE_MS,
  NEWCOMER,
  openRegistry,
  playerAt,
  refusalOf,
  seatTable,
  seatWithBots,
  Table,
  temporaryFolder,
  thinkAtOnce,
  unwrap,
} from '../table.ts';
import { slowThinker, THREE_BOTS_MS, turnsAt } from '../thinking.ts';

fakeTheClock();

function playOn({ server }: Table, reached: (table: TableView) => boolean): Promise<void> {
  return playWithBotsUntil(server, reached, () => vi.advanceTimersToNextTimerAsync());
}

describe('a bot in the lobby', () => {
  it('takes the first empty seat under a name that nobody has, and gives it up when asked', () => {
    const table = seatTable(openRegistry(), { players: 1 });
    table.server.sit(playerAt(2), 'SOVA');
    unwrap(table.addBot('expert'));
    expect(table.room.seats[2]).toMatchObject({ name: 'Lisac', bot: 'expert', awaySince: undefined });
    unwrap(table.server.receive(playerAt(2), { type: 'free', seat: 3 }));
    expect(table.room.names).toEqual(['Ana', 'SOVA', '', '']);
  });

  it('is refused at an unknown level, to a stranger, and in a game that has none', () => {
    const table = seatTable(openRegistry(), { players: 1 });
    expect(refusalOf(table.addBot('genius'))).toBe('malformed');
    expect(refusalOf(table.server.receive(NEWCOMER, { type: 'bot', level: 'easy' }))).toBe('not-seated');
    expect(refusalOf(seatTable(openRegistry(), { game: dice(2), players: 1 }).addBot())).toBe('malformed');
  });

  it('starts the game by filling the table, and can then be neither added nor removed', () => {
    const table = seatWithBots(openRegistry());
    expect(table.room.phase).toBe('playing');
    expect(refusalOf(table.addBot())).toBe('already-started');
    expect(refusalOf(table.server.receive(playerAt(1), { type: 'free', seat: 2 }))).toBe('already-started');
  });

  it('lends its hand to no visitor without a cookie', () => {
    const { server } = seatWithBots(openRegistry());
    expect(server.sceneFor(undefined)).toMatchObject({ me: undefined, view: { hand: { cards: [] } } });
    expect(refusalOf(server.receive(undefined, { type: 'hint' }))).toBe('not-seated');
  });
});

describe('a bot at play', () => {
  it.each([
    [1, 0, 700],
    [1, 0.5, 1000],
    [3, 0.5, 3000],
  ])('at pace %d, with a draw of %d, takes %d ms', async (pace, draw, ms) => {
    const chance = vi.spyOn(Math, 'random').mockReturnValue(draw);
    onTestFinished(() => chance.mockRestore());
    const table = seatWithBots(openRegistry({ pace }));
    await vi.advanceTimersByTimeAsync(ms - 1);
    table.server.receive(playerAt(1), { type: 'say', remark: { text: 'This must not restart its pause' } });
    expect(turnsAt(table)).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(turnsAt(table)).toBe(1);
  });

  it('is given its own view and level, and never moves for a person', async () => {
    const think = vi.fn(thinkAtOnce);
    const table = seatTable(openRegistry({ think }), { players: 1 });
    for (const level of ['expert', 'easy', 'medium']) table.addBot(level);
    const { game, playthrough } = table.server.match;
    await vi.advanceTimersByTimeAsync(IDLE_MS);
    expect(think.mock.calls[0]?.[1]).toEqual(game.view(playthrough?.state, 2));
    expect(think.mock.calls.map(([, , level]) => level)).toEqual(['expert', 'easy', 'medium']);
    expect(table.hand(1).cards).toHaveLength(8);
    expect(table.room.ballots).toEqual([]);
  });

  it('tries again after a failure, which is logged', async () => {
    const think = vi.fn<Think>(thinkAtOnce).mockRejectedValueOnce(new Error('No idea'));
    const error = vi.fn();
    const table = seatWithBots(openRegistry({ think, log: { info: vi.fn(), error } }));
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS + 1000);
    expect(turnsAt(table)).toBe(3);
    expect(error).toHaveBeenCalledExactlyOnceWith(expect.anything(), 'bot failed');
  });

  it('does not make anyone wait out the summary', async () => {
    const table = seatWithBots(openRegistry());
    await playOn(table, ({ stage }) => stage === 'summary');
    await vi.advanceTimersByTimeAsync(1300);
    expect(tableOf(table.server).ready.toSorted()).toEqual([2, 3, 4]);
    playOneMove(table.server);
    expect(tableOf(table.server).number).toBe(2);
  });

  it('gives one person a rematch once the other has been gone for 30 s', async () => {
    const table = seatWithBots(openRegistry(), { players: 2, options: { 'short-game': true } });
    await playOn(table, ({ stage }) => stage === 'finished');
    unwrap(table.drop(2).rematch(1));
    expect(table.room.phase).toBe('finished');
    await vi.advanceTimersByTimeAsync(30_000);
    expect(table.room.phase).toBe('playing');
  });

  it('plays a whole game, and a rematch as soon as the people ask', async () => {
    const options = { 'short-game': true, 'leader-chooses': true };
    for (const players of [1, 2]) {
      const table = seatWithBots(openRegistry(), { players, options });
      await playOn(table, ({ stage }) => stage === 'finished');
      expect(table.room.outcomes?.[3]).toMatchObject({ endedEarly: false });
      for (let seat = 1; seat <= players; seat++) {
        await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
        expect(table.room.phase).toBe('finished');
        unwrap(table.rematch(seat));
      }
      await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
      expect(tableOf(table.server)).toMatchObject({ stage: 'playing', number: 1, turn: 1 });
    }
  });
});

describe('a match with bots', () => {
  it('rests while no seated person is connected, whoever is watching', async () => {
    const table = seatWithBots(openRegistry()).drop(1);
    table.server.watch({ player: NEWCOMER, update: () => undefined });
    await vi.advanceTimersByTimeAsync(IDLE_MS);
    expect(turnsAt(table)).toBe(0);
    table.arrive(1);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(3);
  });

  it.each<[string, (table: Table) => unknown]>([
    ['the last person left', (table) => table.drop(1)],
    ['it was closed', (table) => table.server.close()],
  ])('drops a move that was being thought of when %s', async (_, interrupt) => {
    const { think, finish } = slowThinker();
    const table = seatWithBots(openRegistry({ think }));
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    interrupt(table);
    await finish();
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(think).toHaveBeenCalledOnce();
    expect(turnsAt(table)).toBe(0);
  });

  it('carries on after a restart, once its player is back', async () => {
    const dataDir = temporaryFolder();
    const registry = openRegistry({ dataDir });
    const before = seatWithBots(registry);
    await playOn(before, ({ deal }) => deal.turns.length === 1);
    registry.close();

    const table = new Table(unwrap(await openRegistry({ dataDir }).find(before.server.code)));
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(table.server.match).toEqual(before.server.match);
    table.arrive(1);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(3);
  });
});
