import { describe, expect, it } from 'vitest';
import { parseSetRule } from '../../../../src/games/crystecks/rules/sets/allowed.ts';
import { fakeTheClock, unwrap } from '../../../match/table.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, madeFile, tableOf } from './collector.ts';

fakeTheClock();

const game = 'crystecks';
const setsIn = (deck) => [...new Set(deck.lines.map(({ card }) => card.set))];

async function friends() {
  const site = await openSite();
  const [ana, boris] = [new Collector(site), new Collector(site)];
  const set = await ana.accept(madeFile());
  return { site, ana, boris, set, deck: await ana.deckOfPacks(set) };
}

it.each([
  [{}, {}],
  [{ sets: ' Any ' }, {}],
  [{ allow: 'any', sets: 'hollow' }, {}],
  [{ allow: 'vanilla', sets: 'hollow' }, { sets: 'vanilla' }],
  [{ allow: 'chosen', sets: ['twinlight', 'hollow', 'glimmerwood'] }, { sets: 'vanilla' }],
  [{ sets: 'Twinlight, hollow,hollow' }, { sets: 'hollow,twinlight' }],
  [{ sets: 'vanilla,abc' }, { sets: 'abc,glimmerwood,hollow,twinlight' }],
  [{ allow: 'chosen' }, undefined],
  [{ allow: 'some' }, undefined],
  [{ sets: 7 }, undefined],
  [{ sets: '../x' }, undefined],
  [{ sets: [...'abcdefghijklm'] }, undefined],
])('a table’s rule %j is %j, and parses back to itself', (typed, rule) => {
  expect([parseSetRule(typed), rule && parseSetRule(rule)]).toEqual([rule, rule]);
});

describe('a table of vanilla cards', () => {
  it('takes starters, and refuses other decks on every form', async () => {
    const { ana, boris, deck } = await friends();
    const code = await boris.create('Boris', { game, sets: 'vanilla', deck: 'wildfire' });
    expect((await ana.get(`/m/${code}`)).page.values('[name=deck]')).not.toContain(deck);
    const own = await ana.create('Ana', { game, allow: 'vanilla' });
    for (const path of ['/matches', '/play', '/join', `/m/${own}/loadout`])
      expect((await ana.post(path, { game, code, sets: 'vanilla', nickname: 'Ana', deck })).alert).toMatch(
        /does not allow/,
      );
  });
});

describe('a table of chosen sets', () => {
  it('is offered with the sets that I have accepted', async () => {
    const { ana, set } = await friends();
    expect((await ana.get('/games/crystecks')).page.values('[name=sets]')).toEqual([
      set,
      'glimmerwood',
      'twinlight',
      'hollow',
    ]);
    expect((await ana.post('/matches', { game, nickname: 'Ana', allow: 'chosen' })).alert).toMatch(/tick 1 to 12/);
    expect((await ana.post('/matches', { game, nickname: 'Ana', sets: 'nowhere' })).alert).toMatch(/none of the sets/);
  });

  it('links to them, and deals a deck to someone who has none', async () => {
    const { ana, boris, set, deck } = await friends();
    const code = await ana.create('Ana', { game, sets: set, deck });
    const { page, body } = await boris.get(`/m/${code}`);
    expect([page.values('[name=deck]'), page.values('[data-allowed-sets] a', 'href')]).toEqual([
      ['dealt'],
      [`/crystecks/sets/${set}`],
    ]);
    expect(body).not.toContain('Made set');
    for (const guest of [{}, { deck: 'dealt' }, { deck: 'wildfire' }]) {
      const { match } = await tableOf(ana, boris, { sets: set, deck }, guest);
      expect(match.seats.map(({ loadout }) => setsIn(loadout))).toEqual([[set], [set]]);
    }
  });

  it('gives a bot the same cards', async () => {
    const { site, ana, set, deck } = await friends();
    const { headers } = await ana.post('/play', { game, sets: set, deck });
    const { sides } = unwrap(await site.registry.find(headers.location.slice(3))).match.playthrough.state;
    expect(setsIn({ lines: sides[1].deck })).toEqual([set]);
  });
});

describe('the deck builder', () => {
  it('offers the cards that I own, and takes no other', async () => {
    const { ana, set } = await friends();
    const [id, owned] = [await ana.newDeck(), await ana.owned(set)];
    const offered = (await ana.get(`/crystecks/decks/${id}`)).page.values(`[data-set="${set}"]`, 'data-key');
    expect(offered.sort()).toEqual(owned.sort());
    const number = Array.from({ length: 30 }, (_, at) => at + 1).find((each) => !owned.includes(`${set}.${each}`));
    expect((await ana.save(id, { [`${set}.${number}`]: '1' })).alert).toMatch(/do not own/);
    expect((await ana.post('/crystecks/decks', { list: `Made ${number}` })).alert).toMatch(/^Line 1.*do not own/);
  });

  it('holds at most two of a card, however many sets have it', async () => {
    const { ana, set } = await friends();
    const twin = await ana.accept({ ...madeFile(), name: 'Renamed' });
    const [first, second] = [await ana.owned(set), await ana.owned(twin)];
    const number = first.map((key) => key.split('.')[1]).find((each) => second.includes(`${twin}.${each}`));
    const id = await ana.newDeck();
    expect((await ana.save(id, { [`${set}.${number}`]: '1', [`${twin}.${number}`]: '1' })).status).toBe(200);
    expect((await ana.save(id, { [`${twin}.${number}`]: '2' })).alert).toMatch(/plays just as/);
    expect((await ana.post('/crystecks/decks', { list: `2 (${set} ${number})\n1 (${twin} ${number})` })).alert).toMatch(
      /^Line 2/,
    );
  });

  it('writes a list that gives the same cards, whatever their names and my replacements', async () => {
    const ana = new Collector(await openSite());
    const names = ['Ode: "Đurđevak"', '7 Љиљан 2', 'Twin', 'Twin', '2', '(x 1)', '👨‍👩‍👧‍👦'.repeat(32)];
    const file = madeFile();
    const set = await ana.accept({ ...file, cards: file.cards.map((card, at) => ({ ...card, name: names[at % 7] })) });
    const owned = await ana.owned(set);
    const id = await ana.newDeck();
    const { deck } = await ana.save(id, Object.fromEntries(owned.map((key) => [key, '2'])));
    await ana.post(`/crystecks/sets/${set}/looks`, { card: owned[0].split('.')[1], reroll: 'name' });
    for (const { list } of [deck, await ana.deck(id)])
      expect((await ana.deck(await ana.newDeck({ list }))).copies).toEqual(deck.copies);
  });
});
