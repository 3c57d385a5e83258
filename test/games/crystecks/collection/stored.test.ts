import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { accept } from '../../../../src/core/result.ts';
import { DAY_MS } from '../../../../src/core/time.ts';
import { MOST_SETS_MERGED } from '../../../../src/games/crystecks/collection/moving.ts';
import { printersIn } from '../../../../src/games/crystecks/collection/wallet.ts';
import { WALLETS, Wallets } from '../../../../src/games/crystecks/collection/wallets.ts';
import { PrintedSets } from '../../../../src/games/crystecks/sets/printed-sets.ts';
import { memoryStore } from '../../../../src/storage/memory.ts';
import { fakeTheClock, temporaryFolder } from '../../../match/table.ts';
import { openSite, playNow } from '../../../web/friends.ts';
import { Collector, concedeAt, madeFile, tableOf } from '../sets/collector.ts';

fakeTheClock();

async function openAt(dataDir = temporaryFolder()) {
  const site = await openSite(['--data-dir', dataDir]);
  const ana = new Collector(site, 'sample-token-of-cards');
  const sweepAfter = async (...steps: number[]) => {
    for (const days of steps) {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await site.services.sweep();
    }
  };
  const setPath = (id: string) => join(dataDir, 'crystecks-sets', `${id}.json`);
  return { site, ana, dataDir, sweepAfter, setPath, path: join(dataDir, 'crystecks-wallets', `${ana.player}.json`) };
}

describe('the sample of format 1', () => {
  const [OWNED, WAITING, DECK] = ['6b19dd01989dbdfd4ca793c2', '74239092fcf8b9215253614a', '6b19dd01989d'];

  function openSample() {
    const dataDir = temporaryFolder();
    cpSync(new URL('../../../samples/cards-v1', import.meta.url), dataDir, { recursive: true });
    return openAt(dataDir);
  }

  it('opens with its coins, printers, cards, replacements and offers', async () => {
    const { ana } = await openSample();
    const { page } = await ana.get(`/crystecks/sets/${OWNED}`);
    expect([page.textOf('h1'), page.hook('owned'), page.hook('distributes')]).toEqual([
      'Đurđevak: "Љ" 2',
      '15',
      'true',
    ]);
    expect(page.textOf(`[data-key="${OWNED}.3"] .face-name`)).toBe('Reckless Star');
    expect(await ana.owned('hollow')).toEqual(expect.arrayContaining(['hollow.4', 'hollow.5']));
    await ana.post('/crystecks/printers', { id: '0123456789ab' });
    expect([await ana.coins(), (await ana.get('/crystecks/shop')).page.hook('printers')]).toEqual([31, '2']);
    expect((await ana.get('/crystecks')).page.textOf(`[data-set="${WAITING}"] h3`)).toBe('A set from Ana');
  });

  it('has a deck that still plays, of a set whose file another server still takes under the same id', async () => {
    const { ana } = await openSample();
    const { server } = await playNow(ana.site, { game: 'crystecks', deck: DECK }, ana);
    expect(server.match.seats[0].loadout.lines.map(({ card }) => card.set)).toEqual(Array(15).fill(OWNED));
    const file = JSON.parse((await ana.get(`/crystecks/sets/${OWNED}.json`)).body);
    expect(await (await openAt()).ana.receive(file)).toBe(OWNED);
  });
});

describe('a stored set', () => {
  it('stays for as long as anyone has it, and one that nobody accepted goes after 30 days and a week', async () => {
    const { site, ana, sweepAfter, setPath, path } = await openAt();
    const [owned, unwanted] = [await ana.accept(madeFile()), await new Collector(site).receive(madeFile(2))];
    const script = new Collector(site);
    script.cookies.clear();
    const stray = await script.receive(madeFile(3));
    const kept = () => [path, ...[owned, unwanted, stray].map(setPath)].map(existsSync);
    await sweepAfter(29, 7);
    expect(kept()).toEqual([true, true, true, true]);
    await sweepAfter(7);
    expect(kept()).toEqual([true, true, true, false]);
    await sweepAfter(300);
    await ana.get('/crystecks');
    await site.services.saved();
    await sweepAfter(300, 7, 7);
    expect(kept()).toEqual([true, true, false, false]);
    await sweepAfter(60, 7, 7);
    expect([kept(), (await ana.get(`/crystecks/sets/${owned}`)).status]).toEqual([[false, false, false, false], 404]);
  });

  it('that is damaged is mended by its file, and its owners have lost nothing', async () => {
    const { ana, dataDir, setPath } = await openAt();
    const id = await ana.accept(madeFile());
    const [owned, deck] = [await ana.owned(id), await ana.deckOfPacks(id)];
    writeFileSync(setPath(id), readFileSync(setPath(id), 'utf8').replace('Made 7', 'Mode 7'));
    const next = (await openAt(dataDir)).ana;
    expect([(await next.get(`/crystecks/sets/${id}`)).status, (await next.get('/crystecks')).status]).toEqual([
      404, 200,
    ]);
    await next.receive(madeFile());
    expect([await next.owned(id), Object.keys((await next.deck(deck)).copies).sort()]).toEqual([
      owned,
      owned.toSorted(),
    ]);
  });
});

it('a wallet of a newer release is left alone, and keeps its sets', async () => {
  const { ana, path, sweepAfter, setPath } = await openAt();
  const id = await ana.accept(madeFile());
  const newer = `{"version":2,"boxes":["${id}"]}`;
  writeFileSync(path, newer);
  expect((await ana.get('/crystecks')).alert).toMatch(/newer version/);
  expect([
    (await ana.post('/crystecks/printers')).status,
    (await ana.post('/play', { game: 'crystecks' })).status,
  ]).toEqual([503, 303]);
  await sweepAfter(400, 400);
  expect([readFileSync(path, 'utf8'), existsSync(setPath(id))]).toEqual([newer, true]);
});

describe('the private link', () => {
  it('moves coins, cards and replacements beside those of the new browser, and makes no second printer', async () => {
    const { site, ana } = await openAt();
    const phone = new Collector(site);
    const [shared, own] = [await ana.accept(madeFile()), await ana.accept(madeFile(2))];
    await phone.accept(madeFile());
    await ana.post(`/crystecks/sets/${own}/looks`, { card: '0', reroll: 'name' });
    await Promise.all([ana.haveCoins(40), phone.haveCoins(5)]);
    const both = new Set([...(await ana.owned(shared)), ...(await phone.owned(shared))]);
    const [deck, name] = [await ana.deckOfPacks(own), (await ana.get(`/crystecks/sets/${own}`)).page.textOf('h1')];
    const link = new URL((await ana.post('/key')).page.values('.copy input')[0]).pathname;
    await Promise.all([phone.post(link), phone.post(link)]);
    expect([await phone.coins(), await ana.coins(), new Set(await phone.owned(shared))]).toEqual([45, 0, both]);
    expect((await phone.get(`/crystecks/sets/${own}`)).page.textOf('h1')).toBe(name);
    expect((await phone.post('/play', { game: 'crystecks', deck })).status).toBe(303);
    expect([printersIn(await phone.stored()), printersIn(await ana.stored())]).toEqual([1, 0]);
  });

  it('keeps the decks that both browsers made of one set’s free packs', async () => {
    const { site, ana } = await openAt();
    const phone = new Collector(site);
    for (const each of [ana, phone]) await each.deckOfPacks(await each.accept(madeFile()));
    await site.services.keys.redeem(await site.services.keys.issue(ana.player), phone.player);
    expect(await phone.deckNames()).toHaveLength(2);
  });

  it('brings the coins of a duel that had yet to be paid', async () => {
    const { site, ana } = await openAt();
    const [server, phone] = [await tableOf(ana, new Collector(site)), new Collector(site)];
    const { documents } = site.services.retention;
    const replace = documents.replace.bind(documents);
    const spy = vi
      .spyOn(documents, 'replace')
      .mockImplementation((collection, ...rest) =>
        collection === WALLETS ? Promise.reject(new Error('Killed')) : replace(collection, ...rest),
      );
    await concedeAt(server, 6, 2);
    await site.services.saved();
    spy.mockRestore();
    await site.services.keys.redeem(await site.services.keys.issue(ana.player), phone.player);
    expect([await phone.coins(), await ana.coins()]).toEqual([12, 0]);
  });

  function openWallets() {
    const { documents } = memoryStore();
    const retention = { documents, keepMs: DAY_MS, log: console };
    const wallets = new Wallets(retention, new PrintedSets(retention));
    const give = (player: string, goods: object) => wallets.change(player, (wallet) => accept({ ...wallet, ...goods }));
    return { documents, wallets, give };
  }

  it.each([0, 1, 2].flatMap((writes) => ['b', 'c'].map((heir) => [writes, heir])))(
    'that is cut short after %i writes, and used again by %s, loses and doubles nothing',
    async (writes, heir) => {
      const { documents, wallets, give } = openWallets();
      await give('a', { coins: 40, printers: 2 });
      const replace = documents.replace.bind(documents);
      let left = writes;
      const spy = vi
        .spyOn(documents, 'replace')
        .mockImplementation((...args) => (left-- > 0 ? replace(...args) : Promise.reject(new Error('Killed'))));
      await expect(wallets.move('a', 'b')).rejects.toThrow();
      spy.mockRestore();
      await wallets.move('a', heir);
      const goods = await Promise.all([...'abc'].map((player) => wallets.read(player)));
      const holder = writes === 2 ? 'b' : heir;
      expect(goods.map(({ coins, printers, parcel }) => [coins, printers, parcel])).toEqual(
        [...'abc'].map((player) => (player === holder ? [40, 2, undefined] : [0, 0, undefined])),
      );
    },
  );

  it('leaves behind the sets that find no room, and a welcome printer survives the way back', async () => {
    const { wallets, give } = openWallets();
    const sets = (prefix: string, length: number) =>
      Array.from({ length }, (_, at) => ({ id: prefix + at, acceptedAt: 1, cards: [1], replaced: {} }));
    await give('a', { sets: sets('a', 5) });
    await give('b', { sets: sets('b', MOST_SETS_MERGED - 3) });
    await wallets.move('a', 'b');
    expect([(await wallets.read('a')).sets.length, (await wallets.read('b')).sets.length]).toEqual([
      2,
      MOST_SETS_MERGED,
    ]);
    await wallets.move('b', 'a');
    expect([printersIn(await wallets.read('a')), printersIn(await wallets.read('b'))]).toEqual([1, 0]);
  });
});
