import { describe, expect, it } from 'vitest';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { fakeTheClock, unwrap } from '../../../match/table.ts';
import { openSite } from '../../../web/friends.ts';
import { listOf, Visitor } from './visitor.ts';

fakeTheClock();

const game = 'crystecks';
const [FIRST, SECOND, THIRD] = STARTERS;

async function friends() {
  const site = await openSite();
  const [ana, boris] = [new Visitor(site.port), new Visitor(site.port)];
  const decksAt = async (code: string) =>
    unwrap(await site.registry.find(code)).match.seats.map((seat) => seat?.loadout?.name);
  return { site, ana, boris, decksAt, own: await ana.newDeck({ name: 'Secret brew', list: listOf() }) };
}

describe('the field deck', () => {
  it('names a starter or one of my decks, on each form', async () => {
    const { ana, boris, own, decksAt } = await friends();
    const code = await ana.create('Ana', { game, deck: own });
    await boris.post('/join', { code, nickname: 'Boris', deck: SECOND.id });
    expect(await decksAt(code)).toEqual(['Secret brew', SECOND.name]);
    const { headers } = await ana.post('/play', { game, deck: THIRD.id });
    expect((await decksAt(headers.location.slice(3)))[0]).toBe(THIRD.name);
  });

  it('may be left out, and then a starter is used', async () => {
    const { ana, boris, decksAt } = await friends();
    const code = await ana.create('Ana', { game, deck: '' });
    await boris.join(code, 'Boris');
    const names = STARTERS.map(({ name }) => name);
    expect((await decksAt(code)).map((name) => names.includes(name))).toEqual([true, true]);
  });

  it('is refused with the cause, and makes no table and takes no seat', async () => {
    const { site, ana, boris, own, decksAt } = await friends();
    const code = await ana.create('Ana', { game });
    const draft = await boris.newDeck();
    for (const path of ['/matches', '/play', '/join']) {
      const tryWith = (deck: string) => boris.post(path, { game, code, nickname: 'Boris', deck });
      expect(await tryWith(draft)).toMatchObject({
        status: 400,
        alert: 'That deck is not finished: it needs 30 cards.',
      });
      for (const deck of [own, 'nonsense']) expect((await tryWith(deck)).alert).toMatch(/^You have no such deck/);
    }
    expect([site.registry.size, await decksAt(code)]).toEqual([1, [undefined, undefined]]);
  });

  it('freezes the deck, so deleting it changes no table', async () => {
    const { ana, boris, own, decksAt } = await friends();
    const code = await ana.create('Ana', { game, deck: own });
    await ana.post(`/crystecks/decks/${own}/delete`);
    await boris.join(code, 'Boris');
    expect((await decksAt(code))[0]).toBe('Secret brew');
  });
});

describe('the picker', () => {
  it('lists the starters and my finished decks, with my last choice selected', async () => {
    const { ana, boris, own } = await friends();
    await ana.newDeck();
    const chosenAt = async (path: string) => (await ana.get(path)).page.values('[name=deck][checked]');
    expect((await ana.get('/games/crystecks')).page.values('[name=deck]')).toEqual([
      ...STARTERS.map(({ id }) => id),
      own,
    ]);
    expect(await chosenAt('/games/crystecks')).toEqual([own]);
    await ana.create('Ana', { game, deck: SECOND.id });
    expect(await chosenAt('/games/crystecks')).toEqual([SECOND.id]);
    await ana.create('Ana', { game, deck: own });
    expect(await chosenAt(`/m/${await boris.create('Boris', { game })}`)).toEqual([own]);
    expect(await chosenAt(`/games/crystecks?deck=${THIRD.id}`)).toEqual([THIRD.id]);
    await ana.post(`/crystecks/decks/${own}/delete`);
    expect(await chosenAt('/games/crystecks')).toEqual([FIRST.id]);
  });

  it('comes before the seat for someone who types the code on the home page, in this game alone', async () => {
    const { ana, boris } = await friends();
    const visit = async (code: string) => {
      const { headers } = await boris.post('/join', { code, nickname: 'Boris', 'pick-seat': 'on' });
      return (await boris.get(headers.location)).page;
    };
    const invite = await visit(await ana.create('Ana', { game }));
    expect([invite.values('[action="/join"] [name=nickname]'), invite.has('[name=deck]')]).toEqual([['Boris'], true]);
    const table = await visit(await ana.create('Ana'));
    expect([table.has('#room'), table.has('#loadout')]).toEqual([true, false]);
  });
});

it('Play beside a deck seats a bot of the level that was chosen last', async () => {
  const { site, ana } = await friends();
  await ana.post('/play', { game, level: 'easy' });
  const [level] = (await ana.get('/crystecks')).page.values('.deck-play [name=level]');
  const { headers } = await ana.post('/play', { game, level });
  expect(unwrap(await site.registry.find(headers.location.slice(3))).match.seats[1].bot).toBe('easy');
});

describe('in a lobby', () => {
  it('the picker starts from the deck that I have at that table', async () => {
    const { ana, own } = await friends();
    const code = await ana.create('Ana', { game, deck: own });
    await ana.create('Ana', { game, deck: THIRD.id });
    expect((await ana.get(`/m/${code}/loadout`)).page.values('[name=deck][checked]')).toEqual([own]);
  });

  it('I see my deck and change it, and nobody else sees it', async () => {
    const { ana, boris, own, decksAt } = await friends();
    const code = await ana.create('Ana', { game, deck: SECOND.id });
    const [mine, theirs] = [await ana.open(code), await boris.open(code)];
    expect(mine.page.textOf('[data-own-deck]')).toBe(SECOND.name);
    expect((await ana.post(`/m/${code}/loadout`, { deck: own })).headers.location).toBe(`/m/${code}`);
    await Promise.all([mine.settle(), theirs.settle()]);
    expect(mine.page.textOf('[data-own-deck]')).toBe('Secret brew');
    const pages = await Promise.all(['', '/watch', '/loadout'].map((path) => boris.get(`/m/${code}${path}`)));
    expect([...theirs.frames, ...pages.map(({ body }) => body)].join()).not.toMatch(/Secret brew|data-own-deck/);
    expect((await boris.post(`/m/${code}/loadout`, { deck: FIRST.id })).status).toBe(403);
    expect((await ana.post(`/m/${code}/loadout`, { deck: '' })).status).toBe(400);

    await boris.join(code, 'Boris');
    const late = await ana.post(`/m/${code}/loadout`, { deck: FIRST.id });
    expect([late.status, late.page.has(`main a[href="/m/${code}"]`)]).toEqual([409, true]);
    expect((await decksAt(code))[0]).toBe('Secret brew');
  });
});
