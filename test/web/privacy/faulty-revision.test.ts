import { expect, it, vi } from 'vitest';
import { Collector } from '../../games/crystecks/sets/collector.ts';
import { fakeTheClock } from '../../match/table.ts';
import { redirectOf } from '../circles/club.ts';
import { openSite } from '../friends.ts';
import { LEISURE_DICE, NAME, seat } from './world.ts';

// An alias that another seat has makes a journal that does not replay.
vi.mock('../../../src/match/stored/forgetting/aliases.ts', async (original) => ({
  ...(await original<object>()),
  aliasesAmong: () => () => 'Ana',
}));

fakeTheClock();

it('leaves a journal as it is if its revision would not replay', async () => {
  const site = await openSite([]);
  const [ana, me] = [new Collector(site), new Collector(site)];
  const { code } = await seat(
    [
      [ana, 'Ana'],
      [me, NAME],
    ],
    LEISURE_DICE,
  );
  await site.services.saved();
  expect(redirectOf(await me.post('/forget'))).toBe('/forgotten?under-way');
  expect(site.logs.join()).toContain('would not replay');
  expect((await ana.get(`/m/${code}`)).body).toContain(NAME);
});
