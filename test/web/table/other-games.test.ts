import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Played } from '../../../src/players/players.ts';
import { historyOf } from '../../../src/web/home/history.ts';
import { type Listing, listing } from '../../../src/web/presenter.ts';
import { dice } from '../../match/dice.ts';
import { fakeTheClock, unwrap } from '../../match/table.ts';
import { Client } from '../../support/client.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { openSite } from '../friends.ts';

fakeTheClock();

const BARE = { drawers: [], regions: [], rulesPage: () => ({}), recordPage: () => ({}), sheetRows: () => [] };
const bots = { levels: ['easy'], usual: 'easy', searches: () => false, move: () => ({ event: 'roll' as const }) };
const diceFor = (min: number, max: number) =>
  listing({ game: { ...dice(4), seats: { min, max }, bots }, presenter: BARE, texts: { english: {}, serbian: {} } });

describe('Play now', () => {
  it.each([
    [2, 2, 1],
    [2, 3, 2],
    [2, 6, 3],
    [5, 6, 4],
    [6, 6, 5],
  ])('at a table for %i to %i starts at once with %i bots', async (min, max, count) => {
    const site = await openSite([], { catalog: [diceFor(min, max)] });
    const { headers } = await new Client(site.port).post('/play');
    const { room } = unwrap(await site.registry.find(headers.location?.slice('/m/'.length) ?? ''));
    expect(room.phase).toBe('playing');
    expect(room.seats.map((seat) => seat?.bot)).toEqual([undefined, ...Array(count).fill('easy')]);
  });

  it('keeps the remembered nickname and house rules, and takes spaces for no nickname', async () => {
    const client = new Client((await openSite()).port);
    await client.create('Mila', { 'early-end': 'on' });
    expect((await client.post('/play', { nickname: ' ', level: 'easy' })).status).toBe(303);
    const { page } = await client.get('/');
    expect(page.values('[name=nickname]')[0]).toBe('Mila');
    expect(page.values('.house-rules > .tick [checked]', 'name')).toEqual(['early-end']);
  });

  it('is refused in the form, with the level in place and the house rules still remembered', async () => {
    const client = new Client((await openSite(['--max-matches', '1'])).port);
    await client.create('Mila', { 'early-end': 'on' });
    const { page } = await client.post('/play', { level: 'expert' });
    expect(page.all('[role=alert]')).toEqual(page.all('#door [role=alert][autofocus]'));
    expect(page.all('[role=alert]')).toHaveLength(1);
    expect(page.values('[name=level][checked]')).toEqual(['expert']);
    expect(page.values('.house-rules > .tick [checked]', 'name')).toEqual(['early-end']);
  });
});

describe('a nickname', () => {
  it('is remembered from joining, and on a device that a seat moves to, but not when it is refused', async () => {
    const { port } = await openSite();
    const [boris, phone] = [new Client(port), new Client(port)];
    const offered = async (client: Client) => (await client.get('/')).page.values('[name=nickname]')[0];
    const code = await new Client(port).create('Ana');
    await boris.join(code, 'ana');
    expect(await offered(boris)).toBe('');
    await boris.join(code, ' Boris ');
    const [link = ''] = (await boris.post(`/m/${code}/seat`)).page.values('input[readonly]');
    await phone.post(new URL(link).pathname);
    expect([await offered(boris), await offered(phone)]).toEqual(['Boris', 'Boris']);
  });
});

describe('history', () => {
  it('names each game, and keeps a tally for each with averages only where there are parts', () => {
    const played = (game: string, place: number, parts = {}): Played => ({
      ...{ code: 'K7M2QX', rematches: 0, game, at: 0, seat: 1, names: [], roundId: 'id' },
      outcome: { place, score: 0, endedEarly: false, parts },
    });
    const games = [played('dice', 1), played('lora', 2, { minimum: [1, 2] }), played('dice', 2), played('gone', 1)];
    const { recent, older, tallies } = historyOf(games, [CATALOG[0] as Listing, diceFor(2, 2)], TRANSLATORS['sr-Cyrl']);
    expect([...recent, ...older].map(({ gameName }) => gameName)).toEqual(['dice', 'Лора', 'dice', 'gone']);
    expect(tallies).toEqual([
      { game: 'lora', wins: 0, played: 1, hasProgress: true, averages: [{ name: 'Минимум', points: 1.5 }] },
      { game: 'dice', wins: 1, played: 2, hasProgress: false, averages: [] },
    ]);
  });
});
