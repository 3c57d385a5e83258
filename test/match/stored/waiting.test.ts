import { describe, expect, it } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { MOST_WAITING } from '../../../src/match/actor/mailbox.ts';
import { distantStore, faultyStore } from '../../storage/faulty.ts';
import { until } from '../../support/clock.ts';
import { openSite, seatFriends } from '../../web/friends.ts';
import { fakeTheClock, openRegistry, playerAt, refusalOf, seatTable, unwrap } from '../table.ts';

fakeTheClock();

function heldTable() {
  const store = faultyStore();
  const registry = openRegistry({ store });
  const [table, other] = [seatTable(registry), seatTable(registry)];
  store.hold(new RegExp(`^append ${table.room.code}`));
  return { store, registry, table, other };
}

function firstMove(table) {
  const seat = [1, 2, 3, 4].find((each) => table.scene(each).prompt);
  return [seat, lora.bots.anyMove(table.scene(seat).view)];
}

describe('a store that makes a move wait', () => {
  it('shows the move to nobody until it is stored, and holds up no other table', async () => {
    const { store, table, other } = heldTable();
    const [before, shown] = [table.server.match, table.shown.get(1).length];
    const answer = table.move(...firstMove(table));
    unwrap(other.move(...firstMove(other)));
    expect([table.server.match, table.shown.get(1).length]).toEqual([before, shown]);
    store.mend();
    unwrap(await answer);
    expect(table.shown.get(1)).toHaveLength(shown + 1);
  });

  it('takes what came meanwhile in order, each against the state that the one before left', async () => {
    const { store, table } = heldTable();
    const move = firstMove(table);
    const answers = [table.move(...move), table.move(...move), table.assist(3, 'auto-pass'), table.assist(3)];
    store.mend();
    expect((await Promise.all(answers)).map(refusalOf)).toEqual([undefined, 'not-your-turn', undefined, undefined]);
    const events = (await store.journals.read(table.room.code)).slice(-3).map((line) => JSON.parse(line).event);
    expect(events).toMatchObject([{ type: 'move' }, { assists: ['auto-pass'] }, { assists: [] }]);
  });

  it('refuses at once when too many wait, and serves again afterwards', async () => {
    const { store, table } = heldTable();
    const say = () => table.server.receive(playerAt(1), { type: 'say', remark: { text: 'Hello' } });
    const answers = [table.move(...firstMove(table)), ...Array.from({ length: MOST_WAITING }, say)];
    expect(refusalOf(say())).toBe('table-busy');
    store.mend();
    expect((await Promise.all(answers)).filter(({ ok }) => !ok)).toEqual([]);
    unwrap(say());
  });

  it('keeps room for moves however many read the table, or come and go', async () => {
    const { store, registry, table } = heldTable();
    const answers = [table.move(...firstMove(table))];
    const reads = Array.from({ length: 2 * MOST_WAITING }, () => registry.peek(table.room.code));
    for (let visit = 0; visit < 3000; visit++) table.drop(3).arrive(3);
    answers.push(table.assist(3, 'auto-pass'));
    store.calls.length = 0;
    store.mend();
    expect((await Promise.all([...answers, ...reads])).filter(({ ok }) => !ok)).toEqual([]);
    expect(store.calls.filter((call) => call.startsWith('lengthOf'))).toHaveLength(1);
  });
});

describe('a store that never answers at once', () => {
  it('carries a whole game over sockets, and gives back the same match', async () => {
    const store = distantStore();
    const site = await openSite(['--no-rate-limit'], { store });
    const { tabs, server, code, clients } = await seatFriends(site, { options: { 'short-game': 'on' } });
    await until(() => server.room.phase === 'playing');
    while (server.room.phase === 'playing') {
      await until(() => tabs.some(({ offer }) => offer));
      const tab = tabs.find(({ offer }) => offer);
      const { prompt } = tab;
      tab.send(tab.offer);
      await tab.until(() => tab.prompt !== prompt);
      await Promise.all(tabs.map((each) => each.settle()));
    }
    expect(tabs.map(({ notice }) => notice)).toEqual([undefined, undefined, undefined, undefined]);
    expect(unwrap(await openRegistry({ store }).peek(code))).toEqual(server.match);
    expect((await clients[0].get('/')).page.has(`a[href=/r/${server.match.playthrough.id}]`)).toBe(true);
  });
});
