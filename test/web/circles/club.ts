import { expect } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { NAMES, unwrap } from '../../match/table.ts';
import { playUntil } from '../../support/autoplay.ts';
import { type Answer, Client } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';

export function redirectOf({ status, headers, alert }: Answer): string {
  expect({ status, alert }).toEqual({ status: 303, alert: undefined });
  return headers.location as string;
}

export function finish(server: GameServer): void {
  playUntil(server, ({ stage }) => stage === 'finished');
}

/** A circle that plays short games, with a browser for each member. */
export async function foundClub(site: TestSite, names: readonly string[] = NAMES) {
  const clients = names.map(() => new Client(site.port));
  const [founder] = clients as [Client];
  const path = redirectOf(await founder.post('/circles', { name: 'Četvrtak', nickname: names[0] as string }));
  for (const [index, client] of clients.entries())
    redirectOf(await client.post(`${path}/join`, { nickname: names[index] as string }));
  redirectOf(await founder.post(`${path}/settings`, { name: 'Četvrtak', 'short-game': 'on' }));
  const club = {
    path,
    link: path.slice('/c/'.length),
    clients: clients as [Client, Client, Client, Client, ...Client[]],
    serverAt: async (address: string) => unwrap(await site.registry.find(address.slice('/m/'.length))),
    /** Each presses the circle's button. */
    async sitDown(who = clients.slice(0, 4)) {
      let address = '';
      for (const client of who) address = redirectOf(await client.post(`${path}/play`));
      return club.serverAt(address);
    },
    async play(who?: Client[]) {
      const server = await club.sitDown(who);
      finish(server);
      await site.services.saved();
      return server;
    },
    standings: (query = '', reader = founder) => standingsAt(reader, path + query),
  };
  return club;
}

/** Games and wins, by name. */
export async function standingsAt(reader: Client, path: string): Promise<Record<string, [number, number]>> {
  const rows = (await reader.get(path)).page.all('[data-member]').map(({ attributes }) => attributes);
  return Object.fromEntries(
    rows.map((row) => [row['data-member'], [Number(row['data-games']), Number(row['data-wins'])]]),
  );
}

/** What the standings should be after these games, worked out from the table itself. */
export function expectedFrom(...games: { names: readonly string[]; outcomes?: readonly { place: number }[] }[]) {
  const expected: Record<string, [number, number]> = {};
  for (const { names, outcomes = [] } of games) {
    for (const [index, name] of names.entries()) {
      const [played, wins] = expected[name] ?? [0, 0];
      expected[name] = [played + 1, wins + Number(outcomes[index]?.place === 1)];
    }
  }
  return expected;
}
