import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { checkSet } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { FILE_BYTES, fileOf, idOf, readSetFile, setOf } from '../../../../src/games/crystecks/sets/file.ts';
import { fileFaultText } from '../../../../src/games/crystecks/sets/file-text.ts';
import { fakeTheClock } from '../../../match/table.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector, madeFile } from './collector.ts';

fakeTheClock();

const FILE = madeFile();
const read = (file: unknown) => readSetFile(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)));
const withCard = (change: object, index = 4) => ({
  ...FILE,
  cards: FILE.cards.with(index, { ...FILE.cards[index], ...change }),
});
const FIEND = FILE.cards.findIndex(({ type }) => type === 'fiend');
const visit = async (flags = []) => new Collector(await openSite(flags));

describe('a set’s file', () => {
  it('is the same after export and import, for every paradigm and any names', () => {
    const name = fc.string({ unit: fc.constantFrom(...'aZ7:"\\<&ĐđЉљ🙂'), minLength: 1, maxLength: 20 });
    const sets = fc.tuple(fc.nat(), fc.constantFrom(...PARADIGMS), fc.array(name, { minLength: 31, maxLength: 31 }));
    fc.assert(
      fc.property(sets, ([seed, paradigm, names]) => {
        const { cards } = madeFile(seed, paradigm);
        const set = { name: names[30], paradigm, cards: cards.map((card, at) => ({ ...card, name: names[at] })) };
        const exported = JSON.stringify(fileOf(set));
        const imported = read(exported);
        expect(imported).toEqual({ format: 'crystecks-set', version: 1, ...set });
        expect(JSON.stringify(fileOf(setOf(idOf(imported), imported)))).toBe(exported);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed)
      : typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .map(([key, each]) => [key, reversed(each)])
              .reverse(),
          )
        : value;
  it.each([
    ['a BOM and CRLF', `\ufeff${JSON.stringify(FILE, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
    ['its fields in another order', reversed(FILE)],
    ['fields of another program, and an id', { ...withCard({ set: 'x', number: 9, flavour: {} }), id: 'x' }],
    ['null where a field does not apply', { ...withCard({ on: null, serbian: null }, FIEND), serbian: null }],
    ['spaces around a name', { ...withCard({ name: ' Made\u00a0 5\u200b\n' }), name: ' Made set 1 ' }],
  ])('is the same set with %s', (_, file) => {
    expect(idOf(read(file))).toBe(idOf(FILE));
  });

  it('is the same set however its accents are composed, and another with another name', () => {
    const [composed, decomposed] = ['Ćuk', 'Ćuk'.normalize('NFD')].map((name) => idOf(read(withCard({ name }))));
    expect(composed).toBe(decomposed);
    expect(composed).not.toBe(idOf(FILE));
  });

  it.each([
    ['{"format":', /not valid JSON/],
    ['[]', /“format” must be/],
    [`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /more than 16 levels/],
    [{ ...FILE, version: 2 }, /newer than this server/],
    [{ ...FILE, version: '1' }, /whole number from 1/],
    [{ ...FILE, name: 'x'.repeat(41) }, /1 to 40 characters/],
    [{ ...FILE, paradigm: 'draft' }, /“paradigm” must be/],
    [{ ...FILE, cards: {} }, /must be a list/],
    [{ ...FILE, cards: Array(5000).fill(0) }, /^A set has 30 cards, and this one has 5000/],
    [{ ...FILE, cards: FILE.cards.slice(1) }, /^A set has 30 cards, and this one has 29/],
    [{ ...FILE, paradigm: 'standard' }, /takes 6 crystals/],
    [withCard({ name: ' ' }), /^Card 5: Its “name”/],
    [withCard({ type: 'land' }), /^Card 5, Made 5: Its “type”/],
    [withCard({ cost: [7] }), /^Card 5, Made 5: Its “cost”/],
    [withCard({ effects: Array(9000).fill('K1') }), /^Card 5, Made 5: Its “effects”/],
    [withCard({ art: { background: 'https://example.com/a.png' } }), /^Card 5, Made 5: Its “art”/],
    [withCard({ serbian: { name: 'Lisica', kind: 7 } }, FIEND), /Its “serbian”/],
    [withCard({ effects: ['C1E99'] }), /^Card 5, Made 5: The code C1E99 means nothing/],
    [withCard({ power: 12, health: 12 }, FIEND), new RegExp(`^Card ${FIEND + 1}, Made \\d+: It spends \\d+ points`)],
    [
      { ...FILE, cards: FILE.cards.with(1, { ...FILE.cards[0], name: 'Twin' }) },
      /^Card 2, Twin: It plays exactly as card 1/,
    ],
    [{ ...FILE, cards: FILE.cards.map((card) => ({ ...card, effects: ['K99'] })) }, /\d+ more rules are broken\.$/],
  ])('is refused with the card and the rule: %#', (file, words) => {
    expect(fileFaultText(read(file), TRANSLATORS.en)).toMatch(words);
  });

  it('is refused in another encoding', () => {
    expect(readSetFile(Buffer.from(`\ufeff${JSON.stringify(FILE)}`, 'utf16le'))).toEqual({ rule: 'encoding' });
  });
});

describe('the parser, fuzzed', () => {
  const outcomes = new Set<string>();
  function expectSound(bytes: Buffer): void {
    const result = readSetFile(bytes);
    outcomes.add(result.rule ?? 'accepted');
    if (result.rule)
      for (const t of Object.values(TRANSLATORS)) expect(fileFaultText(result, t).length).toBeLessThan(900);
    else expect([checkSet(result), read(result)]).toEqual([[], result]);
  }
  const pathsIn = (value, path = []) => [
    ...(path.length > 0 ? [path] : []),
    ...(typeof value === 'object' ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key])) : []),
  ];

  it('gives a legal set or a refusal in words, whatever is put in place of a part', () => {
    const extra = ['on', 'kind', 'serbian', '__proto__'].map((field) => ['cards', FIEND, field]);
    const path = fc.oneof(
      ...[1, 2, 3, 4, 6].map((depth) => fc.constantFrom(...pathsIn(FILE).filter(({ length }) => length === depth))),
      fc.constantFrom(...extra),
    );
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 13 }),
      fc.constantFrom(undefined, 1e308, 'C1E3N9', 'x'.repeat(999), '\ud800', 'fiend'),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(path, junk), { minLength: 1, maxLength: 2 }), (changes) => {
        const file = structuredClone(FILE);
        for (const [keys, value] of changes) {
          const holder = keys.slice(0, -1).reduce((part, key) => part?.[key], file);
          if (holder && typeof holder === 'object')
            Object.defineProperty(holder, keys.at(-1), { value, enumerable: true, configurable: true });
        }
        expectSound(Buffer.from(JSON.stringify(file)));
      }),
      { seed: 2, numRuns: 600 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'field', 'set', 'format', 'version', 'name']));
  });

  it('and whatever happens to its bytes', () => {
    const bytes = Buffer.from(JSON.stringify(FILE));
    const splice = fc.tuple(fc.nat(bytes.length), fc.nat(3), fc.uint8Array({ maxLength: 2 }));
    fc.assert(
      fc.property(splice, ([at, cut, added]) =>
        expectSound(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)])),
      ),
      { seed: 3, numRuns: 400 },
    );
  });
});

describe('POST /crystecks/sets', () => {
  it('leads to the set’s page, and its file gives the same set on another server', async () => {
    const [ana, boris] = [await visit(), await visit()];
    const id = await ana.receive(withCard({ name: '<b>Đ: "Љ" 2</b>' }));
    const { page } = await ana.get(`/crystecks/sets/${id}`);
    expect(page.all('.face-name').map(({ text }) => text)).toContain('<b>Đ: "Љ" 2</b>');
    expect((await boris.get(`/crystecks/sets/${id}`)).status).toBe(404);
    const { body } = await ana.get(`/crystecks/sets/${id}.json`);
    expect((await boris.upload(body)).headers.location).toBe(`/crystecks/sets/${id}`);
    expect((await boris.get(`/crystecks/sets/${id}.json`)).body).toBe(body);
  });

  it('knows the file of a vanilla set', async () => {
    const ana = await visit();
    const { body } = await ana.get('/crystecks/sets/hollow.json');
    expect((await ana.upload(body)).headers.location).toBe('/crystecks/sets/hollow');
    expect(await ana.receive({ ...JSON.parse(body), name: 'Mine' })).toMatch(/^[0-9a-f]{24}$/);
  });

  it('refuses with a page that says why', async () => {
    const ana = await visit();
    const padded = (bytes: number) => JSON.stringify(FILE).padEnd(bytes);
    expect((await ana.upload(padded(FILE_BYTES))).status).toBe(303);
    expect(await ana.upload(padded(FILE_BYTES + 1))).toMatchObject({
      status: 413,
      alert: expect.stringContaining('256 kB'),
    });
    const huge = { 'content-type': 'multipart/form-data; boundary=x', 'content-length': '999999999' };
    expect((await ana.request('POST', '/crystecks/sets', huge, '')).status).toBe(413);
    expect(await ana.upload(withCard({ rarity: 'epic' }))).toMatchObject({
      status: 400,
      alert: expect.stringMatching(/Made 5.*rarity/),
    });
    const broken = ana.request('POST', '/crystecks/sets', { 'content-type': 'multipart/form-data' }, 'x');
    for (const answer of await Promise.all([
      ana.upload(''),
      ana.upload(FILE, 'file'),
      ana.post('/crystecks/sets'),
      broken,
    ]))
      expect([answer.status, answer.alert]).toEqual([400, expect.stringMatching(/^No file came/)]);
  });

  it('takes only so many new sets from one address', async () => {
    const ana = await visit();
    const statuses = [];
    for (let count = 0; count < 200; count++) statuses.push((await ana.upload({ ...FILE, name: `${count}` })).status);
    expect([statuses.indexOf(429), (await ana.upload({ ...FILE, name: '0' })).status]).toEqual([199, 303]);
    expect((await ana.get('/crystecks')).page.all('[aria-labelledby=waiting] [data-set]')).toHaveLength(10);
  });
});

it('a tower of accents is cut down before it is normalised, and refused', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const name = `a${'\u0301'.repeat(30_000)}\u200b${'\uff9e\u0316'.repeat(15_000)}`;
  const fault = readSetFile(Buffer.from(JSON.stringify({ ...madeFile(), name })));
  const longest = Math.max(...normalize.mock.contexts.map((text) => text.length));
  normalize.mockRestore();
  expect([fault, longest < 100]).toEqual([{ rule: 'name' }, true]);
});

it('a picture’s null fields count as missing', () => {
  const withArt = (art: object) =>
    readSetFile(
      Buffer.from(JSON.stringify({ ...madeFile(), cards: madeFile().cards.map((card) => ({ ...card, art })) })),
    );
  expect(withArt({ background: null, stickers: null })).toEqual({ ...withArt({}), format: 'crystecks-set' });
});
