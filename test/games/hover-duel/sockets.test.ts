import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { decodeSnapshot } from '../../../src/core/ticks.ts';
import { KEYS } from '../../../src/games/hover-duel/sim/craft.ts';
import { decodeWorld } from '../../../src/games/hover-duel/sim/wire.ts';
import { race } from '../../../src/match/manners/race.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { UNREAD_SNAPSHOTS } from '../../../src/web/socket/channel.ts';
import { fakeTheClock, journalPath, temporaryFolder } from '../../match/table.ts';
import { act, Client, settle, type Tab } from '../../support/client.ts';
import { closeTab, openSite, passTime, playNow, seatFriends } from '../../web/friends.ts';
import { FACING, startingFrom } from './arena-table.ts';

fakeTheClock();

const FORM = { game: 'hover-duel' };
const catalog = CATALOG.map((each) => (each.game.id === FORM.game ? { ...each, game: startingFrom(FACING) } : each));

const input = (keys: number) => ({ event: 'input', keys: [keys], tick: 0, at: 0 });
const worldOf = ({ snapshots }: Tab) => decodeWorld(decodeSnapshot(snapshots.at(-1)).world);
const stageOf = ({ page }: Tab) => page.hook('stage');
const pass = (ms: number, tabs: Tab[]) => passTime(ms, tabs, { pingMs: 250 });

async function getReady(tabs: Tab[]): Promise<void> {
  for (const tab of tabs) await act(tab, { event: 'ready', prompt: tab.prompt }, tabs);
}

async function racing(flags: string[] = []) {
  const site = await openSite(['--pace', '0', ...flags], { catalog });
  const friends = await seatFriends(site, { names: ['Ana', 'Boris'], options: FORM });
  await getReady(friends.tabs);
  return { site, ...friends };
}

it('a duel sends no HTML while it runs, stores only its result, and a restart keeps the score', async () => {
  const flags = ['--data-dir', temporaryFolder()];
  const { site, tabs, code, clients } = await racing(flags);
  const frames = tabs[0].frames.length;
  await pass(1000, tabs);
  expect([stageOf(tabs[0]), tabs[0].frames.length]).toEqual(['racing', frames]);
  await act(tabs[0], input(KEYS.fire));
  await pass(3000, tabs);
  await act(tabs[0], input(KEYS.throttle));
  await getReady(tabs);
  await pass(500, tabs);
  expect(worldOf(tabs[0]).tick).toBeGreaterThan(25);
  const events = readFileSync(journalPath(site.dataDir, code), 'utf8').match(/(?<="type":")[\w-]+/g);
  expect(events.join(' ')).toBe('sit sit start move move expire round expire move move expire');

  site.registry.close();
  const next = await openSite(flags, { catalog });
  const visitor = new Client(next.port);
  visitor.cookies.set('lora_player', clients[0].cookies.get('lora_player'));
  const tab = await visitor.open(code);
  await tab.settle();
  expect([stageOf(tab), tab.page.hook('wins'), worldOf(tab).tick]).toEqual(['paused', '1,0', 0]);
});

it('a drop pauses the duel, and can end in a walkover', async () => {
  const { site, tabs, server } = await racing();
  await closeTab(site, tabs[1]);
  await passTime(GRACE_MS, [tabs[0]], race);
  expect([stageOf(tabs[0]), site.services.arenas.running]).toEqual(['paused', 0]);
  await act(tabs[0], { event: 'vote', seat: 2, choice: 'walkover' });
  expect(server.room.outcomes.map(({ place }) => place)).toEqual([1, 2]);
});

it('a slow reader gets the newest snapshot, and no backlog', async () => {
  const { tabs } = await racing();
  const [quick, slow] = tabs;
  await pass(500, tabs);
  const had = slow.snapshots.length;
  slow.socket.pause();
  await pass(3000, [quick]);
  slow.socket.resume();
  await settle(tabs);
  await settle(tabs);
  expect(slow.snapshots.length - had).toBeLessThanOrEqual(UNREAD_SNAPSHOTS + 1);
  expect(worldOf(quick).tick - worldOf(slow).tick).toBeLessThanOrEqual(1);
});

describe('the limit on input', () => {
  it('lets keys be mashed for a minute, and leaves room for other frames', async () => {
    const { tabs } = await racing();
    for (let tick = 0; tick < 3600; tick++) {
      tabs[0].send(input(tick % 2 ? KEYS.left : KEYS.right));
      if (tick % 30 === 29) await pass(500, tabs);
    }
    await act(tabs[0], { event: 'chat', text: 'Still here' }, tabs);
    expect([tabs[0].notice, stageOf(tabs[0]), tabs[1].frames.at(-1)]).toEqual([
      undefined,
      'racing',
      expect.stringContaining('Still here'),
    ]);
  });

  it('closes a flood', async () => {
    const { tabs } = await racing();
    for (let sent = 0; sent < 1000; sent++) tabs[0].send(input(sent % 32));
    expect(await tabs[0].closed).toBe(1008);
  });

  it('is not for card games, where such a frame is malformed', async () => {
    const { tab } = await playNow(await openSite());
    for (let sent = 0; sent < 100; sent++) tab.send(input(1));
    expect(await tab.closed).toBe(1008);
  });
});

it('past the limit a new arena is refused, while matches under way and card tables go on', async () => {
  const site = await openSite(['--pace', '0', '--max-arenas', '4'], { catalog });
  const tables = [];
  for (let count = 0; count < 6; count++) tables.push(await playNow(site, FORM));
  const [paused, waiting] = [tables[0].tab, tables[5].tab];
  await getReady([paused]);
  for (const motion of ['pause', 'resume']) await act(paused, { event: 'motion', motion });
  for (const { tab } of tables.slice(1)) await getReady([tab]);
  expect([stageOf(waiting), waiting.notice]).toEqual(['dealt', expect.stringMatching(/as many real-time duels/)]);
  const visitor = new Client(site.port);
  const refused = await visitor.post('/play', FORM);
  expect([refused.status, refused.alert, (await visitor.post('/play')).status]).toEqual([503, waiting.notice, 303]);
  await getReady([paused]);
  expect([stageOf(paused), (await visitor.get('/metrics')).body]).toEqual([
    'racing',
    expect.stringContaining('lora_arenas 5'),
  ]);
  for (const { tab } of tables.slice(1, 3)) await closeTab(site, tab);
  vi.advanceTimersByTime(100);
  await getReady([waiting]);
  expect(stageOf(waiting)).toBe('racing');
});
