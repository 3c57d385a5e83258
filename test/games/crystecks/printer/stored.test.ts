import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { DAY_MS } from '../../../../src/core/time.ts';
import { newDraft } from '../../../../src/games/crystecks/printer/draft-edits.ts';
import { Drafts, MOST_DRAFTS, MOST_DRAFTS_MERGED } from '../../../../src/games/crystecks/printer/drafts.ts';
import { memoryStore } from '../../../../src/storage/memory.ts';
import { fakeTheClock, temporaryFolder } from '../../../match/table.ts';
import { Maker, openMaker } from './maker.ts';

fakeTheClock();

const SAMPLE = new URL('../../../samples/drafts-v1', import.meta.url);

async function openAt(dataDir = temporaryFolder()) {
  const ana = await openMaker(['--data-dir', dataDir]);
  return { ana, dataDir, path: join(dataDir, 'crystecks-drafts', `${ana.player}.json`) };
}

describe('stored drafts', () => {
  it('are there for the next server as soon as a change is answered', async () => {
    const { ana, dataDir } = await openAt();
    const draft = await ana.newDraft('pyramid');
    const fields = { name: 'Half do', 'surprise.art': '3', 'effect.2.action': 'damage', type: 'charm' };
    const card = await ana.edit(`${draft}/cards/9`, fields);
    const set = await ana.edit(draft, { name: 'Midway' });
    const next = (await openAt(dataDir)).ana;
    expect([(await next.edit(`${draft}/cards/9`)).kept, (await next.edit(draft)).kept]).toEqual([card.kept, set.kept]);
    expect([card.kept.name, set.kept.name]).toEqual(['Half do', 'Midway']);
  });

  it('open whole from the sample of format 1, with a card over its budget shown as needing a mend', async () => {
    const dataDir = temporaryFolder();
    cpSync(SAMPLE, dataDir, { recursive: true });
    const { ana, path } = await openAt(dataDir);
    const { drafts } = JSON.parse(readFileSync(path, 'utf8'));
    expect(await ana.draftNames()).toEqual(['Љиљан: "Đ" 2', 'Full pyramid']);
    for (const { id, designs } of drafts) expect(await ana.designs(`/crystecks/drafts/${id}`)).toEqual(designs);

    const draft = '/crystecks/drafts/0123456789ab';
    expect((await ana.get(`${draft}?step=2`)).page.values('#place-1', 'data-state')).toEqual(['flawed']);
    expect((await ana.get(`${draft}/cards/1`)).page.hook('note')).toBe('budget');
    expect((await ana.get(`${draft}/cards/2`)).page.values('[data-effect]', 'data-effect')).toEqual(['aside', 'on']);
    expect((await ana.post('/play', { game: 'crystecks', deck: 'draft-0123456789ab' })).status).toBe(303);
    await ana.edit(draft, { name: 'Renamed' });
    expect(JSON.parse(readFileSync(path, 'utf8')).drafts).toEqual([{ ...drafts[0], name: 'Renamed' }, drafts[1]]);
  });

  it('of a newer release are left alone, and damaged ones are set aside', async () => {
    const { ana, path } = await openAt();
    const draft = await ana.newDraft();
    const newer = '{"version":2,"usedAt":0,"folders":[]}';
    writeFileSync(path, newer);
    expect((await ana.get(draft)).alert).toMatch(/^Your drafts were saved by a newer version/);
    expect((await ana.post('/crystecks/drafts', { paradigm: 'duel' })).status).toBe(503);
    expect(readFileSync(path, 'utf8')).toBe(newer);
    writeFileSync(path, '{"version":1,');
    expect([await ana.draftNames(), readFileSync(`${path}.damaged`, 'utf8')]).toEqual([[], '{"version":1,']);
  });

  it('say so when they cannot be saved', async () => {
    const store = memoryStore();
    const ana = await openMaker([], { store });
    const card = `${await ana.newDraft()}/cards/1`;
    vi.spyOn(store.documents, 'replace').mockRejectedValueOnce(new Error('Disk full'));
    expect(await ana.edit(card, { name: 'Kept' })).toMatchObject({ status: 503, kept: null });
    expect(await ana.edit(card, { name: 'Kept' })).toMatchObject({ status: 200, kept: { name: 'Kept' } });
  });

  it('are kept for a year and a week after one was last changed', async () => {
    const { ana, path } = await openAt();
    const draft = await ana.newDraft();
    const isKeptAfter = async (days: number) => {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await ana.site.services.sweep();
      return existsSync(path);
    };
    expect(await isKeptAfter(366)).toBe(true);
    await ana.edit(draft, { name: 'Still wanted' });
    expect([await isKeptAfter(364), await isKeptAfter(2), await isKeptAfter(7)]).toEqual([true, true, false]);
  });
});

describe('the private link', () => {
  it('moves drafts beside those of the new browser, also for someone who has nothing else', async () => {
    const ana = await openMaker();
    const phone = new Maker(ana.site);
    const draft = await ana.fullDraft();
    await ana.edit(draft, { name: 'From the laptop' });
    await phone.edit(await phone.newDraft(), { name: 'From the phone' });
    const designs = await ana.designs(draft);
    const link = new URL((await ana.post('/key')).page.values('.copy input')[0]).pathname;
    await Promise.all([phone.post(link), phone.post(link)]);
    expect([await phone.draftNames(), await ana.draftNames()]).toEqual([['From the laptop', 'From the phone'], []]);
    expect(await phone.designs(draft)).toEqual(designs);
  });

  it('doubles nothing when it is tried again, and leaves behind what finds no room', async () => {
    const { documents } = memoryStore();
    const drafts = new Drafts({ documents, keepMs: DAY_MS, log: console });
    for (const [player, count] of Object.entries({ a: 5, b: MOST_DRAFTS, c: MOST_DRAFTS - 3 })) {
      for (let at = 0; at < count; at++)
        await drafts.add(player, newDraft(player + `${at}`.padStart(11, '0'), 'duel', seeded(at)));
    }
    await drafts.move('c', 'b');
    const replace = documents.replace.bind(documents);
    vi.spyOn(documents, 'replace').mockImplementationOnce(replace).mockRejectedValueOnce(new Error('Disk full'));
    await expect(drafts.move('a', 'b')).rejects.toThrow();
    await drafts.move('a', 'b');
    expect([(await drafts.list('a')).length, (await drafts.list('b')).length]).toEqual([2, MOST_DRAFTS_MERGED]);
  });
});
