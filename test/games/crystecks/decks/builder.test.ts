import { describe, expect, it } from 'vitest';
import { MOST_DECKS } from '../../../../src/games/crystecks/decks/shelf.ts';
import { checkSet } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { parseCard } from '../../../../src/games/crystecks/rules/cards/parse.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';
import { fakeTheClock } from '../../../match/table.ts';
import { openSite } from '../../../web/friends.ts';
import { CARDS, KEYS, listOf, Visitor } from './visitor.ts';

fakeTheClock();

const [FIRST, SECOND] = KEYS;
const visit = async (flags: string[] = [], headers = {}) => new Visitor((await openSite(flags)).port, headers);

describe('the builder', () => {
  it('makes, renames and deletes a deck, each once however often it is asked', async () => {
    const ana = await visit();
    const [id] = (await ana.get('/crystecks')).page.values('#new-deck');
    expect(await Promise.all([ana.newDeck({ id }), ana.newDeck({ id })])).toEqual([id, id]);
    await ana.newDeck();
    expect(await ana.deckNames()).toEqual(['New deck 2', 'New deck']);
    await ana.save(id, { name: '  <b>Љ:  "Đ" ' });
    await ana.save(id, { name: ' ' });
    expect(await ana.deckNames()).toEqual(['New deck 2', '<b>Љ: "Đ"']);
    expect((await ana.get(`/crystecks/decks/${id}`)).page.values('#deck-name')).toEqual(['<b>Љ: "Đ"']);
    for (const _ of [1, 2]) expect((await ana.post(`/crystecks/decks/${id}/delete`)).status).toBe(303);
    expect(await ana.deckNames()).toEqual(['New deck 2']);
    expect(await ana.save(id, { [FIRST]: '1' })).toMatchObject({
      status: 404,
      alert: expect.stringMatching(/no such deck/),
    });
  });

  it('gives the copy of a deck with the longest name a name of its own', async () => {
    const ana = await visit();
    await ana.newDeck({ from: await ana.newDeck({ name: 'Љ'.repeat(40) }) });
    expect(await ana.deckNames()).toEqual([`${'Љ'.repeat(38)} 2`, 'Љ'.repeat(40)]);
  });

  it('keeps the changes of two tabs, and counts a repeat once', async () => {
    const ana = await visit();
    const id = await ana.newDeck();
    await Promise.all([{ [FIRST]: '1' }, { [FIRST]: '1' }, { [SECOND]: '2' }].map((fields) => ana.save(id, fields)));
    expect((await ana.deck(id)).copies).toEqual({ [FIRST]: 1, [SECOND]: 2 });
    expect((await ana.save(id, { [FIRST]: '0' })).deck.copies).toEqual({ [SECOND]: 2 });
  });

  it.each([
    [{ [KEYS[20]]: '1' }, 'A deck holds 30 cards. Take one out first.'],
    [{ [FIRST]: '3' }, 'A deck holds none, one or two of a card.'],
    [{ [FIRST]: 'two' }, 'A deck holds none, one or two of a card.'],
    [{ 'nowhere.1': '1' }, 'There is no such card.'],
    [{ name: 'x'.repeat(41) }, 'A deck’s name has at most 40 characters.'],
  ])('refuses %j, and leaves the deck as it was', async (fields, alert) => {
    const ana = await visit();
    const id = await ana.newDeck({ list: listOf() });
    const deck = await ana.deck(id);
    expect(await ana.save(id, fields)).toEqual({ status: 400, alert, deck });
  });

  it('swaps a card of a full deck in one change', async () => {
    const ana = await visit();
    const { deck } = await ana.save(await ana.newDeck({ list: listOf() }), { [KEYS[20]]: '2', [FIRST]: '0' });
    expect([deck.copies[FIRST], deck.copies[KEYS[20]]]).toEqual([undefined, 2]);
  });

  it('offers every card, draws the curve, and offers play only with 30', async () => {
    const ana = await visit();
    const costing = (cost: number) => KEYS[CARDS.findIndex((card) => card.cost.length === cost)];
    const id = await ana.newDeck();
    await ana.save(id, { [costing(1)]: '1', [costing(3)]: '2' });
    const { page } = await ana.get(`/crystecks/decks/${id}`);
    expect(page.values('[data-key]', 'data-key').sort()).toEqual(KEYS.toSorted());
    expect(page.values('[data-column]', 'data-column').join(' ')).toBe('1 0 2 0 0 0 0');
    expect([page.has('[action="/play"]'), page.textOf('.deck-actions')]).toEqual([false, 'Add 27 more cards to play.']);
    await ana.post(`/crystecks/decks/${id}/list`, { list: listOf() });
    expect((await ana.get(`/crystecks/decks/${id}`)).page.values('[action="/play"] [name=deck]')).toEqual([id]);
  });

  it('copies a starter, whose list in Cyrillic makes the same deck again', async () => {
    const ana = await visit([], { 'accept-language': 'sr' });
    const { copies, list } = await ana.deck(await ana.newDeck({ from: STARTERS[0].id }));
    expect(copies).toEqual(
      Object.fromEntries(STARTERS[0].lines.map((line) => [`${line.card.set}.${line.card.number}`, line.copies])),
    );
    expect(list).toMatch(/^\d \p{Script=Cyrillic}/u);
    const padded = `${'# Белешка уз шпил\r\n'.repeat(100)}${list}`;
    expect((await ana.deck(await ana.newDeck({ list: padded }))).copies).toEqual(copies);
  });

  it('gives a wrong list back with the line named, and changes nothing', async () => {
    const ana = await visit();
    const id = await ana.newDeck({ list: listOf() });
    const list = `2 ${CARDS[40].name}\n\n2x </textarea>`;
    for (const path of ['/crystecks/decks', `/crystecks/decks/${id}/list`]) {
      const { status, alert, page } = await ana.post(path, { list });
      expect([status, alert]).toEqual([400, 'Line 3, “2x </textarea>”: no card has that name.']);
      expect(page.all('[name=list]')).toHaveLength(1);
      expect(page.textOf('[name=list]')).toContain(CARDS[40].name.split(/\W/)[0]);
    }
    expect([Object.keys((await ana.deck(id)).copies).length, await ana.deckNames()]).toEqual([15, ['New deck']]);
    expect(await ana.post('/crystecks/decks', { list: 'a'.repeat(40_000) })).toMatchObject({
      status: 413,
      alert: expect.stringContaining('32 kB'),
    });
  });

  it("shows and changes nobody else's deck", async () => {
    const { port } = await openSite();
    const [ana, boris] = [new Visitor(port), new Visitor(port)];
    const id = await ana.newDeck({ list: listOf() });
    await boris.post(`/crystecks/decks/${id}/delete`);
    const tries = [
      boris.get(`/crystecks/decks/${id}`),
      boris.save(id, { name: 'Mine' }),
      boris.post('/crystecks/decks', { from: id }),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
    expect(await ana.deckNames()).toEqual(['New deck']);
  });

  it('limits the decks of a player, and the new decks of an address', async () => {
    const { port } = await openSite(['--no-journal']);
    const ana = new Visitor(port);
    for (let made = 0; made < MOST_DECKS; made++) await ana.newDeck();
    expect((await ana.post('/crystecks/decks')).alert).toMatch(/as many decks as one player may: 50/);
    for (let asked = MOST_DECKS + 1; asked < 200; asked++) await new Visitor(port).newDeck();
    expect((await new Visitor(port).post('/crystecks/decks')).status).toBe(429);
  });
});

describe('the vanilla sets', () => {
  it('each have a link, a page and a file that holds a legal set', async () => {
    const ana = await visit();
    const links = (await ana.get('/crystecks')).page.values('a[href^="/crystecks/sets/"]', 'href');
    expect(links).toHaveLength(3);
    for (const [index, link] of links.entries()) {
      const { name, paradigm, cards } = VANILLA_SETS[index];
      const { page } = await ana.get(link);
      expect([page.textOf('h1'), page.hook('paradigm'), page.all('.face').length]).toEqual([name, paradigm, 30]);
      const file = JSON.parse((await ana.get(`${link}.json`)).body);
      expect(file).toMatchObject({ format: 'crystecks-set', version: 1, name, paradigm });
      expect(file.cards.map((card, place) => ({ ...card, set: VANILLA_SETS[index].id, number: place + 1 }))).toEqual(
        cards,
      );
      expect(checkSet({ paradigm, cards: file.cards.map(parseCard) })).toEqual([]);
    }
    for (const path of ['none', 'none.json']) expect((await ana.get(`/crystecks/sets/${path}`)).status).toBe(404);
  });
});
