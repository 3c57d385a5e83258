import { describe, expect, it } from 'vitest';
import { fakeTheClock } from '../../../match/table.ts';
import { type Maker, openMaker } from './maker.ts';

fakeTheClock();

/** Each step's title, then the first letters of its places' rarities. */
async function stepsOf(ana: Maker, draft: string): Promise<string[]> {
  const links = (await ana.get(draft)).page.values('.draft-steps a', 'href');
  const pages = await Promise.all((links.length > 0 ? links : [draft]).map(async (path) => (await ana.get(path)).page));
  return pages.map((page) => {
    const groups = page.all('.places').map((group) => group.all('a > small').map(({ text }) => text[0]));
    return [page.textOf('[aria-current=step] b') ?? 'Only', ...groups.map((letters) => letters.join(''))].join(' ');
  });
}

async function declare(ana: Maker, draft: string, crystals: number[]) {
  return ana.edit(draft, { restore: JSON.stringify({ name: 'Declared', crystals }) });
}

const BY_COLOUR = ['Red', 'Green', 'Blue', 'Cyan', 'Magenta', 'Yellow'].map((colour) => `${colour} MRUCC`);

it.each([
  ['standard', [], BY_COLOUR],
  ['prismatic', [], BY_COLOUR],
  ['void', [], [`Only ${'R'.repeat(6)}${'U'.repeat(12)}${'C'.repeat(12)}`]],
  ['duel', [1, 3], ['Crystals', 'Red MRRUUUUCCCCCCCC', 'Blue MRRUUUUCCCCCCCC']],
  [
    'hybrid',
    [1, 6, 6, 3, 3, 1],
    ['Crystals', 'Red + Yellow MRRUUCCCCC', 'Yellow + Blue MRRUUCCCCC', 'Blue + Red MRRUUCCCCC'],
  ],
  ['pyramid', [2, 1, 3, 4, 6, 5], ['Tier 1 RUUUUCCCC', 'Tier 2 RRUUCC RRUUCC', 'Tier 3 MRUU MRUU', 'Outcast M']],
] as const)('a %s draft has its steps, and prints once the rest is filled', async (paradigm, crystals, steps) => {
  const ana = await openMaker();
  const draft = await ana.newDraft(paradigm);
  await declare(ana, draft, [...crystals]);
  expect(await stepsOf(ana, draft)).toEqual(steps);
  await ana.edit(`${draft}/cards/1`, { name: 'My own' });
  await ana.post(`${draft}/fill`);
  const { file } = await ana.print(draft);
  expect([file.paradigm, file.cards.length, file.cards[0].name]).toEqual([paradigm, 30, 'My own']);
  expect((await (await openMaker()).upload(file)).status).toBe(303);
});

it('a step shows which places are filled, empty or flawed, and the arrows follow its order', async () => {
  const ana = await openMaker();
  const draft = await ana.newDraft();
  await ana.edit(`${draft}/cards/5`, { keep: 'on' });
  await ana.edit(`${draft}/cards/3`, { type: 'spell' });
  await ana.edit(`${draft}/cards/6`, { keep: 'on' });
  const { page } = await ana.get(draft);
  expect(page.values('[data-place]', 'data-state')).toEqual(['filled', 'empty', 'flawed', 'empty', 'empty']);
  expect([page.values('[data-step-size]', 'data-step-size').join(''), page.textOf('[data-draft-size]')]).toEqual([
    '210000',
    '3',
  ]);
  const ways = async (number: number) =>
    (await ana.get(`${draft}/cards/${number}`)).page.values('.bench-ways a', 'href').map((to) => to.replace(draft, ''));
  expect([await ways(5), await ways(6)]).toEqual([
    ['#place-5', '/cards/26', '/cards/4'],
    ['?step=2#place-6', '/cards/7', '/cards/15'],
  ]);
});

it('filling can be taken back, but for the cards that were made or changed by their maker', async () => {
  const ana = await openMaker();
  const draft = await ana.newDraft();
  const { kept } = await ana.edit(`${draft}/cards/1`, { name: 'Mine' });
  await ana.post(`${draft}/fill`);
  const filled = await ana.designs(draft);
  await ana.post(`${draft}/fill`);
  expect([await ana.designs(draft), filled[0], filled.includes(null)]).toEqual([filled, kept, false]);
  await ana.edit(`${draft}/cards/9`, { name: 'Adopted' });
  await ana.post(`${draft}/unfill`);
  expect((await ana.designs(draft)).flatMap((design) => design?.name ?? [])).toEqual(['Mine', 'Adopted']);
});

describe('declaring crystals', () => {
  it('refuses a crystal or a pair that the set has, and the page says so beforehand', async () => {
    const ana = await openMaker();
    const [duel, hybrid] = [await ana.newDraft('duel'), await ana.newDraft('hybrid')];
    const { page } = await declare(ana, duel, [1, 3]);
    await declare(ana, hybrid, [1, 2, 1, 3, 4, 5]);
    expect(page.values('[data-why]', 'id')).toEqual(['crystal.1-3', 'crystal.2-1']);
    for (const answer of [await ana.edit(duel, { 'crystal.1': '3' }), await ana.edit(hybrid, { 'crystal.4': '2' })])
      expect(answer).toMatchObject({ status: 400, alert: 'The set has that crystal, or that pair, already.' });
    expect((await declare(ana, duel, [1, 1])).status).toBe(400);
  });

  it.each(['duel', 'hybrid', 'pyramid'] as const)(
    'of a full %s and changing back loses nothing of its maker’s',
    async (paradigm) => {
      const ana = await openMaker();
      const draft = await ana.fullDraft(paradigm);
      for (let number = 1; number <= 30; number++) await ana.edit(`${draft}/cards/${number}`, { keep: 'on' });
      const [before, { page, snapshot }] = [await ana.designs(draft), await ana.edit(draft)];
      const [other] = page.values('[name="crystal.1"][aria-pressed=false]:not([data-why])');
      await ana.edit(draft, { 'crystal.1': other });
      expect((await ana.edit(`${draft}/cards/1`)).kept.cost).toContain(Number(other));
      await ana.edit(draft, { restore: snapshot });
      expect(await ana.designs(draft)).toEqual(before);
    },
  );

  it('remakes the cards by chance that no longer fit, and leaves the maker’s own', async () => {
    const ana = await openMaker();
    const draft = await ana.newDraft('duel');
    await declare(ana, draft, [1, 3]);
    await ana.edit(`${draft}/cards/1`, { name: 'Mine', type: 'spell', 'effect.1.action': 'damage' });
    await ana.post(`${draft}/fill`);
    const before = await ana.designs(draft);
    await ana.edit(draft, { 'crystal.1': '2' });
    const [after, { page }] = [await ana.designs(draft), await ana.get(`${draft}?step=2`)];
    expect(page.values('[data-place]:has(.flaw-mark)', 'data-place')).toEqual(['1']);
    expect([after[0].name, after.filter(({ byChance }) => byChance).length]).toEqual(['Mine', 29]);
    expect(after.slice(15)).toEqual(before.slice(15));
  });

  it('keeps the second colour of a card in a Pyramid', async () => {
    const ana = await openMaker();
    const draft = await ana.newDraft('pyramid');
    await declare(ana, draft, [1, 2, 3, 4, 5, 6]);
    await ana.edit(`${draft}/cards/1`, { colours: '1,3', cost: '2' });
    const coloursUnder = async (first: number) => {
      await ana.edit(draft, { 'crystal.1': `${first}` });
      const { crystal, cost } = (await ana.edit(`${draft}/cards/1`)).kept;
      return [crystal, cost];
    };
    expect([await coloursUnder(2), await coloursUnder(3)]).toEqual([
      [2, [2, 3]],
      [3, [2, 3]],
    ]);
  });
});

it('a crystal of a Prismatic set gets exactly two cards of two colours', async () => {
  const ana = await openMaker();
  const draft = await ana.newDraft('prismatic');
  for (const number of [1, 2]) await ana.edit(`${draft}/cards/${number}`, { colours: '1,4' });
  expect((await ana.edit(`${draft}/cards/3`, { colours: '1,2' })).alert).toMatch(/cannot have those colours/);
  for (const number of [6, 7, 8]) await ana.edit(`${draft}/cards/${number}`, { keep: 'on' });
  expect(new Set((await ana.edit(`${draft}/cards/9`, { cost: '2' })).kept.cost.filter(Boolean)).size).toBe(2);
});
