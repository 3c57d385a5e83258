import { describe, expect, it } from 'vitest';
import { ALL_CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import { blankSheet, withHaulsScored } from '../../../../src/games/lora/rules/sheet.ts';
import { chartOf } from '../../../../src/games/lora/web/chart.ts';
import { contractWords } from '../../../../src/games/lora/web/words.ts';
import { fakeTheClock } from '../../../match/table.ts';
import { playUntil } from '../../../support/autoplay.ts';
import { act, Client } from '../../../support/client.ts';
import type { TestSite } from '../../../support/site.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { openSite } from '../../../web/friends.ts';
import { family } from './any-rules.ts';

fakeTheClock();

const OURS = { contracts: 'Queens, jack-and-last,', 'points-queens': '5', dealers: '2' };
const CHIPS = ['Queens, Jack and last', 'Points: Queens 5', '4 deals'];
const TICKED = '[name=contracts][checked]';

async function playedGame(site: TestSite, host: Client, form: Record<string, string>): Promise<string> {
  const code = await host.create('Ana', form);
  for (const name of ['Boris', 'Ceca', 'Dule']) await new Client(site.port).join(code, name);
  const server = site.registry.awake(code);
  playUntil(server, ({ stage }) => stage === 'finished');
  return `/r/${server.room.playthroughId}`;
}

describe('the form', () => {
  it('is folded away for a newcomer, and comes back filled in for someone who has used it', async () => {
    const host = new Client((await openSite()).port);
    const blank = (await host.get('/')).page;
    expect([blank.has('.door details[open]'), blank.textOf('.ticked-rules')]).toEqual([false, '']);
    await host.create('Ana', OURS);
    const { page } = await host.get('/');
    expect(page.values(TICKED)).toEqual(['queens', 'jack-and-last']);
    expect(page.values('[name=points-queens], [name=dealers][checked]')).toEqual(['5', '2']);
    expect(page.textOf('.ticked-rules')).toBe('Family rules');
  });

  it.each([
    [{ contracts: 'queens,kings' }, /unknown contract.*jack-and-last/],
    [{ contracts: 'queens,queens' }, /twice/],
    [{ contracts: '' }, /empty/],
    [{ 'points-hearts': '2.5' }, /whole number from 1 to 100/],
    [{ dealers: '3' }, /1, 2 or 4/],
    [{ 'short-game': 'on' }, /Untick Short game/],
  ])('names the cause when %o is refused, and keeps the rest in sight', async (slip, cause) => {
    const host = new Client((await openSite()).port);
    for (const path of ['/matches', '/play']) {
      const { status, alert, page } = await host.post(path, { nickname: 'Ana', ...OURS, ...slip });
      expect([status, alert]).toEqual([400, expect.stringMatching(cause)]);
      expect(page.values('.house-rules[open] [open] [name=points-queens]')).toEqual(['5']);
    }
  });

  it('marks bad points, and shows them as text', async () => {
    const typed = '"><b>9';
    const { page } = await new Client((await openSite()).port).post('/matches', {
      nickname: 'Ana',
      'points-lora': typed,
    });
    expect([page.values('[aria-invalid]', 'name'), page.values('[aria-invalid]')]).toEqual([['points-lora'], [typed]]);
  });

  it('lets a chosen length win over the short game that a newcomer is offered', async () => {
    const site = await openSite();
    const { headers } = await new Client(site.port).post('/play', { starter: 'on', dealers: '2' });
    expect(site.registry.awake(headers.location.slice(-6)).room.options).toMatchObject({
      'short-game': false,
      dealers: 2,
    });
  });
});

it('invitees see the rules, which the lobby can change or refuse to', async () => {
  const site = await openSite();
  const host = new Client(site.port);
  const code = await host.create('Ana', OURS);
  const invite = (await new Client(site.port).get(`/m/${code}`)).page;
  expect(invite.all('.chips li').map(({ text }) => text)).toEqual(CHIPS);

  const tab = await host.open(code);
  const chips = () => tab.page.all('.lobby .chips li').map(({ text }) => text);
  await act(tab, { event: 'set_options', 'points-queens': 0 });
  expect([tab.notice, chips()]).toEqual([expect.stringMatching(/from 1 to 100/), CHIPS]);
  await act(tab, { event: 'set_options', preset: 'standard', dealers: 4 });
  expect(chips()).toEqual([TRANSLATORS.en('lobby.standard')]);
});

it('the record, the CSV and the averages follow the rules of each game', async () => {
  const site = await openSite();
  const host = new Client(site.port);
  await playedGame(site, host, { contracts: 'queens,lora', dealers: '1' });
  const record = await playedGame(site, host, OURS);
  const { page } = await host.get(record);
  const texts = (selector: string) => page.all(selector).map(({ text }) => text);
  expect(texts('.block-2 tbody a')).toEqual(['Queens', 'Jack and last']);
  expect(texts('.block-2 tbody small')).toEqual(['3', '4']);
  expect(texts('.review tbody th')).toEqual(['Queens', 'Jack and last']);
  expect(texts('.played-by li')).toEqual(CHIPS);
  expect((await host.get(`${record}/sheet.csv`)).body).toContain('4,"Jack of Clubs and Last Trick","Dule"');
  expect((await host.get(`${record}/1`)).page.text).toContain('Avoid queens: +5 for each');
  expect((await host.get('/')).page.text).toMatch(/Queens at 5.*Jack and last.*Queens.*Lora/);
});

it('the help panel leads to a rules page for this table', async () => {
  const host = new Client((await openSite()).port);
  const table = (await host.get(`/m/${await host.create('Ana', OURS)}`)).page;
  const [link] = table.values('#table-rules a', 'href');
  const goalsAt = async (path: string) => (await host.get(path)).page.all('ol.contracts b').map(({ text }) => text);
  expect(await goalsAt(link)).toEqual([
    'Avoid queens: +5 for each',
    'Avoid the jack of clubs and the last trick: +4 each',
  ]);
  expect(await goalsAt('/rules')).toHaveLength(7);
  expect((await host.get('/rules?dealers=3')).alert).toMatch(/1, 2 or 4/);
});

it.each(Object.values(TRANSLATORS))('every goal and help gives the points in force, in $language', (t) => {
  for (const contract of ALL_CONTRACTS) {
    const { goal, help } = contractWords(contract, family({ [`points-${contract}`]: 21, 'double-king': true }), t);
    const more = { hearts: ['168'], 'king-and-last': ['84'] }[contract as string] ?? [];
    expect(help.match(/\d{2,}|[248]/g)).toEqual(['21', ...more]);
    expect(goal.match(/\d{2,}|[248]/g)).toEqual(['21', ...more]);
  }
});

it('the chart keeps to a few grid lines at the highest points', () => {
  const rules = family({ contracts: 'minimum', 'points-minimum': 100 });
  const sheet = [1, 2, 3, 4].reduce(
    (before, number) => withHaulsScored(before, number, 'minimum', [{ tricks: 8 }, {}, {}, {}], rules),
    blankSheet(1, rules),
  );
  expect(chartOf(sheet, ['A', 'B', 'C', 'D'], 1).totals.map(({ value }) => value)).toEqual([0, 1000, 2000, 3000, 4000]);
});
