import { describe, expect, it } from 'vitest';
import { DAMAGED, damagedKey, type Store } from '../../src/storage/store.ts';
import { listed } from './faulty.ts';

const [CODE, OTHER] = ['K7M2QX', 'R46GR5'];
const LINES = ['{"name":"Љиљана 🙂"}', '{"at":1}', '{"at":2}'];

/** What the server relies on in any store. `open` gives a new, empty one. */
export function storeContract(name: string, open: () => Store | Promise<Store>): void {
  async function withLines() {
    const store = await open();
    for (const [sequence, line] of LINES.entries())
      expect(await store.journals.append(CODE, sequence, line)).toBe(true);
    return store;
  }

  describe(`the journals of ${name}`, () => {
    it('give back their lines in order, each journal its own', async () => {
      const { journals } = await withLines();
      await journals.append(OTHER, 0, 'other');
      expect([await journals.read(CODE), await journals.read(OTHER)]).toEqual([LINES, ['other']]);
      expect([await journals.lengthOf(CODE), await journals.lastLine(CODE)]).toEqual([3, LINES[2]]);
      expect(await listed(journals.codes())).toEqual([CODE, OTHER]);
    });

    it('give back the lines from a sequence number on', async () => {
      const { journals } = await withLines();
      await journals.append(CODE, 3, '');
      const read = await Promise.all([2, 3, 4].map((from) => journals.read(CODE, from)));
      expect([...read, await journals.read(OTHER, 2)]).toEqual([[LINES[2], ''], [''], [], undefined]);
    });

    it('know nothing of a code that was never used, and do not start it in the middle', async () => {
      const { journals } = await open();
      expect(await journals.append(CODE, 1, 'line')).toBe(false);
      await journals.rewrite(CODE, () => 'line');
      await journals.remove(CODE);
      expect([await journals.read(CODE), await journals.lastLine(CODE)]).toEqual([undefined, undefined]);
      expect([await journals.lengthOf(CODE), await journals.setAside(CODE)]).toEqual([0, false]);
      expect(await listed(journals.codes())).toEqual([]);
    });

    it('take only the next sequence number', async () => {
      const { journals } = await withLines();
      for (const sequence of [0, 2, 4]) expect(await journals.append(CODE, sequence, 'line')).toBe(false);
      expect(await journals.read(CODE)).toEqual(LINES);
    });

    it.each([0, 3])('let one of several writers have line %i', async (sequence) => {
      const { journals } = sequence ? await withLines() : await open();
      const writers = ['a', 'b', 'c'];
      const won = await Promise.all(writers.map((line) => journals.append(CODE, sequence, line)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect((await journals.read(CODE))?.slice(sequence)).toEqual([writers[won.indexOf(true)]]);
    });

    it('count a blank line, but do not give it as the last', async () => {
      const { journals } = await withLines();
      await journals.append(CODE, 3, '');
      expect([await journals.lengthOf(CODE), await journals.lastLine(CODE)]).toEqual([4, LINES[2]]);
    });

    it('give a long last line whole', async () => {
      const { journals } = await withLines();
      const long = `{${'Љ'.repeat(40_000)}}`;
      await journals.append(CODE, 3, long);
      expect(await journals.lastLine(CODE)).toBe(long);
    });

    it('rewrite a name, and lose no line that comes meanwhile or after', async () => {
      const { journals } = await withLines();
      const [, appended] = await Promise.all([
        journals.rewrite(CODE, (line) => line.replace('Љиљана 🙂', 'X')),
        journals.append(CODE, 3, 'meanwhile'),
      ]);
      expect([appended, await journals.append(CODE, 4, 'after')]).toEqual([true, true]);
      expect(await journals.read(CODE)).toEqual(['{"name":"X"}', ...LINES.slice(1), 'meanwhile', 'after']);
    });

    it('set a journal aside whole, and then refuse to add to it', async () => {
      const { journals, documents } = await withLines();
      expect(await journals.setAside(CODE)).toBe(true);
      expect(await documents.get(DAMAGED, damagedKey(CODE))).toBe(`${LINES.join('\n')}\n`);
      expect([await journals.read(CODE), await journals.append(CODE, 3, 'line')]).toEqual([undefined, false]);
    });

    it('free the code of a journal that is removed', async () => {
      const { journals } = await withLines();
      await journals.remove(CODE);
      expect([await journals.append(CODE, 3, 'old'), await journals.append(CODE, 0, 'new')]).toEqual([false, true]);
      expect(await journals.read(CODE)).toEqual(['new']);
    });
  });

  describe(`the documents of ${name}`, () => {
    it('change only from the text that was expected', async () => {
      const { documents } = await open();
      const attempts = [
        ['one', 'lost'],
        [undefined, 'Љ 🙂'],
        [undefined, 'lost'],
        ['other', 'lost'],
        ['Љ 🙂', 'two'],
      ] as const;
      const taken: boolean[] = [];
      for (const [expected, text] of attempts) taken.push(await documents.replace('players', 'a', expected, text));
      expect(taken).toEqual([false, true, false, false, true]);
      expect(await documents.get('players', 'a')).toBe('two');
    });

    it('tell an empty text from none', async () => {
      const { documents } = await open();
      await documents.replace('public', 'a', undefined, '');
      expect([await documents.get('public', 'a'), await documents.get('public', 'b')]).toEqual(['', undefined]);
      expect(await documents.replace('public', 'a', undefined, 'lost')).toBe(false);
    });

    it('let one of several writers win', async () => {
      const { documents } = await open();
      const writers = ['a', 'b', 'c'];
      const won = await Promise.all(writers.map((text) => documents.replace('players', 'a', undefined, text)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await documents.get('players', 'a')).toBe(writers[won.indexOf(true)]);
    });

    it('take calls about one key in the order in which they were made', async () => {
      const { documents } = await open();
      const answers = await Promise.all([
        documents.replace('public', 'a', undefined, 'one'),
        documents.get('public', 'a'),
        documents.remove('public', 'a'),
        documents.get('public', 'a'),
      ]);
      expect(answers).toEqual([true, 'one', undefined, undefined]);
    });

    it('list the keys of one collection, also while they are being removed', async () => {
      const { documents } = await open();
      expect(await listed(documents.keys('players'))).toEqual([]);
      for (const key of ['a.json', 'b-_', 'c']) await documents.replace('players', key, undefined, key);
      await documents.replace('results', 'c', undefined, 'kept');
      expect(await listed(documents.keys('players'))).toEqual(['a.json', 'b-_', 'c']);
      for await (const key of documents.keys('players')) await documents.remove('players', key);
      await documents.remove('players', 'c');
      expect([await listed(documents.keys('players')), await documents.get('results', 'c')]).toEqual([[], 'kept']);
    });
  });

  it(`${name} passes its check, which leaves nothing behind`, async () => {
    const store = await open();
    await store.check();
    expect([await listed(store.journals.codes()), await listed(store.documents.keys('matches'))]).toEqual([[], []]);
  });
}
