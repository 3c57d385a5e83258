import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { drawPack } from '../../../../src/games/crystecks/collection/packs.ts';
import { acceptSet, printSet } from '../../../../src/games/crystecks/collection/trades.ts';
import { NEW_WALLET, printersIn } from '../../../../src/games/crystecks/collection/wallet.ts';
import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { GLIMMERWOOD } from '../../../../src/games/crystecks/rules/sets/glimmerwood.ts';
import { HOLLOW } from '../../../../src/games/crystecks/rules/sets/hollow.ts';
import { setOf } from '../../../../src/games/crystecks/sets/file.ts';
import { fakeTheClock, unwrap } from '../../../match/table.ts';
import { faultyStore } from '../../../storage/faulty.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, madeFile } from '../sets/collector.ts';

fakeTheClock();

const [ONE, TWO] = ['00000000000a', '00000000000b'];
const raritiesOf = (cards) => cards.map(({ rarity }) => rarity[0]).join('');

async function shopper(coins: number, parts = {}) {
  const ana = new Collector(await openSite([], parts));
  const set = await ana.accept(madeFile());
  await ana.haveCoins(coins);
  const buy = (id: string, from = set) => ana.post('/crystecks/packs', { id, set: from });
  const opened = async (id: string) => {
    const cards = (await ana.get(`/crystecks/packs/${id}`)).page.all('[data-refund]');
    return cards.map(({ attributes }) => ({ key: attributes['data-key'], refund: Number(attributes['data-refund']) }));
  };
  return { ana, set, buy, opened };
}

describe('a pack', () => {
  it('has three commons, an uncommon, and a rare that is a mythic one time in six', () => {
    const random = seeded(1);
    const packs = Array.from({ length: 3000 }, () => drawPack(GLIMMERWOOD.cards, random));
    expect(new Set(packs.map(raritiesOf))).toEqual(new Set(['cccur', 'cccum']));
    expect(packs.filter((pack) => raritiesOf(pack) === 'cccum').length / 3000).toBeCloseTo(1 / 6, 1);
    expect([new Set(packs.map((pack) => new Set(pack).size)), new Set(packs.flat()).size]).toEqual([new Set([5]), 30]);
  });

  it('takes the nearest rarity where one is missing or used up', () => {
    expect(raritiesOf(drawPack(HOLLOW.cards, () => 0))).toBe('cccur');
    expect(
      raritiesOf(
        drawPack(
          GLIMMERWOOD.cards.filter(({ rarity, number }) => rarity !== 'common' || number === 1),
          () => 0,
        ),
      ),
    ).toBe('cuuum');
  });

  it.each(PARADIGMS)('comes three times with a %s set, with no card twice', (paradigm) => {
    const { sets } = unwrap(acceptSet(NEW_WALLET, setOf('id', madeFile(1, paradigm)), false, seeded(1)));
    expect(sets[0].cards).toHaveLength(15);
  });
});

describe('the shop', () => {
  it('starts a new player with no coins and one printer, and labels each pack with its paradigm', async () => {
    const { page } = await new Collector(await openSite()).get('/crystecks/shop');
    expect([page.hook('coins'), page.hook('printers')]).toEqual(['0', '1']);
    expect(page.all('.pack small').map(({ text }) => text)).toEqual(['Standard', 'Prismatic', 'Void']);
  });

  it('sells a pack, and refunds the cards that I had', async () => {
    const { ana, set, buy, opened } = await shopper(100);
    const before = await ana.owned(set);
    expect((await buy(ONE)).headers.location).toBe(`/crystecks/packs/${ONE}`);
    const cards = await opened(ONE);
    const repeats = cards.filter(({ key }) => before.includes(key));
    expect(cards.map(({ refund }) => refund)).toEqual(cards.map((card) => (repeats.includes(card) ? 3 : 0)));
    expect([0, 5]).not.toContain(repeats.length);
    expect([await ana.coins(), (await ana.owned(set)).length]).toEqual([70 + 3 * repeats.length, 20 - repeats.length]);
  });

  it('refunds the same card from another set too', async () => {
    const { ana, buy, opened } = await shopper(30);
    const file = JSON.parse((await ana.get('/crystecks/sets/twinlight.json')).body);
    const copy = await ana.accept({ ...file, name: 'A copy' });
    const owned = [...(await ana.owned('twinlight')), ...(await ana.owned(copy))].map((key) => key.split('.')[1]);
    await buy(ONE, copy);
    const cards = await opened(ONE);
    expect(cards.map(({ refund }) => refund)).toEqual(
      cards.map(({ key }) => (owned.includes(key.split('.')[1]) ? 3 : 0)),
    );
    expect(await ana.owned(copy)).toEqual(expect.arrayContaining(cards.map(({ key }) => key)));
  });

  it('sells one pack for a double click, and shows the same cards again', async () => {
    const { ana, buy, opened } = await shopper(100);
    await Promise.all([buy(ONE), buy(ONE)]);
    const [cards, stored] = [await opened(ONE), await ana.stored()];
    expect(stored.coins).toBe(cards.reduce((coins, { refund }) => coins + refund, 70));
    await buy(ONE);
    expect([await opened(ONE), await ana.stored()]).toEqual([cards, stored]);
  });

  it('lets two tabs spend the same coins only once', async () => {
    const { ana, buy } = await shopper(100);
    const answers = await Promise.all([ONE, TWO].map((id) => ana.post('/crystecks/printers', { id })));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 400]);
    expect((await buy('00000000000c')).alert).toMatch(/not have enough coins/);
    const { page } = await ana.get('/crystecks/shop');
    expect([page.hook('coins'), page.hook('printers')]).toEqual(['0', '2']);
  });

  it('takes nothing when the store fails, and sells on the next try', async () => {
    const store = faultyStore();
    const { ana, buy } = await shopper(30, { store });
    const before = await ana.stored();
    store.fail(/^replace/);
    expect((await buy(ONE)).status).toBe(503);
    store.mend();
    expect([await ana.stored(), (await buy(ONE)).status]).toEqual([before, 303]);
  });

  it('sells no pack of a set that I have not accepted, and shows me nobody else’s', async () => {
    const { ana, buy } = await shopper(60);
    expect((await buy(ONE, await ana.receive(madeFile(2)))).alert).toMatch(/not accepted/);
    expect([(await buy('nonsense')).status, (await buy(ONE)).status]).toEqual([400, 303]);
    expect((await new Collector(ana.site).get(`/crystecks/packs/${ONE}`)).status).toBe(404);
  });
});

it('printing uses up one printer for each set, and its packs are not among the day’s two', () => {
  const [a, b, c, d] = [...'abcd'].map((id) => setOf(id, madeFile()));
  const random = seeded(1);
  const full = [a, b].reduce((wallet, set) => unwrap(acceptSet(wallet, set, false, random)), NEW_WALLET);
  const printed = unwrap(printSet(full, c, random));
  expect([printersIn(printed), printed.sets[0].cards.length, printed.sets[0].distributes]).toEqual([0, 15, true]);
  expect([unwrap(printSet(printed, c, random)), printSet(printed, d, random).refusal]).toEqual([printed, 'no-printer']);
  expect(printersIn(unwrap(printSet({ ...printed, printers: 2 }, d, random)))).toBe(1);
});
