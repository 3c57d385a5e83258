import { describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { liarsDice } from '../../../src/games/liars-dice/rules/game.ts';
import { speed } from '../../../src/games/speed/rules/game.ts';
import { CHANGES, MOST_LINES, MOST_LINES_TO_START } from '../../../src/match/actor/write-limit.ts';
import { parseCommand } from '../../../src/match/model/commands.ts';
import { faultyStore } from '../../storage/faulty.ts';
import { loneActor } from '../../support/actor.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, NEWCOMER, openRegistry, playerAt, refusalOf, seatTable, Table } from '../table.ts';

fakeTheClock();

const LOOPS = 600;
const LOOP_MS = 100;
/** The burst, what a minute earns, a free leaving for each, and the steps that the last requests set off. */
const MOST_WRITTEN = 2 * (CHANGES.burst + 60 * CHANGES.perSecond) + 5;

function send({ server }: Table, seat: number, frame: object) {
  const command = parseCommand({ ...frame, prompt: server.sceneFor(playerAt(seat)).prompt }, server.match);
  return command.ok ? server.receive(playerAt(seat), command.value) : command;
}

const LOOPERS = {
  'joining and leaving': {
    seat: (registry) => seatTable(registry, { players: 1 }),
    loop: ({ server }) => [server.sit(NEWCOMER, 'Mila'), server.leave(NEWCOMER)],
  },
  'seating and freeing a bot': {
    seat: (registry) => seatTable(registry, { players: 1 }),
    loop: (table) => [table.addBot(), send(table, 1, { event: 'free_seat', seat: 2 })],
  },
  'calling it a day and a rematch, against bots': {
    seat: (registry) => {
      const table = seatTable(registry, { game: liarsDice, players: 1 });
      table.addBot();
      send(table, 1, { event: 'ready' });
      return table;
    },
    loop: (table) => [send(table, 1, { event: 'call_it_a_day' }), table.rematch(1)],
  },
  'connecting, being ready and dropping in a race': {
    seat: (registry) => seatTable(registry, { game: speed }),
    loop: (table) => {
      const answers = [1, 2].map((seat) => send(table, seat, { event: 'ready' }));
      table.drop(2).arrive(2);
      return answers;
    },
  },
};

describe('a loop that writes', () => {
  it.each(Object.entries(LOOPERS))('by %s is refused, and its journal stops growing', (_, { seat, loop }) => {
    const store = faultyStore();
    const table = seat(openRegistry({ store, games: CATALOG.map(({ game }) => game) }));
    const refusals = new Set();
    const moves = () => store.calls.filter((call) => call.includes('"type":"move"')).length;
    for (let pass = 0; pass < LOOPS; pass++) {
      for (const answer of loop(table)) refusals.add(refusalOf(answer));
      vi.advanceTimersByTime(LOOP_MS);
    }
    expect(refusals).toContain('too-many-changes');
    expect(store.journals.lengthOf(table.room.code) - moves()).toBeLessThanOrEqual(MOST_WRITTEN);
    expect(moves()).toBeLessThanOrEqual(MOST_WRITTEN);
  });

  it("of a stranger's does not stop those who sit from freeing a seat, adding a bot or leaving", () => {
    const table = seatTable(openRegistry(), { players: 1 });
    for (let pass = 0; pass < LOOPS; pass++) LOOPERS['joining and leaving'].loop(table);
    const answers = [table.addBot(), send(table, 1, { event: 'free_seat', seat: 2 }), table.server.leave(playerAt(1))];
    expect(answers.map(refusalOf)).toEqual([undefined, undefined, undefined]);
  });
});

describe('the cap on a table', () => {
  const aged = ({ server }: Table, lines: number) => new Table(loneActor(server.match, {}, lines)).arrive(1, 2, 3, 4);

  it('refuses a rematch that might not have room to finish', () => {
    const table = seatTable(openRegistry(), { options: { 'short-game': 'on' } });
    playUntil(table.server, ({ stage }) => stage === 'finished');
    expect(refusalOf(aged(table, MOST_LINES_TO_START - 1).rematch(1))).toBeUndefined();
    expect(refusalOf(aged(table, MOST_LINES_TO_START).rematch(1))).toBe('table-too-old');
  });

  it('ends a game that reaches it with the standings so far, and then stores nothing', () => {
    const table = aged(seatTable(openRegistry()), MOST_LINES - 1);
    expect(table.room.phase).toBe('playing');
    playOneMove(table.server);
    expect(table.room.outcomes).toMatchObject(Array(4).fill({ endedEarly: true }));
    expect(refusalOf(table.assist(1, 'auto-pass'))).toBe('table-too-old');
  });
});
