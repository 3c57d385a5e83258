import { once, setMaxListeners } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import type { Parts } from '../../src/app.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { together } from '../../src/match/manners/together.ts';
import { NAMES, unwrap } from '../match/table.ts';
import { Client, type Headers, settle, type Tab } from '../support/client.ts';
import { startSite, type TestSite } from '../support/site.ts';

type Four<Item> = [Item, Item, Item, Item];

export interface Friends {
  readonly code: string;
  readonly server: GameServer;
  readonly clients: Four<Client>;
  readonly tabs: Four<Tab>;
}

interface Seating {
  readonly names?: readonly string[];
  readonly options?: Record<string, string>;
  readonly headers?: readonly Headers[];
}

export async function openSite(flags: string[] = [], parts: Parts = {}): Promise<TestSite> {
  const site = await startSite(flags, parts);
  onTestFinished(async () => {
    // The wait for a silent peer runs on a faked timer, and would never end.
    for (const socket of site.app.websocketServer.clients) socket.terminate();
    await site.close();
  });
  return site;
}

/** With fewer than four names the table stays a lobby, and the tuples are short. */
export async function seatFriends(site: TestSite, { names = NAMES, options, headers }: Seating = {}): Promise<Friends> {
  const clients = names.map((_, index) => new Client(site.port, headers?.[index])) as Four<Client>;
  const code = await clients[0].create(names[0] as string, options);
  const tabs: Tab[] = [];
  for (const [index, client] of clients.entries()) {
    if (index > 0) await client.join(code, names[index] as string);
    tabs.push(await client.open(code));
  }
  await settle(tabs);
  return { code, server: unwrap(await site.registry.find(code)), clients, tabs: tabs as Four<Tab> };
}

/** One visitor who has pressed Play now, with the page open. */
export async function playNow(site: TestSite, form: Record<string, string> = {}, client = new Client(site.port)) {
  const code = (await client.post('/play', form)).headers.location?.slice('/m/'.length) ?? '';
  return { client, code, server: unwrap(await site.registry.find(code)), tab: await client.open(code) };
}

/** Closes a tab, and waits until the server has noticed. */
export async function closeTab(site: TestSite, tab: Tab): Promise<void> {
  const done = new AbortController();
  setMaxListeners(Infinity, done.signal);
  const closings = [...site.app.websocketServer.clients].map((socket) =>
    once(socket, 'close', { signal: done.signal }),
  );
  await Promise.all([tab.close(), Promise.race(closings)]);
  done.abort();
}

/** Moves the faked clock on in steps, so that these tabs answer their pings. */
export async function passTime(ms: number, tabs: readonly Tab[], { pingMs } = together): Promise<void> {
  for (let left = ms; left > 0; left -= pingMs) {
    vi.advanceTimersByTime(Math.min(left, pingMs));
    // The first round trip brings the server's ping, and the second follows our pong.
    await settle(tabs);
    await settle(tabs);
  }
}

export function frameCounts(tabs: readonly Tab[]): number[] {
  return tabs.map(({ frames }) => frames.length);
}
