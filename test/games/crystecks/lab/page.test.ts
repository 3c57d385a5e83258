import { expect, test } from 'vitest';
import { QUESTIONS } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import { RUNS_AN_ADDRESS } from '../../../../src/games/crystecks/lab/runs.ts';
import { Client } from '../../../support/client.ts';
import type { TestSite } from '../../../support/site.ts';
import { openSite } from '../../../web/friends.ts';
import { DRAFT, holdQuestions, LAB, NEW_DRAFT } from './staging.ts';

/** Someone with a draft in which the first places hold plain fiends of these costs. */
async function maker(site: TestSite, costs = [2]): Promise<Client> {
  const client = new Client(site.port);
  await client.post('/crystecks/drafts', NEW_DRAFT);
  for (const [index, cost] of costs.entries()) {
    await edit(client, index + 1, { type: 'fiend', cost: `${cost}`, power: '1', health: '1' });
  }
  return client;
}

async function edit(client: Client, number: number, fields: Record<string, string>): Promise<void> {
  expect((await client.post(`${DRAFT}/cards/${number}/state`, fields)).status).toBe(200);
}

const labOf = async (client: Client, path = LAB) => (await client.get(path)).page;

test('the real workers answer, and the page shows it', async () => {
  const site = await openSite();
  const ana = await maker(site);
  await ana.post(LAB);
  await expect
    .poll(async () => Number((await labOf(ana)).values('progress')[0]), { timeout: 50_000 })
    .toBeGreaterThan(0);
  expect((await labOf(ana)).textOf('#lab-progress')).toMatch(/[1-9]\d* duels played/);
});

test('the chart marks the maker’s cards among those by chance, and the share of wins comes only at the end', async () => {
  const bots = holdQuestions();
  const ana = await maker(await openSite(), [2, 3]);
  await ana.post(`${DRAFT}/fill`);
  await ana.post(LAB);
  await bots.answer(QUESTIONS / 2);
  const half = await labOf(ana);
  expect([half.values('#lab-chart a:has(.lab-own)', 'data-number'), half.has('#lab-wins')]).toEqual([
    ['1', '2'],
    false,
  ]);
  await bots.answer(QUESTIONS / 2);
  expect((await labOf(ana)).textOf('#lab-wins')).toMatch(/won \d+% /);
});

test('a double click starts one run, which ends in flags, advice and a sorted chart', async () => {
  const bots = holdQuestions({ 1: -0.15, 2: 0.15, 4: 'unplayed' });
  const ana = await maker(await openSite(), [6, 2, 3, 4]);
  const fresh = await labOf(ana);
  expect([fresh.hook('lab'), fresh.textOf('#lab-empty')]).toEqual(['new', expect.stringContaining('26 empty places')]);

  const posts = await Promise.all([ana.post(LAB), ana.post(LAB)]);
  expect(posts.map(({ status, headers }) => `${status} ${headers.location}`)).toEqual([`303 ${LAB}`, `303 ${LAB}`]);
  await bots.answer(QUESTIONS / 2);
  const half = await labOf(ana);
  expect([half.values('progress'), half.has('#lab-start'), half.has('.lab-verdict')]).toEqual([['50'], false, false]);
  expect(half.values('#lab', 'hx-get')).toEqual([`${LAB}?following`]);
  expect(half.values('noscript meta', 'content')).toEqual([`5; url=${LAB}?following`]);

  await bots.answer(QUESTIONS / 2);
  const done = await labOf(ana);
  expect([done.hook('lab'), done.has('[hx-get], noscript meta'), bots.waiting]).toEqual(['done', false, []]);
  expect(done.values('#lab-flagged a', 'data-verdict')).toEqual(['strong', 'unplayed', 'weak']);
  expect(done.values('#lab-chart a', 'data-number').filter((number) => '12'.includes(number))).toEqual(['2', '1']);
  expect(done.all('[data-advice]').map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Try a cost of [456] in place of 2\.$/),
    expect.stringContaining('The bots cast it in 0%'),
    expect.stringMatching(/^Try a cost of [234] in place of 6\.$/),
  ]);
});

test('results say when they are for an earlier version, and a new name is only shown, as text', async () => {
  const bots = holdQuestions({ 1: 0.2 });
  const ana = await maker(await openSite(), [2, 3]);
  await ana.post(LAB);
  await bots.answer(QUESTIONS);
  await edit(ana, 1, { name: '<b>Fox</b>' });
  const renamed = await labOf(ana);
  expect([renamed.has('#lab-changed'), renamed.textOf('#lab-flagged a > b')]).toEqual([false, '<b>Fox</b>']);

  await edit(ana, 1, { cost: '5' });
  const changed = await labOf(ana);
  expect(changed.textOf('#lab-changed')).toContain('earlier version');
  expect(changed.textOf('[data-advice]')).toBe('Changed since the test');
  expect(changed.values('#lab-chart a:has(small)', 'data-number')).toEqual(['1']);
  await ana.post(LAB);
  const again = await labOf(ana);
  expect([again.has('#lab-changed'), again.values('progress')]).toEqual([false, ['0']]);
});

test('after a failed worker the page says so, and the run goes on', async () => {
  const bots = holdQuestions();
  const ana = await maker(await openSite());
  await ana.post(LAB);
  await bots.answer(QUESTIONS / 10);
  await bots.fail();
  const failed = await labOf(ana);
  expect([failed.hook('lab'), failed.textOf('#lab-start'), failed.has('[hx-get]')]).toEqual([
    'failed',
    'Go on testing',
    false,
  ]);
  await ana.post(LAB);
  const resumed = await labOf(ana);
  expect([resumed.hook('lab'), resumed.values('progress')]).toEqual(['running', ['10']]);
});

test('after a restart, a page that followed a run says that it was lost', async () => {
  holdQuestions();
  const before = await openSite();
  const ana = await maker(before);
  await ana.post(LAB);
  const [following] = (await labOf(ana)).values('#lab', 'hx-get');
  await before.app.close();
  const back = new Client((await openSite(['--data-dir', before.dataDir])).port);
  for (const cookie of ana.cookies) back.cookies.set(...cookie);
  const lost = await labOf(back, following);
  expect([lost.textOf('#lab-lost'), lost.textOf('#lab-start')]).toEqual([
    expect.stringContaining('restarted'),
    'Test my cards',
  ]);
  expect((await labOf(back)).has('#lab-lost')).toBe(false);
});

test('refuses an empty draft, a stranger, and one run too many', async () => {
  holdQuestions();
  const site = await openSite();
  const empty = await (await maker(site, [])).post(LAB);
  expect([empty.status, empty.alert]).toEqual([400, 'There is no card to test yet. Make one first.']);
  const stranger = new Client(site.port);
  expect([(await stranger.get(LAB)).status, (await stranger.post(LAB)).status]).toEqual([404, 404]);

  for (let count = 0; count < RUNS_AN_ADDRESS; count++) {
    const client = await maker(site);
    await client.post(LAB);
    expect((await labOf(client)).has('#lab-others')).toBe(count > 0);
  }
  const late = await (await maker(site)).post(LAB);
  expect([late.status, late.alert]).toEqual([429, expect.stringContaining('Several tests from your network')]);
});
