import { describe, expect, it, vi } from 'vitest';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { FRESH_MS } from '../../../src/match/glances.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { RETRY_MS } from '../../../src/match/stored/results.ts';
import { faultyStore, listed, WRITES } from '../../storage/faulty.ts';
import { playOneMove, playUntil, tableOf } from '../../support/autoplay.ts';
import { act, Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../../web/friends.ts';
import {
  fakeTheClock,
  openRegistry,
  openServices,
  playerAt,
  refusalOf,
  seatTable,
  seatWithBots,
  unwrap,
} from '../table.ts';

fakeTheClock();

function stored(players = 4) {
  const store = faultyStore();
  const services = openServices({ store });
  const table = seatTable(services.registry, { players });
  return { ...services, store, table, reopen: () => openRegistry({ store }).find(table.server.code) };
}

describe('a store that cannot be written', () => {
  it('refuses the move, shows it to nobody, and takes it later', async () => {
    const { store, table, reopen } = stored();
    const { match } = table.server;
    const updates = table.shown.get(1)?.length as number;
    const move = { event: 'play_card', card: table.hand(2).legal[0] };
    store.fail(WRITES);
    expect([1, 2].map(() => refusalOf(table.move(2, move)))).toEqual(['not-saved', 'not-saved']);
    expect(table.server.match).toBe(match);
    expect(table.shown.get(1)).toHaveLength(updates);

    store.mend();
    unwrap(table.move(2, move));
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it('holds back the next deal until it can be saved', async () => {
    const { store, table, reopen } = stored();
    playUntil(table.server, ({ stage }) => stage === 'summary');
    store.fail(WRITES);
    vi.advanceTimersByTime(60_000);
    expect(tableOf(table.server).stage).toBe('summary');

    store.mend();
    vi.advanceTimersByTime(10_000);
    expect(table.shown.get(1)?.at(-1)?.view).toMatchObject({ table: { number: 2 } });
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it("holds back a bot's move until it can be saved", async () => {
    const store = faultyStore();
    const { server } = seatWithBots(openRegistry({ store }));
    store.fail(WRITES);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(tableOf(server).turn).toBe(2);
    store.mend();
    await vi.advanceTimersByTimeAsync(5000);
    expect(tableOf(server).turn).toBe(1);
    expect(unwrap(await openRegistry({ store }).find(server.code)).match).toEqual(server.match);
  });

  it('never lets a stand-in play on for someone whose return could not be saved at once', async () => {
    const { store, table } = stored();
    table.drop(2);
    vi.advanceTimersByTime(GRACE_MS);
    for (const seat of [1, 3]) table.vote(seat, 2, 'bot');
    await vi.advanceTimersByTimeAsync(699);
    store.fail(WRITES);
    table.arrive(2);
    store.mend();
    await vi.advanceTimersByTimeAsync(5000);
    expect(table.room.seats[1]?.bot).toBeUndefined();
    expect(table.hand(2).cards).toHaveLength(8);
  });

  it('is named to whoever presses Play now', async () => {
    const store = faultyStore();
    const site = await openSite([], { store });
    store.fail(/"type":"bot"/);
    const refused = await new Client(site.port).post('/play');
    expect(refused).toMatchObject({ status: 503, alert: expect.stringMatching(/could not save/) });
  });

  it('only delays the first deal of Play now, once the bots are seated', async () => {
    const store = faultyStore();
    const site = await openSite([], { store });
    const client = new Client(site.port);
    store.fail(/"start"/);
    const { status, headers } = await client.post('/play');
    expect(status).toBe(303);
    store.mend();
    vi.advanceTimersByTime(1000);
    expect((await client.get(headers.location as string)).page.hook('phase')).toBe('playing');
  });

  it('refuses the vote that would end the game, and takes it once it can be stored', () => {
    const { store, table } = stored();
    table.drop(4);
    vi.advanceTimersByTime(GRACE_MS);
    table.vote(1, 4, 'end');
    store.fail(WRITES);
    expect(refusalOf(table.vote(2, 4, 'end'))).toBe('not-saved');
    expect(table.room.phase).toBe('playing');
    store.mend();
    table.vote(2, 4, 'end');
    expect(table.room.phase).toBe('finished');
  });

  it('holds back the start, and leaves one index entry however often it tried', async () => {
    const { store, table, saved } = stored(3);
    store.fail(/"start"/);
    table.server.sit(playerAt(4), 'Dule');
    vi.advanceTimersByTime(10_000);
    expect(table.room.phase).toBe('lobby');
    store.mend();
    vi.advanceTimersByTime(1000);
    await saved();
    expect(await listed(store.documents.keys('rounds'))).toEqual([table.room.playthroughId]);
  });

  it('refuses a new match, and leaves no journal for it', async () => {
    const store = faultyStore();
    const registry = openRegistry({ store });
    store.fail(WRITES);
    expect(refusalOf(registry.create(lora, lora.parseOptions({})))).toBe('not-saved');
    expect(registry.size).toBe(0);
    expect(await listed(store.journals.codes())).toEqual([]);
  });

  it("keeps a player's summary whole, and refuses nothing for its sake", async () => {
    const { store, players, table } = stored();
    const summary = await players.summaryOf(playerAt(1));
    store.fail(/^replace players/);
    expect(table.assist(1, 'auto-pass').ok).toBe(true);
    expect(await players.summaryOf(playerAt(1))).toEqual(summary);
  });

  it('is named to the player, on the socket and on the form', async () => {
    const store = faultyStore();
    const site = await openSite([], { store });
    const { tabs } = await seatFriends(site);
    store.fail(WRITES);
    await act(tabs[1], tabs[1].offer ?? {}, tabs);
    expect(tabs[1].notice).toMatch(/could not save.*disk/);
    expect(tabs[1].hand).toHaveLength(8);
    expect(tabs[0].notice).toBeUndefined();
    const refused = await new Client(site.port).post('/matches', { nickname: 'Eva' });
    expect(refused).toMatchObject({ status: 503, alert: tabs[1].notice });
  });
});

describe('a result that could not be stored', () => {
  async function finishedOnFullDisk() {
    const store = faultyStore();
    const services = openServices({ store });
    const table = seatTable(services.registry, { options: { 'short-game': true } });
    await services.saved();
    store.fail(/^replace/);
    playUntil(table.server, ({ stage }) => stage === 'finished');
    const { outcomes, playthroughId: id } = table.room;
    for (const seat of [1, 2, 3, 4]) table.rematch(seat);
    await services.saved();
    store.mend();
    const recorded = async ({ players, saved }: typeof services) => {
      await saved();
      const summaries = await Promise.all([1, 2, 3, 4].map((seat) => players.summaryOf(playerAt(seat))));
      return summaries.flatMap(({ games }) => games.filter(({ roundId }) => roundId === id).map((row) => row.outcome));
    };
    return { store, services, table, outcomes, recorded };
  }

  it('reaches each record once there is room, though a rematch has begun', async () => {
    const { services, outcomes, recorded } = await finishedOnFullDisk();
    expect(await recorded(services)).toEqual([undefined, undefined, undefined, undefined]);
    vi.advanceTimersByTime(RETRY_MS);
    expect(await recorded(services)).toEqual(outcomes);
  });

  it.each(['a visit to the table', 'a look at the home page'])('reaches them after a restart and %s', async (how) => {
    const { store, services, table, outcomes, recorded } = await finishedOnFullDisk();
    await services.close();
    const restarted = openServices({ store });
    await (how.includes('table')
      ? restarted.registry.find(table.room.code)
      : restarted.glances.refresh([table.room.code]));
    expect(await recorded(restarted)).toEqual(outcomes);
  });
});

describe('other trouble', () => {
  it.each([/^read/, /^(read|lengthOf)/])('a failure of %s is not taken for damage', async (calls) => {
    const { store, table, reopen } = stored();
    store.fail(calls);
    expect(refusalOf(await reopen())).toBe('not-loaded');
    store.mend();
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it('a match in memory is still served while its journal cannot be read', async () => {
    const { store, registry, table } = stored();
    store.fail(/^(read|lengthOf)/);
    expect(unwrap(await registry.find(table.room.code))).toBe(table.server);
  });

  it('a player whose summary cannot be read is greeted as a newcomer', async () => {
    const store = faultyStore();
    const client = new Client((await openSite([], { store })).port);
    store.fail(/^get players/);
    expect((await client.get('/')).status).toBe(200);
    expect((await client.post('/matches', { nickname: 'Ana' })).status).toBe(303);
  });

  it('a journal that has vanished refuses the move, rather than begin again without a header', async () => {
    const { store, table } = stored();
    await store.journals.remove(table.room.code);
    expect(() => playOneMove(table.server)).toThrow('not-saved');
    expect(await listed(store.journals.codes())).toEqual([]);
  });

  it('a match goes on from a backup that is put back while it is awake, though that is a move short', async () => {
    const { store, registry, table, reopen } = stored();
    const { code, match } = table.server;
    const backup = [...(await store.journals.read(code))];
    playOneMove(table.server);
    await store.journals.remove(code);
    for (const [index, line] of backup.entries()) store.journals.append(code, index, line);
    expect(unwrap(await registry.find(code)).match).toEqual(match);
    playOneMove(table.server);
    expect(unwrap(await reopen()).match).toEqual(table.server.match);
  });

  it('a reader does not keep an empty table awake', async () => {
    const { registry, table } = stored();
    table.drop(1, 2, 3, 4);
    for (let minute = 0; minute < 60; minute++) {
      vi.advanceTimersByTime(60_000);
      unwrap(await registry.peek(table.room.code));
    }
    expect(registry.size).toBe(0);
  });

  it('a glance at a sleeping match soon shows a move that an old server took', async () => {
    const { store, table } = stored();
    const { code } = table.server;
    const { glances } = openServices({ store });
    await glances.refresh([code]);
    vi.advanceTimersByTime(FRESH_MS);
    playOneMove(table.server);
    await glances.refresh([code]);
    expect(glances.at(code).movedAt).toBe(Date.now());
  });
});

describe('start-up', () => {
  it('reads nothing stored, and a visit reads only its own journal', async () => {
    const { store, registry, table, saved } = stored();
    seatTable(registry);
    await saved();
    store.calls.length = 0;
    const site = await openSite([], { store });
    expect(store.calls).toEqual([]);
    await site.registry.find(table.server.code);
    expect(store.calls.filter((call) => call.startsWith('read'))).toEqual([`read ${table.server.code}`]);
  });
});
