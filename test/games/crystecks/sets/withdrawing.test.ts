import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { pressOf } from '../../../../src/games/crystecks/collection/press.ts';
import { Wallets } from '../../../../src/games/crystecks/collection/wallets.ts';
import { PrintedSets, SETS } from '../../../../src/games/crystecks/sets/printed-sets.ts';
import { lora } from '../../../command/host.ts';
import { fakeTheClock, refusalOf } from '../../../match/table.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, concedeAt, madeFile, tableOf } from './collector.ts';

fakeTheClock();

const game = 'crystecks';
const WITHDRAWN = 'The host of this server has withdrawn that set.';

async function friends() {
  const site = await openSite();
  const [ana, boris] = [new Collector(site), new Collector(site)];
  const set = await ana.accept(madeFile(), { distribute: 'on' });
  const host = (...args: string[]) => lora([...args, '--data-dir', site.dataDir]);
  return { site, ana, boris, set, host, deck: await ana.deckOfPacks(set) };
}

describe('a withdrawn set', () => {
  it('has no page, file or packs, and cannot be uploaded, accepted or printed', async () => {
    const { site, ana, boris, set, host } = await friends();
    expect(await host('withdraw', set)).toMatchObject({
      code: 0,
      out: expect.stringContaining('(Made set 1) is withdrawn.'),
    });
    const answers = [
      await ana.get(`/crystecks/sets/${set}`),
      await boris.get(`/crystecks/sets/${set}.json`),
      await boris.upload(madeFile()),
      await boris.post(`/crystecks/sets/${set}/accept`),
      await ana.get(`/crystecks/packs/${set}`),
      await ana.post('/crystecks/packs', { set }),
    ];
    expect(answers.map(({ status, alert }) => [status, alert])).toEqual(Array(6).fill([410, WITHDRAWN]));
    expect([answers[0].page.textOf('h1'), answers[0].page.has('[type=file]')]).toEqual([
      'This set is withdrawn',
      false,
    ]);
    const sets = new PrintedSets(site.services.retention);
    const press = pressOf(new Wallets(site.services.retention, sets), sets, seeded(1));
    expect([refusalOf(await press.print(boris.player, madeFile())), await press.printersOf(boris.player)]).toEqual([
      'set-withdrawn',
      1,
    ]);
  });

  it('is offered nowhere, while other sets are', async () => {
    const { ana, boris, set, deck, host } = await friends();
    const other = await ana.accept({ ...madeFile(2), name: 'Another' });
    await boris.receive(madeFile());
    const paths = ['/crystecks', '/crystecks/shop', '/games/crystecks', `/crystecks/decks/${deck}`];
    const showing = async (id: string) => {
      const pages = [...(await Promise.all(paths.map((path) => ana.get(path)))), await boris.get('/crystecks')];
      return pages.map(({ body }) => body.includes(id));
    };
    expect(await showing(set)).toEqual(Array(5).fill(true));
    await host('withdraw', set);
    expect([await showing(set), await showing(other)]).toEqual([Array(5).fill(false), [true, true, true, true, false]]);
  });

  it('leaves decks that say what they lack, and that no table takes', async () => {
    const { ana, boris, set, deck, host } = await friends();
    const code = await boris.create('Boris', { game });
    await host('withdraw', set);
    for (const path of ['/crystecks', `/crystecks/decks/${deck}`])
      expect((await ana.get(path)).page.textOf('[data-withdrawn]')).toMatch(/has withdrawn/);
    for (const path of ['/matches', '/play', '/join'])
      expect((await ana.post(path, { game, code, nickname: 'Ana', deck })).alert).toMatch(
        /^That deck has cards of a set/,
      );
    expect((await ana.post('/play', { game, sets: set })).alert).toMatch(/none of the sets/);
  });

  it('lets a duel go on to its end, under other names, and is not offered after it', async () => {
    const { ana, boris, set, deck, host } = await friends();
    const server = await tableOf(ana, boris, { deck });
    const showsNames = async () => /Made \d/.test((await ana.get(`/m/${server.code}`)).body);
    expect(await showsNames()).toBe(true);
    await host('withdraw', set);
    expect(await showsNames()).toBe(false);
    await concedeAt(server, 5, 1);
    const { page } = await boris.get(`/crystecks/duels/${server.room.playthroughId}`);
    expect([page.hook('earned'), page.has('[data-offer]')]).toEqual(['12', false]);
  });

  it('comes back with every card and deck, but leaves a mended deck as it is', async () => {
    const { ana, set, deck, host } = await friends();
    const [owned, mended] = [await ana.owned(set), await ana.newDeck({ from: deck })];
    const [card] = await ana.owned('glimmerwood');
    await host('withdraw', set);
    const { deck: state } = JSON.parse((await ana.post(`/crystecks/decks/${mended}/state`, { [card]: '2' })).body);
    expect(state.contents).not.toContain('data-withdrawn');
    expect((await host('withdraw', '--undo', set)).out).toMatch(/is back/);
    expect([await ana.owned(set), (await ana.post('/play', { game, deck })).status]).toEqual([owned, 303]);
    expect((await ana.get(`/crystecks/decks/${mended}`)).page.textOf('[data-deck-size]')).toBe('2');
  });

  it('stays refused after its file has expired', async () => {
    const { site, boris, set, host } = await friends();
    await host('withdraw', set);
    rmSync(join(site.dataDir, SETS), { recursive: true });
    expect((await boris.upload(madeFile())).alert).toBe(WITHDRAWN);
    expect((await host('sets')).out).toMatch(/withdrawn +- +\(no longer stored\)/);
    expect((await host('withdraw', set, '--undo')).out).toMatch(/may be uploaded again/);
  });
});

describe('the commands', () => {
  it('take an id as it is pasted, and twice', async () => {
    const { set, host } = await friends();
    expect((await host('withdraw', '--undo', set)).out).toMatch(/is not withdrawn/);
    await host('withdraw', set);
    for (const typed of [
      ` ${set.toUpperCase()}\n`,
      `${set}.json`,
      `<https://lora.example/crystecks/sets/${set}.json?x>`,
    ])
      expect(await host('withdraw', typed)).toMatchObject({ code: 0, out: expect.stringMatching(/withdrawn already/) });
  });

  it.each([
    ['Hollow', /vanilla/],
    ['http://lora.example/crystecks/sets/glimmerwood', /vanilla/],
    ['../players/x', /lora sets/],
    ['f'.repeat(24), /there is no set/],
  ])('refuse %s', async (typed, reason) => {
    const { host } = await friends();
    expect(await host('withdraw', typed)).toMatchObject({ code: 1, out: '', err: expect.stringMatching(reason) });
  });

  it('find a set by its name or that of a card', async () => {
    const { ana, set, host } = await friends();
    const file = madeFile(2);
    file.cards[7].name = 'Šumska Vila';
    const other = await ana.receive(file);
    const found = async (...words: string[]) => (await host('sets', ...words)).out.match(/^[0-9a-f]{24}/gm)?.sort();
    expect([await found(), await found('SET', '1'), await found('sumska'), await found('🙂')]).toEqual([
      [set, other].sort(),
      [set],
      [other],
      undefined,
    ]);
  });
});
