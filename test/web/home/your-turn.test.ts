import { rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { READS_A_QUESTION } from '../../../src/match/glances.ts';
import { fakeTheClock, journalPath, NAMES, unwrap } from '../../match/table.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { openSite } from '../friends.ts';
import { ANY_MANNER, AT_LEISURE } from './leisure.ts';

fakeTheClock();

const open = (...flags: string[]) => openSite(['--idle-seconds', '30', ...flags], { catalog: ANY_MANNER });
const letAllSleep = () => vi.advanceTimersByTime(60_000);

/** Seat 2 leads, and nobody has the table open. */
async function start(site: TestSite, me: Client, seat: number, options = {}): Promise<string> {
  vi.advanceTimersByTime(1);
  const clients = NAMES.map((_, index) => (index + 1 === seat ? me : new Client(site.port)));
  const code = (await clients[0]?.create('Ana', options)) as string;
  for (const [index, client] of clients.entries()) await client.join(code, NAMES[index] as string);
  return code;
}

async function restart(before: TestSite, earlier: Client) {
  await before.services.saved();
  const site = await open('--data-dir', before.dataDir);
  const me = new Client(site.port);
  for (const [name, value] of earlier.cookies) me.cookies.set(name, value);
  return { site, me };
}

async function waitingFor(client: Client, path = '/'): Promise<string[]> {
  return (await client.get(path)).page.values('a[data-prompt]', 'href').map((href) => href.slice('/m/'.length));
}

describe('"Your turn" on the home page', () => {
  it('marks the matches that wait for the visitor, puts them first, and follows the play', async () => {
    const site = await open();
    const me = new Client(site.port);
    const mine = await start(site, me, 2);
    const others = [await start(site, me, 1), await start(site, me, 4), await start(site, me, 3)];
    const { page } = await me.get('/');
    expect(page.values('#running a', 'href')).toEqual([`/m/${mine}`, `/m/${others[2]}`]);
    expect(page.textOf('#running a')).toMatch(/^Lora · Ana, Boris, Ceca, Dule.*Your turn$/);
    expect(await waitingFor(me)).toEqual([mine]);

    const known = { 'if-none-match': page.values('#running', 'data-tag')[0] as string };
    expect((await me.get('/live/matches', known)).status).toBe(304);
    for (const code of [mine, others[2] as string]) playOneMove(unwrap(await site.registry.find(code)));
    expect((await me.get('/live/matches', known)).status).toBe(200);
    expect(await waitingFor(me, '/live/matches')).toEqual([others[2]]);
    expect((await new Client(site.port).get('/live/matches')).page.has('a')).toBe(false);
  });

  it('knows it of a match at leisure that sleeps, and of no other, and wakes none', async () => {
    const site = await open();
    const me = new Client(site.port);
    const atLeisure = await start(site, me, 2, AT_LEISURE);
    await start(site, me, 2);
    await me.create('Ana', AT_LEISURE);
    letAllSleep();
    expect(site.registry.size).toBe(0);
    expect([await waitingFor(me), site.registry.size]).toEqual([[atLeisure], 0]);
  });

  it('is right after a restart', async () => {
    const before = await open();
    const earlier = new Client(before.port);
    const codes = [await start(before, earlier, 2, AT_LEISURE), await start(before, earlier, 3, AT_LEISURE)];
    for (const code of codes) playOneMove(unwrap(await before.registry.find(code)));

    const { site, me } = await restart(before, earlier);
    expect([await waitingFor(me), site.registry.size]).toEqual([[codes[1]], 0]);
  });

  it('reads only a few journals for one request and the rest for the next, even behind some that are gone', async () => {
    const before = await open();
    const earlier = new Client(before.port);
    const codes: string[] = [];
    while (codes.length < 2 * READS_A_QUESTION + 2) codes.unshift(await start(before, earlier, 2, AT_LEISURE));
    const { site, me } = await restart(before, earlier);
    for (const code of codes.splice(0, READS_A_QUESTION)) rmSync(journalPath(site.dataDir, code));
    expect(await waitingFor(me)).toEqual([]);
    expect(await waitingFor(me, '/live/matches')).toEqual(codes.slice(0, READS_A_QUESTION));
    expect([await waitingFor(me, '/live/matches'), site.registry.size]).toEqual([codes, 0]);
  });
});
