import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { playthroughsOf } from '../../../src/match/model/match.ts';
import { namesOf } from '../../../src/match/model/seats.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { ANSWER_MS, RESUME_MS } from '../../../src/players/forgetting/forgetting.ts';
import { FINISHED_TABLES_MOVED } from '../../../src/players/keys.ts';
import { fileStore } from '../../../src/storage/files/store.ts';
import { Collector } from '../../games/crystecks/sets/collector.ts';
import { fakeTheClock, IDLE_MS, temporaryFolder, unwrap } from '../../match/table.ts';
import { faultyStore } from '../../storage/faulty.ts';
import { Client, settle } from '../../support/client.ts';
import { until } from '../../support/clock.ts';
import { redirectOf, standingsAt } from '../circles/club.ts';
import { openSite, passTime } from '../friends.ts';
import { filesWith, LEISURE_DICE, NAME, play, SHORT_LORA, seat, send, serverAt } from './world.ts';

fakeTheClock();

async function openWorld(flags: string[] = []) {
  const folder = temporaryFolder();
  const store = faultyStore(fileStore(folder));
  const site = await openSite(flags, { store });
  const [me, ana, boris, ceca] = [1, 2, 3, 4].map(() => new Collector(site));
  const four: [Collector, string][] = [
    [ana, 'Ana'],
    [me, NAME],
    [boris, 'Boris'],
    [ceca, 'Ceca'],
  ];
  const traces = async () => site.services.saved().then(() => filesWith(folder, NAME, me.player));
  const forget = async (who = me) => redirectOf(await who.post('/forget'));
  const namesSeenBy = async ({ player }: Collector) =>
    (await site.services.players.summaryOf(player)).games.map(({ names }) => names.filter(Boolean));
  return { folder, store, site, me, ana, boris, four, two: four.slice(0, 2), traces, forget, namesSeenBy };
}

describe('the page on what is kept', () => {
  it.each([
    [[], 'disk', ['365 days', '365 days', '365 days', '730 days', '365 days']],
    [['--keep-days', '1000'], 'disk', ['1000 days', '1000 days', '1000 days', '1000 days', '365 days']],
    [
      ['--database-url', 'postgres://127.0.0.1/unused'],
      'database',
      ['365 days', '365 days', '365 days', '730 days', '365 days'],
    ],
    [['--no-journal'], 'memory', ['1 day', '1 day', '1 day', '1 day', '365 days']],
  ])('follows the flags %j, and sets no cookie', async (flags, place, spans) => {
    const visitor = new Client((await openWorld(flags)).site.port);
    const { page } = await visitor.get('/privacy');
    expect([page.hook('place'), page.all('[data-kept] b').map(({ text }) => text)]).toEqual([place, spans]);
    expect([...visitor.cookies]).toEqual([]);
  });

  it('tells nobody that they are forgotten while they are still a player', async () => {
    const { me, two } = await openWorld();
    await seat(two);
    expect(redirectOf(await me.get('/forgotten'))).toBe('/privacy');
  });
});

describe('asking to be forgotten', () => {
  it('leaves a seat that no visitor can claim', async () => {
    const { four, forget, site } = await openWorld();
    const { code } = await seat(four);
    await forget();
    const visitor = new Client(site.port);
    expect((await visitor.get(`/m/${code}`)).page.values('#claim button', 'value')).toEqual(['1', '3', '4']);
    expect(await visitor.post(`/m/${code}/claim`, { seat: '2' })).toMatchObject({
      status: 409,
      alert: expect.stringContaining('left for good'),
    });
  });

  it('clears every cookie but the language, and a double click ends as one does', async () => {
    const { me, two, traces, forget, site } = await openWorld();
    await play(await seat(two, LEISURE_DICE));
    await me.post('/language', { language: 'sr-Latn' });
    await me.post('/learn/lessons');
    const twin = new Collector(site, me.cookies.get('lora_player'));
    expect(await Promise.all([forget(), forget(twin)])).toEqual(['/forgotten', '/forgotten']);
    expect([...me.cookies].filter(([, value]) => value)).toEqual([['lora_language', 'sr-Latn']]);
    expect(await traces()).toEqual([]);
  });

  it('writes and searches nothing for a browser that has nothing stored', async () => {
    const { store, two, boris, forget } = await openWorld();
    await seat(two);
    await boris.site.services.saved();
    store.calls.length = 0;
    expect(await forget(boris)).toBe('/forgotten');
    expect(store.calls.filter((call) => !call.startsWith('get '))).toEqual([]);
  });

  it('finds a browser that has only asked for a seat, and drops its claim', async () => {
    const { site, four, folder, forget } = await openWorld();
    const [server, claimant] = [await seat(four), new Collector(site)];
    redirectOf(await claimant.post(`/m/${server.code}/claim`, { seat: '2' }));
    await forget(claimant);
    expect([filesWith(folder, claimant.player), server.room.claims, server.room.names[1]]).toEqual([[], [], NAME]);
  });

  it('carries out a stored order of version 1', async () => {
    const folder = temporaryFolder();
    cpSync(fileURLToPath(new URL('../../samples/forgetting-v1', import.meta.url)), folder, { recursive: true });
    const traces = () => filesWith(folder, NAME, hashOf('sample'));
    expect(traces()).toHaveLength(2);
    const site = await openSite(['--data-dir', folder]);
    await site.services.forgetting.resume();
    expect([traces(), namesOf(unwrap(await site.registry.peek('F7RG3T')).seats)[0]]).toEqual([[], 'Ana']);
  });
});

describe('a name', () => {
  it('stays with a namesake, later at the same table or elsewhere, in their chat too', async () => {
    const { site, me, ana, boris, two, forget, namesSeenBy } = await openWorld();
    const server = await seat(two);
    await send(server, me, { event: 'chat', text: 'First' });
    vi.advanceTimersByTime(1000);
    redirectOf(await me.post(`/m/${server.code}/leave`));
    const namesake = new Collector(site);
    redirectOf(await namesake.join(server.code, NAME));
    vi.advanceTimersByTime(1000);
    await send(server, namesake, { event: 'chat', text: 'Second' });
    await play(
      await seat(
        [
          [ana, 'Ana'],
          [boris, NAME],
        ],
        LEISURE_DICE,
      ),
    );
    await forget();
    expect(server.room.chat.map(({ name, remark }) => [name, remark.text])).toEqual([
      ['N. N.', '…'],
      [NAME, 'Second'],
    ]);
    expect(await namesSeenBy(ana)).toEqual([
      ['Ana', NAME],
      ['Ana', NAME],
    ]);
  });

  it('is replaced by one that nobody at the table has, when two ask at once', async () => {
    const { me, ana, boris, four, forget, namesSeenBy } = await openWorld();
    const server = await seat(four.with(3, [four[3][0], 'n. n.']), SHORT_LORA);
    await play(server);
    await Promise.all([forget(me), forget(boris)]);
    expect(server.room.names.toSorted()).toEqual(['Ana', 'N. N. 2', 'N. N. 3', 'n. n.']);
    expect(await namesSeenBy(ana)).toEqual([server.room.names]);
  });

  it('stays with an owner who took their seat back from the leaver', async () => {
    const { site, ana, boris, four, forget } = await openWorld();
    const [server, thief] = [await seat(four), new Collector(site)];
    await boris.open(server.code);
    redirectOf(await thief.post(`/m/${server.code}/claim`, { seat: '3' }));
    unwrap(await server.receive(boris.player, { type: 'confirm', seat: 3 }));
    expect(server.seatOf(thief.player)).toBe(3);
    redirectOf(await boris.post(`/m/${server.code}/claim`, { seat: '3' }));
    await forget(thief);
    expect([server.room.names[2], server.seatOf(boris.player), server.seatOf(ana.player)]).toEqual(['Boris', 3, 1]);
  });

  it('is told from the others on a score pad if it is known, and otherwise all four go', async () => {
    const { site, me, boris, forget } = await openWorld();
    const form = { 'name-1': 'Ana', 'name-2': NAME, 'name-3': 'Vuk', 'name-4': 'Ceca' };
    await me.create(NAME);
    const pads = [];
    for (const keeper of [me, boris]) {
      pads.push(await serverAt(site, redirectOf(await keeper.post('/pad', form))));
      await forget(keeper);
    }
    expect(pads.map(({ room }) => room.names)).toEqual([
      ['Ana', 'N. N.', 'Vuk', 'Ceca'],
      ['N. N.', 'N. N. 2', 'N. N. 3', 'N. N. 4'],
    ]);
  });

  it('goes from the games that a key brought without their seats, and from records that a key carried off', async () => {
    const { site, me, ana, two, folder, forget, namesSeenBy } = await openWorld();
    for (let games = 0; games <= FINISHED_TABLES_MOVED; games++) {
      await play(await seat(two, LEISURE_DICE));
      vi.advanceTimersByTime(1000);
    }
    await site.services.saved();
    const [myPhone, hers] = [new Collector(site), new Collector(site)];
    for (const [from, to] of [
      [me, myPhone],
      [ana, hers],
    ])
      redirectOf(await to.post(`/key/${await site.services.keys.issue(from.player)}`));
    await forget(myPhone);
    await site.services.saved();
    expect(filesWith(folder, NAME, myPhone.player)).toEqual([]);
    expect(await namesSeenBy(hers)).toEqual(Array(FINISHED_TABLES_MOVED + 1).fill(['Ana', 'N. N.']));
  });
});

describe('the others', () => {
  it('finish a game at leisure against a bot, though it was asleep, and can have a rematch', async () => {
    const { site, ana, two, forget, traces } = await openWorld();
    const { code } = await seat(two, LEISURE_DICE);
    await vi.advanceTimersByTimeAsync(2 * IDLE_MS);
    expect(site.registry.awake(code)).toBeUndefined();
    await forget();
    const server = site.registry.awake(code);
    expect(server.room.seats[1]).toMatchObject({ name: 'N. N.', bot: 'medium' });
    // The bot thinks in a worker, which the faked clock does not wait for.
    while (server.room.phase === 'playing') await play(server, 1).then(() => new Promise(setImmediate));
    await send(server, ana, { event: 'rematch' });
    expect([playthroughsOf(server.match).length, await traces()]).toEqual([2, []]);
  });

  it('get the seat in a lobby back', async () => {
    const { four, forget } = await openWorld();
    const server = await seat(four.slice(0, 3));
    await forget();
    expect(namesOf(server.match.seats)).toEqual(['Ana', '', 'Boris', '']);
  });

  it('are asked how to end a race, while the leaver’s tab only watches', async () => {
    const { me, ana, two, forget } = await openWorld();
    const server = await seat(two, { game: 'speed' });
    const tabs = [await ana.open(server.code), await me.open(server.code)];
    await forget();
    await settle(tabs);
    await passTime(GRACE_MS, tabs, server.room.manner);
    expect([server.room.ballots.map(({ seat }) => seat), server.room.spectators]).toEqual([[2], 1]);
  });

  it('count a circle’s game that ends afterwards, in which the seat is a guest’s', async () => {
    const { site, ana, four, forget, traces } = await openWorld();
    const path = redirectOf(await ana.post('/circles', { name: 'Četvrtak', nickname: 'Ana' }));
    const server = await seat(four, { ...SHORT_LORA, circle: path.slice(3) });
    await forget();
    for (const [person] of four.toSpliced(1, 1)) await person.open(server.code);
    for (const [person] of four.toSpliced(1, 1))
      if (server.room.phase === 'playing') await send(server, person, { event: 'motion', motion: 'end' });
    await site.services.saved();
    expect([Object.keys(await standingsAt(ana, path)).sort(), await traces()]).toEqual([['Ana', 'Boris', 'Ceca'], []]);
  });
});

describe('a failing store', () => {
  async function afterGames() {
    const world = await openWorld();
    const { me, ana, two } = world;
    const path = redirectOf(await ana.post('/circles', { name: 'Četvrtak', nickname: 'Ana' }));
    await play(await seat(two, { ...LEISURE_DICE, circle: path.slice(3) }));
    const left = await seat(two);
    redirectOf(await me.post(`/m/${left.code}/leave`));
    await world.site.services.saved();
    return { ...world, left };
  }

  it('that cannot take the order changes nothing, and says so', async () => {
    const { me, store, traces, forget } = await afterGames();
    const before = await traces();
    store.fail(/^replace/);
    const { status, alert } = await me.post('/forget');
    expect([status, alert, await traces()]).toEqual([503, expect.stringContaining('not forgotten yet'), before]);
    store.mend();
    expect([await forget(), await traces()]).toEqual(['/forgotten', []]);
  });

  it.each([/^rewrite/, /^append/, /^read/, /^replace results/, /^replace players/, /^replace circles/, /^remove/])(
    'at %s claims no success, and the next server to start finishes',
    async (calls) => {
      const { store, site, folder, forget, traces } = await afterGames();
      store.fail(calls);
      expect(await forget()).toBe('/forgotten?under-way');
      expect(await traces()).not.toEqual([]);
      await site.app.close();
      const { services } = await openSite(['--data-dir', folder]);
      await services.sweep();
      await services.forgetting.resume();
      await services.saved();
      expect(await traces()).toEqual([]);
    },
  );

  it('is tried again by itself, at a table that only the search found', async () => {
    const { store, site, left, forget, traces } = await afterGames();
    store.fail(new RegExp(`^append ${left.code}`));
    expect(await forget()).toBe('/forgotten?under-way');
    store.mend();
    await vi.advanceTimersByTimeAsync(RESUME_MS);
    await until(() => site.logs.some((line) => line.includes('players forgotten')));
    expect(await traces()).toEqual([]);
  });

  it('that is slow keeps the asker waiting only so long', async () => {
    const { store, site, forget, traces } = await afterGames();
    store.hold(/^rewrite/);
    const asked = forget();
    await until(() => store.calls.some((call) => call.startsWith('rewrite')));
    await vi.advanceTimersByTimeAsync(ANSWER_MS);
    expect(await asked).toBe('/forgotten?under-way');
    store.mend();
    await site.services.forgetting.resume();
    expect(await traces()).toEqual([]);
  });

  it('does not bring a name back with a result that it had refused', async () => {
    const { store, two, forget, traces } = await openWorld();
    store.fail(/^replace results/);
    await play(await seat(two, LEISURE_DICE));
    await traces();
    store.mend();
    await forget();
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await traces()).toEqual([]);
  });
});
