import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseList as parseOwned, writeList } from '../../../../src/games/crystecks/decks/list.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';
import { namingOf } from '../../../../src/games/crystecks/web/card-text.ts';
import { TRANSLATORS } from '../../../support/translators.ts';

const LANGUAGES = Object.values(TRANSLATORS);
const parseList = (list: string, pool) => parseOwned(list, { pool, owns: () => true });

function setOf(id: string, names: string[]) {
  const cards = names.map((both, index) => {
    const [name, serbian] = both.split('|');
    const rules = { ...VANILLA_SETS[0].cards[0], effects: [`${id} ${index}`] };
    return { ...rules, name, serbian: serbian ? { name: serbian } : undefined, set: id, number: index + 1 };
  });
  return { id, name: id, paradigm: 'void', cards };
}

const ODD = [
  'Ode: "Đurđevak"',
  '7 Sisters',
  'Model x2',
  'Љиљан 2',
  '2',
  'Echo (wood 1)',
  '# one',
  '🙂',
  'x',
  '- Dash;',
];
const WOOD = setOf('wood', ['Cinder Hart|Žar-jelen', 'Moth', "Xeno's Lynx|Đavolji ris", ...ODD]);
const FEN = setOf('deep-fen', [
  'Moth',
  ...Array.from({ length: 20 }, (_, index) => `Reed ${'abcdefghijklmnopqrst'[index]}`),
]);

function read(list: string, pool = [WOOD, FEN]): string {
  const parsed = parseList(list, pool);
  if (!parsed.ok) return `${parsed.fault} in line ${parsed.line}`;
  return parsed.lines.map(({ card, copies }) => `${copies} ${card.set} ${card.number}`).join(', ');
}

describe('a list that was written', () => {
  it('has the count, the name in the language of its reader, the set and the number', () => {
    const lines = [{ card: WOOD.cards[0], copies: 2 }];
    expect(LANGUAGES.map((t) => writeList(lines, t))).toEqual([
      '2 Cinder Hart (wood 1)',
      '2 Žar-jelen (wood 1)',
      '2 Жар-јелен (wood 1)',
    ]);
  });

  it.each(LANGUAGES.map((t) => [t.language, t]))('in %s reads back as the same starter', (_, t) => {
    for (const { lines } of STARTERS) expect(parseList(writeList(lines, t), VANILLA_SETS)).toEqual({ ok: true, lines });
  });

  it.each([1, 2])('reads back as %i of each card, however odd the names', (copies) => {
    const lines = [...WOOD.cards, FEN.cards[0]].map((card) => ({ card, copies }));
    expect(parseList(writeList(lines, TRANSLATORS.en), [WOOD, FEN])).toEqual({ ok: true, lines });
  });

  it('reads back whatever the cards are called', () => {
    const unit = fc.constantFrom(...'012x×х* ():"#/,;-aĐЉ');
    const names = fc.array(fc.string({ unit, minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(names, fc.integer({ min: 1, max: 2 }), (each, copies) => {
        const set = setOf('odd', each);
        const lines = set.cards.map((card) => ({ card, copies }));
        expect(parseList(writeList(lines, TRANSLATORS.en), [set])).toEqual({ ok: true, lines });
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('a list that was typed', () => {
  it.each([
    '2 Cinder Hart',
    '2x Cinder Hart',
    '2 X cinder hart',
    '2×Cinder Hart',
    'x2 Cinder Hart',
    'Cinder Hart x2',
    'Cinder Hart x 2',
    'Cinder Hart (x2)',
    'Cinder Hart 2',
    'Cinder Hart\nCINDER HART',
    '\ufeff  2\t Cinder\u00a0 Hart \r\n\r\n',
    '# Mine\n\n- 2 Cinder Hart,',
    '"2","Cinder Hart"',
    '2;Cinder Hart;;',
    '2 Žar-jelen',
    '2 Z\u030car jelen',
    '2 zar jelen',
    '2х ЖАР-ЈЕЛЕН',
    '2 (wood 1)',
    '2x Cinder Hart ( WOOD #1 )',
    'Cinder Hart (wood 1) x2',
    '2 A name that replaced it (wood 1)',
    '2 Cinder Hart\n0 Reed a',
  ])('%j is two Cinder Harts', (list) => {
    expect(read(list)).toBe('2 wood 1');
  });

  it.each([
    ['Xeno’s Lynx', '1 wood 3'],
    ['2 Xenos Lynx', '2 wood 3'],
    ['2 djavolji ris', '2 wood 3'],
    ['7 Sisters', '1 wood 5'],
    ['7 Sisters (wood 5)', '1 wood 5'],
    ['2 7 Sisters', '2 wood 5'],
    ['Model x2', '1 wood 6'],
    ['Model x2 x2', '2 wood 6'],
    ['Moth (deep-fen 1)', '1 deep-fen 1'],
  ])('%j is %s', (list, cards) => {
    expect(read(list)).toBe(cards);
  });

  it.each([
    ['2 Cinder Hart\r\n\r\n2 Cinder Heart', 'unknown in line 3'],
    ['2 Moth', 'ambiguous in line 1'],
    ['2 Cinder Hart (wood 99)', 'unknown-number in line 1'],
    ['2 Cinder Hart (wood 2)', 'mismatch in line 1'],
    ['1.5 Cinder Hart (wood 1)', 'unknown in line 1'],
    ['-2 Cinder Hart (wood 1)', 'unknown in line 1'],
    ['two Cinder Hart (wood 1)', 'unknown in line 1'],
    ['1\t2\tCinder Hart (wood 1)', 'unknown in line 1'],
    ['Cinder Hart x2 (wood 1) # 1', 'unknown in line 1'],
    ['2 Moth (wood 2), 1 Cinder Hart (wood 1)', 'several in line 1'],
    ['3 Cinder Hart', 'copies in line 1'],
    ['2 Cinder Hart\n1 Žar-jelen', 'copies in line 2'],
    [
      FEN.cards
        .slice(1)
        .map(({ name }) => `2 ${name}`)
        .join('\n'),
      'full in line 16',
    ],
    ['('.repeat(30_000).concat('a'), 'too-long in line 1'],
    [' \n# nothing\n', 'empty in line 1'],
  ])('is refused at the line that is wrong: case %#', (list, fault) => {
    expect(read(list)).toBe(fault);
  });

  it.each(LANGUAGES.map((t) => [t.language, t]))('finds every vanilla card by its name alone, in %s', (_, t) => {
    const cards = VANILLA_SETS.flatMap((set) => set.cards);
    expect(cards.map((card) => read(namingOf(card, t).name, VANILLA_SETS))).toEqual(
      cards.map(({ set, number }) => `1 ${set} ${number}`),
    );
  });
});
