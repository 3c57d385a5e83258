import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { fakeTheClock } from '../match/table.ts';
import { Client } from '../support/client.ts';
import { parseMarkup } from '../support/markup.ts';
import { openSite } from '../web/friends.ts';
import { errorsOf } from './errors.ts';
import { optionsOf } from './frames.ts';
import { mostly, seed, text } from './junk.ts';

fakeTheClock();

describe.each(CATALOG)('any form for $game.id', ({ game }) => {
  it('gets a redirect to our own site, or a 4xx page with a reason', async () => {
    const site = await openSite(['--no-rate-limit', '--no-journal']);
    const code = await new Client(site.port).create('Ana', { game: game.id });
    const form = fc.record(
      {
        nickname: mostly('Eva', 'ANA'),
        code: mostly(code, 'K7M2QX'),
        game: mostly(game.id, game.id, ''),
        language: mostly('sr-Cyrl'),
        back: fc.oneof(
          text,
          text.map((each) => `/${each}`),
        ),
        level: mostly(...(game.bots?.levels ?? ['easy'])),
        public: mostly('on', ''),
        starter: mostly('on', ''),
        ...(game.padOf && Object.fromEntries([1, 2, 3, 4].map((seat) => [`name-${seat}`, mostly(`P${seat}`, 'p1')]))),
        ...optionsOf(game),
      },
      { requiredKeys: [] },
    );
    const statuses = new Set<number>();
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('/matches', '/play', '/join', '/language', ...(game.padOf ? ['/pad'] : [])),
        form,
        fc.boolean(),
        async (url, fields, json) => {
          const pairs = Object.entries(fields).map(([name, value]): [string, string] => [
            name,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]);
          const { statusCode, headers, body } = await site.app.inject({
            method: 'POST',
            url,
            headers: { 'content-type': json ? 'application/json' : 'application/x-www-form-urlencoded' },
            payload: json ? JSON.stringify(fields) : `${new URLSearchParams(pairs)}`,
          });
          statuses.add(statusCode);
          if (statusCode === 303) expect(new URL(`${headers.location}`, site.url).origin).toBe(site.url);
          else expect(parseMarkup(body).textOf('[role=alert]')).toMatch(/\.$/);
        },
      ),
      { seed, numRuns: 250 },
    );
    expect([...statuses].sort()).toEqual([303, 400, 404, 409]);
    expect(errorsOf(site)).toEqual([]);
  });
});
