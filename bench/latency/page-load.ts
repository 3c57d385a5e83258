import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Options, Result } from 'autocannon';
import { owned, within } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';

export const CONNECTIONS = 10;
export const REQUESTS_A_PAGE = 2;

const SLACK_MS = 30_000;

export interface PageLoad {
  readonly url: string;
  readonly players: readonly Player[];
  readonly perSecond: number;
  readonly seconds: number;
}

/**
 * Loads the home page, the rules and seated players' tables in equal parts, compressed as for a browser. With each goes
 * one of a table's assets or of the home page's two polls. It resolves once the load has begun.
 */
export async function startPageLoad(load: PageLoad): Promise<{ result: Promise<Result> }> {
  const [first] = load.players as [Player];
  const page = await (await fetch(first.tableUrl, { headers: first.headers })).text();
  const assets = [...new Set(page.match(/(?<=")\/assets\/[^"]+/g))];
  const pathsOf = ({ tableUrl }: Player, index: number): string[] => [
    ...['/', index % 2 ? '/live/tables' : '/live/matches'],
    ...['/rules', assets[(2 * index) % assets.length] as string],
    ...[new URL(tableUrl).pathname, assets[(2 * index + 1) % assets.length] as string],
  ];
  const options: Options = {
    url: load.url,
    connections: CONNECTIONS,
    overallRate: REQUESTS_A_PAGE * load.perSecond,
    duration: load.seconds,
    requests: load.players.flatMap((player, index) =>
      pathsOf(player, index).map((path) => ({
        path,
        headers: { cookie: player.cookie, 'accept-encoding': 'gzip, deflate, br' },
      })),
    ),
  };
  const child = owned(fork(new URL('./cannon.ts', import.meta.url)));
  child.send(options);
  await within(SLACK_MS, 'autocannon to start', once(child, 'message'));
  const result = once(child, 'message').then(([message]) => message as Result);
  return { result: within(load.seconds * 1000 + SLACK_MS, 'autocannon to finish', result) };
}
