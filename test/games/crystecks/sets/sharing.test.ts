import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../../../src/core/time.ts';
import { fakeTheClock } from '../../../match/table.ts';
import { settle } from '../../../support/client.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, concedeAt, madeFile, tableOf } from './collector.ts';

fakeTheClock();

const FILE = madeFile();
const MADE = /Made (set )?\d/;

async function friends() {
  const site = await openSite();
  return { site, ana: new Collector(site), boris: new Collector(site), ceca: new Collector(site) };
}

const lookOf = async (who: Collector, set: string, number: number) => {
  const { page } = await who.get(`/crystecks/sets/${set}?looks`);
  const parts = page.values(`#look-${number} use`, 'transform').join();
  return { name: page.textOf(`#look-${number} :is(.face-name, h1)`), art: parts };
};

describe('accepting a set', () => {
  it('gives three packs of different cards, once, and they make a deck', async () => {
    const { ana } = await friends();
    const id = await ana.receive(FILE);
    expect((await ana.get('/crystecks')).page.values('[aria-labelledby=waiting] [data-set]', 'data-set')).toEqual([id]);
    const answers = await Promise.all([1, 2, 3].map(() => ana.post(`/crystecks/sets/${id}/accept`)));
    const { page } = await ana.get(answers[0].headers.location);
    const keys = page.values('[data-pack] [data-key]', 'data-key');
    expect([page.all('[data-pack]').length, new Set(keys).size]).toEqual([3, 15]);
    vi.setSystemTime(Date.now() + 2 * DAY_MS);
    await ana.accept(FILE);
    expect([(await ana.owned(id)).sort(), await ana.coins()]).toEqual([keys.sort(), 0]);
    const deck = await ana.deckOfPacks(id);
    expect(await ana.deck(deck)).toMatchObject({
      name: 'Free packs: Duel',
      copies: Object.fromEntries(keys.map((key) => [key, 2])),
    });
  });

  it('gives packs for two sets a day, and keeps a third set’s for tomorrow', async () => {
    const { ana } = await friends();
    const ids = [];
    for (const name of ['A', 'B', 'C']) ids.push(await ana.accept({ ...FILE, name }));
    const counts = async () => Promise.all(ids.map(async (id) => (await ana.owned(id)).length));
    expect(await counts()).toEqual([15, 15, 0]);
    const { headers } = await ana.get(`/crystecks/packs/${ids[2]}`);
    expect((await ana.get(headers.location)).page.textOf('main [role=status]')).toContain('24 h');
    vi.setSystemTime(Date.now() + DAY_MS);
    expect((await ana.get(headers.location)).page.has('#gift')).toBe(true);
    await ana.post(`/crystecks/sets/${ids[2]}/accept`);
    expect(await counts()).toEqual([15, 15, 15]);
  });

  it('replaces names and pictures for that player alone, and the next gets the original', async () => {
    const { ana, boris } = await friends();
    const id = await ana.receive(FILE);
    const original = await lookOf(ana, id, 3);
    const reroll = (card: string, reroll: string) => ana.post(`/crystecks/sets/${id}/looks`, { card, reroll });
    await Promise.all([reroll('3', 'name'), reroll('0', 'name'), reroll('4', 'name')]);
    const renamed = await lookOf(ana, id, 3);
    expect([renamed.name === original.name, renamed.art]).toEqual([false, original.art]);
    await Promise.all([reroll('3', 'art'), reroll('4', 'original'), ana.post(`/crystecks/sets/${id}/accept`)]);
    const repainted = await lookOf(ana, id, 3);
    expect([repainted.name, repainted.art === original.art]).toEqual([renamed.name, false]);
    expect((await lookOf(ana, id, 4)).name).toBe('Made 4');
    for (const path of ['/crystecks', '/crystecks/shop', '/games/crystecks', `/crystecks/packs/${id}`])
      expect((await ana.get(path)).body).not.toMatch(/Made set|Made 3\b/);
    expect(await lookOf(boris, id, 3)).toEqual(original);
    expect(JSON.parse((await ana.get(`/crystecks/sets/${id}.json`)).body)).toEqual(FILE);
    for (const [card, what] of [
      ['31', 'name'],
      ['-1', 'art'],
      ['3', 'rules'],
    ])
      expect((await reroll(card, what)).status).toBe(400);
  });

  it('can be declined, which forgets only a set that waits', async () => {
    const { ana } = await friends();
    const [kept, declined] = [await ana.accept(FILE), await ana.receive(madeFile(2))];
    for (const id of [kept, declined]) await ana.post(`/crystecks/sets/${id}/decline`);
    expect((await ana.stored()).sets.map(({ id }) => id)).toEqual([kept]);
  });

  it('stops at 100 sets', async () => {
    const ana = new Collector(await openSite(['--no-rate-limit']));
    for (let count = 0; count < 100; count++) await ana.accept({ ...FILE, name: `${count}` });
    expect((await ana.post(`/crystecks/sets/${await ana.receive(FILE)}/accept`)).alert).toMatch(/as many sets/);
  });
});

describe('in a duel', () => {
  async function duel(distribute: string, prepare = async (_boris: Collector, _id: string) => {}) {
    const { site, ana, boris, ceca } = await friends();
    const id = await ana.accept(FILE, { distribute });
    await prepare(boris, id);
    const server = await tableOf(ana, boris, { deck: await ana.deckOfPacks(id) });
    const tabs = [await ana.open(server.code), await boris.open(server.code), await ceca.open(server.code)];
    await concedeAt(server, 8, 1);
    await settle(tabs);
    const record = `/r/${server.room.playthroughId}`;
    const seenBy = async (who: Collector, tab) => {
      const pages = await Promise.all(
        [`/m/${server.code}/watch`, record, `${record}/sheet.csv`].map((path) => who.get(path)),
      );
      return [...tab.frames, ...pages.map(({ body }) => body)].join();
    };
    const spoils = (await boris.get(`/crystecks/duels/${server.room.playthroughId}`)).page;
    return { site, ana, boris, ceca, id, tabs, seenBy, spoils };
  }

  it('a set that I have not accepted has its true rules under other names, and is not offered unasked', async () => {
    const { ana, boris, ceca, id, tabs, seenBy, spoils } = await duel('');
    expect(await seenBy(ana, tabs[0])).toMatch(MADE);
    for (const seen of [await seenBy(boris, tabs[1]), await seenBy(ceca, tabs[2])]) {
      expect(seen).not.toMatch(MADE);
      expect(seen).not.toContain(id);
    }
    const facesOf = ({ page }) =>
      page
        .all('[id^=face-]')
        .filter(({ text }) => text)
        .map(({ attributes }) => attributes.id);
    const known = facesOf(tabs[2]);
    const rules = ({ page }) => known.map((face) => page.textOf(`#${face} :is(.face-rules, .face-numbers)`));
    expect(known.length).toBeGreaterThan(3);
    expect(rules(tabs[2])).toEqual(rules(tabs[0]));
    expect([spoils.has('[data-offer]'), (await boris.stored()).sets]).toEqual([false, []]);
  });

  it('a set that its holder distributes is offered afterwards, and stays on my page', async () => {
    const { boris, id, spoils } = await duel('on');
    expect([spoils.hook('offer'), spoils.textOf('[data-offer]')]).toEqual([id, 'Ana offers you a set']);
    const hub = await boris.get('/crystecks');
    expect(hub.page.textOf(`[data-set="${id}"] h3`)).toBe('A set from Ana');
    expect(hub.body).not.toMatch(MADE);
  });

  it('a set that I have seen and not accepted is offered too', async () => {
    const { spoils, id } = await duel('on', async (boris) => void (await boris.receive(FILE)));
    expect(spoils.hook('offer')).toBe(id);
  });

  it('my opponent’s cards have my replacements, and a set that I have is not offered', async () => {
    const { boris, tabs, seenBy, spoils, id } = await duel('on', async (boris, id) => {
      for (let card = 1; card <= 30; card++)
        await boris.post(`/crystecks/sets/${id}/looks`, { card: `${card}`, reroll: 'name' });
      await boris.post(`/crystecks/sets/${id}/accept`);
    });
    const isShared = ({ attributes, text }) => MADE.test(text) && tabs[2].page.textOf(`#${attributes.id}`);
    const { id: face } = tabs[0].page.all('[id^=face-]').find(isShared).attributes;
    const [, number] = /Made (\d+)/.exec(tabs[0].page.textOf(`#${face} .face-name`));
    const seen = await seenBy(boris, tabs[1]);
    expect(seen).not.toMatch(MADE);
    expect(tabs[1].page.textOf(`#${face} .face-name`)).toBe((await lookOf(boris, id, Number(number))).name);
    expect(spoils.has('[data-offer]')).toBe(false);
  });
});

it('only someone who has accepted a set can distribute it, and they can stop', async () => {
  const { ana, boris } = await friends();
  const id = await ana.accept(FILE);
  const turn = (who: Collector, distribute: string) => who.post(`/crystecks/sets/${id}/distribute`, { distribute });
  const shown = async () => (await ana.get(`/crystecks/sets/${id}`)).page.hook('distributes');
  expect([await shown(), (await turn(ana, 'on')).status, await shown()]).toEqual(['false', 303, 'true']);
  expect([(await turn(ana, 'off')).status, await shown(), (await turn(boris, 'on')).status]).toEqual([
    303,
    'false',
    400,
  ]);
  expect((await ana.get(`/crystecks/sets/${id}`)).page.values('#pass-on .copy input')).toEqual([
    `${ana.site.url}/crystecks/sets/${id}`,
  ]);
});
