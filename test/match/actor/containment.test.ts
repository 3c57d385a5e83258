import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { faultyStore } from '../../storage/faulty.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, openServices, seatTable, seatWithBots } from '../table.ts';
import { THREE_BOTS_MS, turnsAt } from '../thinking.ts';

fakeTheClock();

describe('a game whose view throws', () => {
  function openBrittle() {
    const view = vi.fn(lora.view);
    const brittle = { ...lora, id: 'brittle', view };
    const { registry, errors } = openServices({ games: [brittle, lora] });
    const shatter = () =>
      view.mockImplementation(() => {
        throw new Error('Broken');
      });
    return { table: seatTable(registry, { game: brittle }), other: seatTable(registry), errors, shatter };
  }

  it.each([
    ['a timer', (table) => vi.advanceTimersByTime(lora.timer(table.server.match.playthrough.state).ms)],
    ['a closing socket', (table) => table.drop(2)],
  ])('from %s is logged for that match, and the others play on', (_, trigger) => {
    const { table, other, errors, shatter } = openBrittle();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    shatter();
    trigger(table);
    expect(errors).toMatchObject([{ code: table.room.code, message: 'match failed' }]);
    playOneMove(other.server);
    expect(turnsAt(other)).toBe(1);
  });
});

it('a game that throws as its match goes to sleep is logged, and the others sleep too', () => {
  const progress = () => {
    throw new Error('Broken');
  };
  const brittle = { ...lora, id: 'brittle', progress };
  const { registry, errors } = openServices({ games: [brittle, lora], store: faultyStore() });
  const [table] = [brittle, lora].map((game) => seatTable(registry, { game }).drop(1, 2, 3, 4));
  vi.advanceTimersByTime(DAY_MS / 2);
  expect(errors).toMatchObject([{ code: table.room.code, message: 'listener failed' }]);
  expect(registry.size).toBe(0);
});

describe('a bot whose move is refused', () => {
  it.each([{ event: 'pass' }, { event: 'fly' }])('such as %j is logged, and a legal move is made', async (move) => {
    const { registry, errors } = openServices({ think: async () => move });
    const table = seatWithBots(registry);
    await vi.advanceTimersByTimeAsync(THREE_BOTS_MS);
    expect(turnsAt(table)).toBe(3);
    expect(errors.map(({ message, err }) => `${message}: ${err.message}`)).toEqual(
      [2, 3, 4].map((seat) => expect.stringMatching(`^bot failed: .* seat ${seat} was refused`)),
    );
  });
});

describe('a clock that is set by 30 days while someone is away', () => {
  it.each([-30, 30])('(%i) changes no deadline', (days) => {
    const table = seatTable(openServices().registry).drop(4);
    vi.advanceTimersByTime(GRACE_MS / 2);
    vi.setSystemTime(Date.now() + days * DAY_MS);
    table.drop(3).arrive(3);
    const shown = table.shown.get(1).length;
    vi.advanceTimersByTime(GRACE_MS / 2 - 1);
    expect([table.room.ballots, table.shown.get(1).length]).toEqual([[], shown]);
    vi.advanceTimersByTime(1);
    expect(table.room.ballots).toMatchObject([{ seat: 4 }]);
  });
});
