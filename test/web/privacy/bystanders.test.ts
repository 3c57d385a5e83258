import { expect, it, vi } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { NO_CIRCLE } from '../../../src/players/circles/circle.ts';
import { namesIn, withoutPlayer, withoutUnheldNames } from '../../../src/players/forgetting/circles.ts';
import { fileStore } from '../../../src/storage/files/store.ts';
import { Collector } from '../../games/crystecks/sets/collector.ts';
import { fakeTheClock, temporaryFolder, unwrap } from '../../match/table.ts';
import { faultyStore } from '../../storage/faulty.ts';
import { redirectOf, standingsAt } from '../circles/club.ts';
import { openSite } from '../friends.ts';
import { filesIn, filesWith, play, SHORT_LORA, seat, send } from './world.ts';

fakeTheClock();

const NAMES = ['Ana', 'Boris', 'Ceca', 'Dule'];

async function openWorld() {
  const folder = temporaryFolder();
  const store = faultyStore(fileStore(folder));
  const site = await openSite([], { store });
  const four = NAMES.map((name): [Collector, string] => [new Collector(site), name]);
  const [[ana], [boris]] = four;
  const stranger = new Collector(site);
  const forget = async (who: Collector) =>
    site.services.saved().then(async () => redirectOf(await who.post('/forget')));
  const summaryOf = ({ player }: Collector) => site.services.players.summaryOf(player);
  const claim = async ({ code }: GameServer, who: Collector) =>
    redirectOf(await who.post(`/m/${code}/claim`, { seat: '2' }));
  async function claimedTable(steps: number) {
    const server = await seat(four, SHORT_LORA);
    await play(server, steps);
    await boris.open(server.code);
    await send(server, boris, { event: 'chat', text: 'Mine' });
    await claim(server, stranger);
    unwrap(await server.receive(boris.player, { type: 'confirm', seat: 2 }));
    vi.advanceTimersByTime(10);
    await send(server, stranger, { event: 'chat', text: 'Not mine' });
    return server;
  }
  return { folder, store, site, four, ana, boris, stranger, forget, summaryOf, claim, claimedTable };
}

const chatAt = ({ room }: GameServer) =>
  room.chat.flatMap(({ name, remark }) => (remark.text ? `${name}: ${remark.text}` : []));

it.each([
  ['a finished table, after', Infinity, true],
  ['a finished table, before', Infinity, false],
  ['a game in play, before', 0, false],
])('a claimant forgotten at %s the seat is retaken, takes only their own words', async (_, steps, isRetaken) => {
  const { folder, ana, boris, stranger, forget, summaryOf, claim, claimedTable } = await openWorld();
  const server = await claimedTable(steps);
  const { player } = stranger;
  if (isRetaken) await claim(server, boris);
  expect((await summaryOf(stranger)).games).toHaveLength(isRetaken ? 0 : 1);
  expect(await forget(stranger)).toBe('/forgotten');
  await claim(server, boris);
  expect([server.seatOf(boris.player), server.room.names]).toEqual([2, NAMES]);
  expect(chatAt(server)).toEqual(['Boris: Mine', 'Boris: …']);
  expect([(await summaryOf(boris)).nickname, (await summaryOf(ana)).games[0].names]).toEqual(['Boris', NAMES]);
  expect(filesWith(folder, player)).toEqual([]);
});

it('a claimed seat keeps its name when its record has reached a browser that the journal does not know', async () => {
  const { site, stranger, forget, summaryOf, claimedTable } = await openWorld();
  const server = await claimedTable(Infinity);
  const fresh = new Collector(site);
  await fresh.create('Vuk');
  const { games } = await summaryOf(stranger);
  await site.services.saved();
  const key = `${fresh.player}.json`;
  const { documents } = site.services.retention;
  const text = await documents.get('players', key);
  expect(await documents.replace('players', key, text, JSON.stringify({ ...JSON.parse(text), games }))).toBe(true);
  expect([await forget(fresh), server.room.names]).toEqual(['/forgotten', NAMES]);
});

it('a claimed name stays out of the order, and goes when the old browser asks', async () => {
  const { folder, store, boris, stranger, forget, claimedTable } = await openWorld();
  const server = await claimedTable(0);
  store.fail(/^remove forgetting/);
  await forget(stranger);
  const orders = [...filesIn(folder)].filter(([path]) => path.startsWith('forgetting/'));
  expect(orders.map(([, text]) => JSON.parse(text).names)).toEqual([[]]);
  store.mend();
  await forget(boris);
  expect(server.room.names[1]).toBe('N. N.');
});

it('a name in a circle stays when a namesake only sat in its lobby', async () => {
  const { site, ana, stranger, forget } = await openWorld();
  const path = redirectOf(await ana.post('/circles', { name: 'Četvrtak', nickname: 'Ana' }));
  const { circles } = site.services;
  await circles.update(await circles.idAt(path.slice(3)), (circle) => ({
    ...circle,
    members: [...circle.members, { id: 2, name: 'Baba' }],
  }));
  const { code } = await seat([[ana, 'Ana']], { ...SHORT_LORA, circle: path.slice(3) });
  redirectOf(await stranger.join(code, 'baba'));
  redirectOf(await stranger.post(`/m/${code}/leave`));
  await forget(stranger);
  expect(Object.keys(await standingsAt(ana, path)).sort()).toEqual(['Ana', 'Baba']);
});

const circleOf = (...members: object[]) => ({
  ...NO_CIRCLE,
  members: members.map((each, index) => ({ id: index + 1, ...each })),
});
const namesOf = ({ members }) => members.map(({ name }) => name);

it('a member with an opening balance is not one that a game made', () => {
  const circle = circleOf({ name: 'Baba', opening: { games: 40, wins: 9 } }, { name: 'Vuk' });
  expect(namesOf(withoutUnheldNames(circle, ['baba', 'vuk']))).toEqual(['Baba', 'N. N.']);
});

it('merging into another browser’s member gives no right to its names', () => {
  const circle = circleOf(
    { name: 'Boris', player: 'boris' },
    { name: 'Boris P.', mergedInto: 1 },
    { name: 'Vuk', player: 'vuk', mergedInto: 1 },
    { name: 'Vuk K.', mergedInto: 3 },
  );
  expect(namesIn(circle, 'vuk')).toEqual(['Vuk', 'Vuk K.']);
  expect(namesOf(withoutPlayer(circle, 'vuk'))).toEqual(['Boris', 'Boris P.', 'N. N.', 'N. N. 2']);
});

it('a name claimed in a circle is still its first browser’s', () => {
  const circle = circleOf({ name: 'Boris', player: 'vuk', claimedFrom: ['boris'] });
  expect(withoutPlayer(circle, 'vuk').members).toEqual([{ id: 1, name: 'Boris', claimedFrom: ['boris'] }]);
  expect(namesOf(withoutPlayer(circle, 'boris'))).toEqual(['N. N.']);
});

it('each of many merged names gets an alias, in linear time', () => {
  const merged = Array.from({ length: 4999 }, (_, index) => ({ name: `n${index}`, mergedInto: index + 1 }));
  expect(namesOf(withoutPlayer(circleOf({ name: 'Vuk', player: 'vuk' }, ...merged), 'vuk')).at(-1)).toBe('N. N. 5000');
});
