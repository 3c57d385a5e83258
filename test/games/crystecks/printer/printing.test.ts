import { describe, expect, it, vi } from 'vitest';
import { PRICES } from '../../../../src/games/crystecks/collection/trades.ts';
import { fakeTheClock, unwrap } from '../../../match/table.ts';
import { faultyStore } from '../../../storage/faulty.ts';
import { concedeAt } from '../sets/collector.ts';
import { type Maker, openMaker } from './maker.ts';

fakeTheClock();

const setsOf = async (ana: Maker): Promise<string[]> => ((await ana.stored())?.sets ?? []).map(({ id }) => id);

async function buyPrinter(ana: Maker): Promise<void> {
  await ana.haveCoins(PRICES.printer);
  await ana.post('/crystecks/printers');
}

describe('printing', () => {
  it('leads to the free packs, and uses one printer however often it is sent', async () => {
    const ana = await openMaker();
    const draft = await ana.fullDraft();
    await buyPrinter(ana);
    const answers = [
      ...(await Promise.all([1, 2, 3].map(() => ana.post(`${draft}/print`)))),
      await ana.post(`${draft}/print`),
    ];
    const sets = await setsOf(ana);
    expect([sets.length, await ana.printers()]).toEqual([1, 1]);
    expect(answers.map(({ headers }) => headers.location)).toEqual(Array(4).fill(`/crystecks/packs/${sets[0]}`));
    expect((await ana.get(answers[0].headers.location)).status).toBe(200);
    expect(await ana.owned(sets[0])).toHaveLength(15);
    expect((await ana.get(`${draft}/print`)).headers.location).toBe(`/crystecks/sets/${sets[0]}`);
  });

  it('two drafts at once with one printer prints one, and points the other to the shop', async () => {
    const ana = await openMaker();
    const drafts = [await ana.fullDraft(), await ana.fullDraft('duel')];
    const answers = await Promise.all(drafts.map((draft) => ana.post(`${draft}/print`)));
    const refused = answers.filter(({ status }) => status !== 303);
    expect(refused.map(({ page }) => [page.has('#buy-printer'), page.has('#confirm-print')])).toEqual([[true, false]]);
    expect([(await setsOf(ana)).length, await ana.printers()]).toEqual([1, 0]);
  });

  it('freezes the set, and a new edition takes another printer', async () => {
    const ana = await openMaker();
    const draft = await ana.fullDraft();
    const first = await ana.print(draft);
    await ana.edit(`${draft}/cards/1`, { name: 'Second thoughts' });
    expect((await ana.post(`${draft}/print`)).alert).toMatch(/Set Printer/);
    await buyPrinter(ana);
    expect((await ana.print(draft)).id).not.toBe(first.id);
    await ana.post(`${draft}/delete`);
    expect(JSON.parse((await ana.get(`/crystecks/sets/${first.id}.json`)).body)).toEqual(first.file);
  });

  it('refuses an unfinished or flawed draft, leads to what is wrong, and uses nothing', async () => {
    const ana = await openMaker();
    const draft = await ana.newDraft();
    await ana.edit(`${draft}/cards/7`, { name: 'Giant', power: '12', health: '12' });
    const unfinished = await ana.post(`${draft}/print`);
    expect([unfinished.status, unfinished.page.textOf('main')]).toEqual([400, expect.stringContaining('29 places')]);
    expect((await ana.post(`${draft}/fill`, { step: 'print' })).headers.location).toBe(`${draft}/print`);
    const { page, alert } = await ana.post(`${draft}/print`);
    expect([alert, page.values('[data-fault] a', 'href')]).toEqual(['The set was not printed.', [`${draft}/cards/7`]]);
    expect([await setsOf(ana), await ana.printers()]).toEqual([[], 1]);
  });

  it('first offers the trials, says what the maker gets, and names a card that leaves much unspent', async () => {
    const ana = await openMaker();
    const draft = await ana.newDraft();
    const weak = await ana.edit(`${draft}/cards/1`, { name: 'Runt', cost: '6', power: '1', health: '1' });
    const fair = await ana.edit(`${draft}/cards/2`, { name: 'Ox', cost: '6', power: '6', health: '6' });
    expect([weak.page.has('.slack'), fair.page.has('.slack')]).toEqual([true, false]);
    await ana.post(`${draft}/fill`);
    const { page } = await ana.get(`${draft}/print`);
    expect([page.values('[data-slack] a', 'href'), page.values('#lab', 'href'), page.values('[name=deck]')]).toEqual([
      [`${draft}/cards/1`],
      [`${draft}/lab`],
      [`draft-${draft.split('/').at(-1)}`],
    ]);
    const owned = await ana.owned((await ana.print(draft)).id);
    expect(page.textOf('main')).toContain(`${owned.length} of the 30 cards`);
  });

  it.each(['crystecks-sets', 'crystecks-wallets'])(
    'that is killed before it writes to %s can be done again',
    async (lost) => {
      const store = faultyStore();
      const ana = await openMaker([], { store });
      const draft = await ana.fullDraft();
      store.fail(new RegExp(`^replace ${lost}`));
      expect((await ana.post(`${draft}/print`)).status).toBe(503);
      await ana.site.services.close();
      store.mend();
      const next = await openMaker([], { store });
      expect([await setsOf(next), await next.printers()]).toEqual([[], 1]);
      const { id } = await next.print(draft);
      expect([await setsOf(next), await next.printers()]).toEqual([[id], 0]);
    },
  );
});

it('a draft of one card can be duelled with at once, against a bot alone and for no coins', async () => {
  const ana = await openMaker();
  const draft = await ana.newDraft();
  await ana.edit(`${draft}/cards/5`, { name: 'Giant', power: '12', health: '12' });
  await ana.edit(`${draft}/cards/4`, { name: 'Blank', type: 'spell' });
  const { page } = await ana.get(draft);
  const form = Object.fromEntries(
    page.all('[action="/play"] [name]').map(({ attributes }) => [attributes.name, attributes.value]),
  );
  expect((await ana.post('/matches', { ...form, nickname: 'Ana' })).status).toBe(400);
  expect((await ana.get(page.values('#lab', 'href')[0])).status).toBe(200);

  const code = (await ana.post('/play', form)).headers.location.slice(3);
  const [tab, server] = [await ana.open(code), unwrap(await ana.site.registry.find(code))];
  const names = server.match.seats[0].loadout.lines.map(({ card }) => card.name);
  expect([names.includes('Giant'), names.includes('Blank')]).toEqual([true, false]);
  await concedeAt(server, 5, 1, async () => {
    await vi.advanceTimersByTimeAsync(500);
    await tab.settle();
  });
  const spoils = (await ana.get(`/crystecks/duels/${server.room.playthroughId}`)).page;
  expect([await ana.coins(), spoils.hook('earned'), spoils.values('a', 'href')]).toEqual([0, '0', [draft]]);
  expect((await ana.designs(draft)).filter(Boolean)).toHaveLength(2);
});
