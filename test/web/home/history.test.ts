import { writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Outcome } from '../../../src/core/game.ts';
import { seeded } from '../../../src/core/random.ts';
import { READS_A_QUESTION } from '../../../src/match/glances.ts';
import type { Played } from '../../../src/players/players.ts';
import { historyOf } from '../../../src/web/home/history.ts';
import { fakeTheClock, journalPath, NAMES, temporaryFolder, unwrap } from '../../match/table.ts';
import { playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { openSite } from '../friends.ts';

fakeTheClock();

const MINUTE_MS = 60_000;

function finished(game: string, outcome: Partial<Outcome>): Played {
  return {
    ...{ code: 'K7M2QX', rematches: 0, game, at: 0, seat: 1, names: [], roundId: 'id' },
    outcome: { place: 1, score: 0, endedEarly: false, parts: {}, ...outcome },
  };
}

async function startLora(site: TestSite, me: Client): Promise<string> {
  const code = await me.create('Ana');
  for (const name of NAMES.slice(1)) await new Client(site.port).join(code, name);
  return code;
}

async function factsOf(me: Client, code: string): Promise<string | undefined> {
  return (await me.get('/live/matches')).page.textOf(`a[href=/m/${code}] small`);
}

describe('a finished match', () => {
  it.each([
    ['lora', -8, 'Place 1, −8 points', '1. mesto, −8 poena'],
    ['speed', 2, 'Place 1, 2 rounds won', '1. mesto, 2 dobijene runde'],
    ['liars-dice', 1, 'Place 1, 1 beer', '1. mesto, 1 pivo'],
  ])('of %s has its score with a unit', (game, score, ...expected) => {
    const worded = [TRANSLATORS.en, TRANSLATORS['sr-Latn']].map(
      (t) => historyOf([finished(game, { score })], CATALOG, t).recent[0]?.state,
    );
    expect(worded).toEqual(expected);
  });

  it.each(CATALOG.filter(({ game }) => !game.padOf).map(({ game }) => [game.id, game] as const))(
    'of %s stopped before any score is no win',
    (id, game) => {
      const state = game.start({ seatCount: game.seats.min, options: game.parseOptions({}), rematches: 0 }, seeded(1));
      const games = game.outcomes(game.stop(state))?.map((outcome) => finished(id, outcome)) ?? [];
      const { recent, tallies } = historyOf(games, CATALOG, TRANSLATORS.en);
      expect(recent[0]).toMatchObject({ won: false, state: expect.stringMatching(/^Ended early, 0 \w+/) });
      expect(tallies).toMatchObject([{ wins: 0, played: 0 }]);
    },
  );
});

describe('a running match', () => {
  it.each([
    [{ game: 'lora', 'short-game': 'on' }, 'Deal 1 of 7'],
    [{ game: 'speed', rounds: '5' }, 'Round 1 of 5'],
    [{ game: 'liars-dice', rounds: '10' }, 'Round 1 of 10'],
    [{ game: 'liars-dice' }, 'Round 1'],
  ])('of %j shows its code, "%s" and the time', async (form, progress) => {
    vi.setSystemTime(new Date('2026-03-05T23:30:00Z'));
    const me = new Client((await openSite()).port);
    const code = (await me.post('/play', form)).headers.location?.slice('/m/'.length) ?? '';
    expect(await factsOf(me, code)).toBe(`${code} ${progress} 5 Mar 2026, 23:30 UTC`);
  });

  it('follows the play, also out of memory, and the match that moved last comes first', async () => {
    vi.setSystemTime(new Date('2026-03-05T12:00:00Z'));
    const site = await openSite(['--idle-seconds', '30']);
    const me = new Client(site.port);
    const older = await startLora(site, me);
    const newer = await startLora(site, me);
    for (const number of [2, 3]) {
      vi.advanceTimersByTime(5 * MINUTE_MS);
      playUntil(unwrap(await site.registry.find(older)), (table) => table.number === number);
      const { movedAt = 0 } = site.registry.awake(older)?.match.playthrough ?? {};
      expect(await factsOf(me, older)).toContain(`Deal ${number} of 28`);
      vi.advanceTimersByTime(2 * MINUTE_MS);
      const { page } = await me.get('/');
      expect(page.values('#running a', 'href')).toEqual([`/m/${older}`, `/m/${newer}`]);
      expect(page.textOf('#running a')).toContain(`Deal ${number} of 28`);
      expect(page.values('time', 'datetime')[0]).toContain(new Date(movedAt).toISOString().slice(0, 16));
      expect(site.registry.size).toBe(0);
    }
  });

  it('is read from its journal after a restart, a few for each request, and is not woken', async () => {
    const folder = temporaryFolder();
    const before = await openSite(['--data-dir', folder]);
    const earlier = new Client(before.port);
    const codes: string[] = [];
    while (codes.length < READS_A_QUESTION + 2) codes.unshift(await startLora(before, earlier));
    for (const code of codes) playUntil(unwrap(await before.registry.find(code)), ({ number }) => number === 2);
    await before.close();
    writeFileSync(journalPath(folder, codes[0] as string), 'damaged\n');

    const after = await openSite(['--data-dir', folder]);
    const me = new Client(after.port);
    for (const [name, value] of earlier.cookies) me.cookies.set(name, value);
    const read = async () => (await me.get('/live/matches')).body.match(/Deal 2 of 28/g)?.length;
    expect([await read(), await read()]).toEqual([READS_A_QUESTION - 1, codes.length - 1]);
    expect(await factsOf(me, codes[0] as string)).toContain('In play');
    expect(after.registry.size).toBe(0);
  });
});
