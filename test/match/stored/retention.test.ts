import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../src/core/time.ts';
import { faultyStore, listed } from '../../storage/faulty.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { until } from '../../support/clock.ts';
import { openSite } from '../../web/friends.ts';
import { fakeTheClock, journalPath, openServices, playerAt, seatTable, temporaryFolder } from '../table.ts';

fakeTheClock();

async function stored() {
  const dataDir = temporaryFolder();
  const services = openServices({ dataDir });
  const lobby = journalPath(dataDir, seatTable(services.registry, { players: 3 }).server.code);
  const { server } = seatTable(services.registry, { options: { 'short-game': true } });
  playUntil(server, ({ stage }) => stage === 'finished');
  await services.saved();
  const files = () =>
    readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).filter((name) =>
      statSync(join(dataDir, name)).isFile(),
    );
  return { dataDir, services, lobby, played: journalPath(dataDir, server.code), files };
}

async function sweepOn(days: number[], services: { sweep(): Promise<void> }): Promise<void> {
  for (const day of days) {
    vi.setSystemTime(vi.getRealSystemTime() + day * DAY_MS);
    await services.sweep();
  }
}

describe('retention', () => {
  it('is a day for a lobby and a year for a played match, each with a week more, and then nothing is left', async () => {
    const { dataDir, lobby, played, files } = await stored();
    const { services, logs } = await openSite(['--data-dir', dataDir]);
    await sweepOn([0.9, 1.1, 8], services);
    expect([lobby, played].map(existsSync)).toEqual([true, true]);
    await sweepOn([8.2], services);
    expect([lobby, played].map(existsSync)).toEqual([false, true]);
    await sweepOn([364, 366, 372.9], services);
    expect(existsSync(played)).toBe(true);
    await sweepOn([373.1], services);
    expect(files()).toEqual([]);
    const deleted = logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'deleted');
    expect(deleted.map(({ kind }) => kind)).toEqual(['match', 'match', 'player', 'player', 'player', 'player']);
  });

  it('loses nothing to a clock that was a year ahead for one start, then or later', async () => {
    const { dataDir, played, files } = await stored();
    const before = files();
    const restarted = openServices({ dataDir });
    const summary = await restarted.players.summaryOf(playerAt(1));
    await sweepOn([400, 0], restarted);
    expect(files()).toEqual(before);
    expect(await restarted.players.summaryOf(playerAt(1))).toEqual(summary);
    await sweepOn([408], restarted);
    expect(existsSync(played)).toBe(true);
  });

  it('goes by the times in a journal, so a backup with old file dates is kept', async () => {
    const { dataDir, lobby, files } = await stored();
    const before = files();
    for (const name of before) utimesSync(join(dataDir, name), 0, 0);
    await sweepOn([0, 0.9], openServices({ dataDir }));
    expect([files(), existsSync(lobby)]).toEqual([before, true]);
  });

  it('follows --keep-days, for damaged journals too', async () => {
    const { dataDir, played } = await stored();
    const damaged = join(dataDir, 'damaged', 'K7M2QX.jsonl');
    mkdirSync(join(dataDir, 'damaged'));
    writeFileSync(damaged, 'junk');
    const { services } = await openSite(['--data-dir', dataDir, '--keep-days', '7']);
    await sweepOn([0, 7.1, 13.9], services);
    expect([played, damaged].map(existsSync)).toEqual([true, true]);
    await sweepOn([14.2], services);
    expect([played, damaged].map(existsSync)).toEqual([false, false]);
  });

  it('gives a damaged journal its spare week too, when the clock is a year ahead', async () => {
    const dataDir = temporaryFolder();
    const damaged = join(dataDir, 'damaged', 'K7M2QX.jsonl');
    mkdirSync(join(dataDir, 'damaged'));
    writeFileSync(damaged, 'junk');
    const services = openServices({ dataDir });
    await sweepOn([0, 400, 8, 366, 372], services);
    expect(existsSync(damaged)).toBe(true);
    await sweepOn([374], services);
    expect([existsSync(damaged), readdirSync(join(dataDir, 'expiring'))]).toEqual([false, []]);
  });

  it('keeps a match whose last move was made while the clock was far behind', async () => {
    const dataDir = temporaryFolder();
    const services = openServices({ dataDir });
    const { server } = seatTable(services.registry);
    vi.setSystemTime(0);
    playOneMove(server);
    await services.close();
    await sweepOn([0, 8], openServices({ dataDir }));
    expect(existsSync(journalPath(dataDir, server.code))).toBe(true);
  });

  it('takes an old game out of the summary of someone who still plays', async () => {
    const { dataDir } = await stored();
    const restarted = openServices({ dataDir });
    await sweepOn([360], restarted);
    const { code } = seatTable(restarted.registry).server;
    await sweepOn([366, 374], restarted);
    const { games } = JSON.parse(readFileSync(join(dataDir, 'players', `${playerAt(1)}.json`), 'utf8'));
    expect(games).toMatchObject([{ code }]);
  });

  it('spares a match that is in memory', async () => {
    const { services, lobby, played } = await stored();
    await sweepOn([400, 410], services);
    expect([lobby, played].map(existsSync)).toEqual([true, true]);
  });

  it('does not take a journal that it cannot read for a lobby', async () => {
    const { dataDir, lobby } = await stored();
    writeFileSync(lobby, readFileSync(lobby, 'utf8').replace(/"version":\d/, '"version":99'));
    await sweepOn([2, 10], openServices({ dataDir }));
    expect(existsSync(lobby)).toBe(true);
  });

  it('goes on past a journal that it cannot read', async () => {
    const store = faultyStore();
    const { registry, saved } = openServices({ store });
    const [broken] = [1, 2, 3].map(() => seatTable(registry).server.code);
    await saved();
    store.fail(new RegExp(`^lastLine ${broken}`));
    await sweepOn([400, 408], openServices({ store }));
    expect(await listed(store.journals.codes())).toEqual([broken]);
  });

  it('is enforced every day', async () => {
    const store = faultyStore();
    openServices({ store });
    vi.advanceTimersByTime(DAY_MS);
    await until(() => store.calls.includes('keys players'));
    expect(store.calls.filter((call) => call === 'codes')).toHaveLength(1);
  });
});
