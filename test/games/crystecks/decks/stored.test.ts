import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { accept } from '../../../../src/core/result.ts';
import { DAY_MS } from '../../../../src/core/time.ts';
import { MOST_DECKS_MERGED } from '../../../../src/games/crystecks/decks/shelf.ts';
import { Shelves } from '../../../../src/games/crystecks/decks/shelves.ts';
import { hashOf } from '../../../../src/match/secrets.ts';
import { memoryStore } from '../../../../src/storage/memory.ts';
import { fakeTheClock, temporaryFolder } from '../../../match/table.ts';
import { openSite } from '../../../web/friends.ts';
import { KEYS, listOf, Visitor } from './visitor.ts';

fakeTheClock();

const SAMPLE = new URL('../../../samples/decks-v1', import.meta.url);
const TOKEN = 'sample-token-of-decks';

/** A server, and a visitor who is the same at every server. */
async function openAt(dataDir = temporaryFolder(), parts = {}) {
  const site = await openSite(['--data-dir', dataDir], parts);
  const ana = new Visitor(site.port);
  ana.cookies.set('lora_player', TOKEN);
  return { site, ana, dataDir, path: join(dataDir, 'crystecks-decks', `${hashOf(TOKEN)}.json`) };
}

describe('stored decks', () => {
  it('are there for the next server as soon as a change is answered', async () => {
    const { ana, dataDir } = await openAt();
    const id = await ana.newDeck();
    await ana.save(id, { name: 'Half done', [KEYS[3]]: '2' });
    const next = await openAt(dataDir);
    expect(await next.ana.deck(id)).toMatchObject({ name: 'Half done', copies: { [KEYS[3]]: 2 } });
  });

  it('open from the sample of format 1, and keep a card of a set that this server lacks', async () => {
    const dataDir = temporaryFolder();
    cpSync(SAMPLE, dataDir, { recursive: true });
    const { ana, path } = await openAt(dataDir);
    expect(await ana.deckNames()).toEqual(['Љиљан: "Đ" 2', 'Embers']);
    expect((await ana.get('/games/crystecks')).page.values('[name=deck][checked]')).toEqual(['0123456789ab']);
    expect((await ana.post('/play', { game: 'crystecks', deck: '0123456789ab' })).status).toBe(303);
    expect((await ana.save('ba9876543210', { [KEYS[0]]: '1' })).deck.copies).toEqual({ [KEYS[0]]: 1, [KEYS[11]]: 2 });
    expect(readFileSync(path, 'utf8')).toContain('{"set":"elsewhere","number":3,"copies":1}');
  });

  it('of a newer release are left alone, and their player is told', async () => {
    const { ana, site, path } = await openAt();
    await ana.newDeck();
    const newer = '{"version":2,"usedAt":0,"boxes":[]}';
    writeFileSync(path, newer);
    expect((await ana.get('/crystecks')).alert).toMatch(/^Your decks or cards were saved by a newer version/);
    expect((await ana.post('/crystecks/decks')).status).toBe(503);
    const [starter] = (await ana.get('/games/crystecks')).page.values('[name=deck]');
    expect((await ana.post('/play', { game: 'crystecks', deck: starter })).status).toBe(303);
    for (const _ of [1, 2]) {
      vi.setSystemTime(Date.now() + 400 * DAY_MS);
      await site.services.sweep();
    }
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });

  it('that are damaged are set aside', async () => {
    const { ana, path } = await openAt();
    await ana.newDeck();
    writeFileSync(path, '{"version":1,');
    expect([await ana.deckNames(), readFileSync(`${path}.damaged`, 'utf8')]).toEqual([[], '{"version":1,']);
  });

  it('say so when they cannot be saved', async () => {
    const store = memoryStore();
    const { ana } = await openAt(undefined, { store });
    const id = await ana.newDeck();
    vi.spyOn(store.documents, 'replace').mockRejectedValueOnce(new Error('Disk full'));
    expect(await ana.save(id, { [KEYS[0]]: '1' })).toMatchObject({ status: 503, deck: { list: '' } });
    expect((await ana.save(id, { [KEYS[0]]: '1' })).status).toBe(200);
  });

  it('are kept for a year and a week after one was last changed or played', async () => {
    const { ana, site, path, dataDir } = await openAt();
    const deck = await ana.newDeck({ list: listOf() });
    const isKeptAfter = async (days: number) => {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await site.services.sweep();
      return existsSync(path);
    };
    await ana.create('Ana', { game: 'crystecks', deck });
    await site.services.saved();
    expect(await isKeptAfter(366)).toBe(true);
    await ana.create('Ana', { game: 'crystecks', deck });
    await site.services.saved();
    expect([await isKeptAfter(364), await isKeptAfter(2), await isKeptAfter(7)]).toEqual([true, true, false]);
    expect(readdirSync(join(dataDir, 'expiring')).filter((name) => name.startsWith('crystecks'))).toEqual([]);
  });
});

describe('the private link', () => {
  it('moves decks beside those of the new browser, also for someone who has played nothing', async () => {
    const { ana, site } = await openAt();
    const phone = new Visitor(site.port);
    const id = await ana.newDeck({ name: 'From the laptop', list: listOf() });
    await phone.newDeck({ name: 'From the phone' });
    const link = new URL((await ana.post('/key')).page.values('.copy input')[0]).pathname;
    expect((await phone.get(link)).page.textOf('main')).toContain('Crystecks decks');
    await Promise.all([phone.post(link), phone.post(link)]);
    expect([await phone.deckNames(), await ana.deckNames()]).toEqual([['From the laptop', 'From the phone'], []]);
    expect((await phone.post('/play', { game: 'crystecks', deck: id })).status).toBe(303);
  });

  it('doubles nothing when it is tried again, and leaves behind what finds no room', async () => {
    const { documents } = memoryStore();
    const shelves = new Shelves({ documents, keepMs: DAY_MS, log: console });
    const fill = (player: string, count: number) => {
      const decks = Array.from({ length: count }, (_, index) => ({
        id: player + `${index}`.padStart(11, '0'),
        name: 'Deck',
        cards: [],
      }));
      return shelves.change(player, (shelf) => accept({ ...shelf, decks }));
    };
    await fill('a', 5);
    await fill('b', MOST_DECKS_MERGED - 3);
    const replace = documents.replace.bind(documents);
    vi.spyOn(documents, 'replace').mockImplementationOnce(replace).mockRejectedValueOnce(new Error('Disk full'));
    await expect(shelves.move('a', 'b')).rejects.toThrow();
    await shelves.move('a', 'b');
    const counts = await Promise.all(['a', 'b'].map(async (player) => (await shelves.read(player)).decks.length));
    expect(counts).toEqual([2, MOST_DECKS_MERGED]);
  });
});
