import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Options, Result } from 'autocannon';
import { owned, within } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';

export const CONNECTIONS = 10;

const SLACK_MS = 30_000;

export interface PageLoad {
  readonly url: string;
  readonly players: readonly Player[];
  readonly perSecond: number;
  readonly seconds: number;
}

/**
 * Loads the home page, the rules and seated players' tables, in equal parts and compressed as for a browser.
 * It resolves once the load has begun.
 */
export async function startPageLoad(load: PageLoad): Promise<{ result: Promise<Result> }> {
  const options: Options = {
    url: load.url,
    connections: CONNECTIONS,
    overallRate: load.perSecond,
    duration: load.seconds,
    requests: load.players.flatMap(({ tableUrl, cookie }) =>
      ['/', '/rules', new URL(tableUrl).pathname].map((path) => ({
        path,
        headers: { cookie, 'accept-encoding': 'gzip, deflate, br' },
      })),
    ),
  };
  const child = owned(fork(new URL('./cannon.ts', import.meta.url)));
  child.send(options);
  await within(SLACK_MS, 'autocannon to start', once(child, 'message'));
  const result = once(child, 'message').then(([message]) => message as Result);
  return { result: within(load.seconds * 1000 + SLACK_MS, 'autocannon to finish', result) };
}
