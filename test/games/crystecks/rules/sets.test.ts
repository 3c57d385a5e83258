import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { type Paradigm, RARITIES } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { identityOf } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { crystalsOf, PRISM } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { sizeOf } from '../../../../src/games/crystecks/rules/cards/deck.ts';
import { checkSet } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';
import { cardText } from '../../../../src/games/crystecks/web/card-text.ts';
import { cardFaultText, setFaultText } from '../../../../src/games/crystecks/web/fault-text.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { card } from '../positions.ts';
import { randomDeck } from '../random-cards.ts';

/** `RG 5221` is five commons, two uncommons, two rares and a mythic in Red and Green, with Red as their home. */
function setOf(paradigm: Paradigm, groups: string) {
  const places = groups.split(', ').flatMap((group) => {
    const [letters, counts] = group.split(' ');
    return RARITIES.flatMap((rarity, rank) => Array(parseInt(counts[rank], 36)).fill(`${rarity} 7${letters}`));
  });
  const cards = places.map((head, index) => ({
    ...rulesFrom(`${head} ${index % 6}/${1 + Math.floor(index / 6)}`),
    ...{ name: `Card ${index + 1}`, art: {} },
  }));
  return { paradigm, cards };
}

const worded = (set) => checkSet(set).map((fault) => setFaultText(fault, set.cards, TRANSLATORS.en));
const each = (letters: string, counts: string) => [...letters].map((letter) => `${letter} ${counts}`).join(', ');
const PRISMATIC = `${each('RGBCMY', '2100')}, RG 0011, GR 0011, BC 0011, CM 0011, MY 0011, YB 0011`;

describe('the paradigms', () => {
  it.each([
    ['hybrid', 'CR 5221, MG 5221, YB 5221'],
    ['hybrid', 'RY 5221, YB 5221, BR 5221'],
    ['standard', each('RGBCMY', '2111')],
    ['prismatic', PRISMATIC],
    ['pyramid', 'M 0001, G 4410, R 2220, B 2220, C 0211, Y 0211'],
    ['duel', 'R 8421, B 8421'],
    ['void', ' c000, R 0c00, GB 0060'],
  ] as const)('pass a %s set of %s', (paradigm, groups) => {
    expect(worded(setOf(paradigm, groups))).toEqual([]);
  });

  it.each([
    ['duel', 'R 8421, B 8420', ['A set has 30 cards, and this one has 29.']],
    ['duel', 'R 8421, B 8420, G 0001', ['Its paradigm takes 2 crystals or pairs of crystals, and it has 3.']],
    ['duel', 'R 8421, B 8420, BG 0001', ['Blue: the paradigm takes 0 cards of two colours, and there are 1.']],
    ['hybrid', 'CR 5221, MG 5221, Y 5221', ['Yellow: the paradigm takes 10 cards of two colours, and there are 0.']],
    [
      'void',
      'R cc51',
      [
        'The set, Rare: the paradigm takes 6, and there are 5.',
        'The set, Mythic: the paradigm takes 0, and there are 1.',
      ],
    ],
    [
      'pyramid',
      'M 0010, G 4410, R 2220, B 2220, C 0211, Y 0211',
      [
        'Magenta, Rare: the paradigm takes 0, and there are 1.',
        'Magenta, Mythic: the paradigm takes 1, and there are 0.',
      ],
    ],
    [
      'pyramid',
      ' 0001, G 4410, R 2220, B 2220, C 0211, Y 0211',
      ['Card 1, Card 1: Only a Void set may hold Prism cards.'],
    ],
  ] as const)('say what is wrong with a %s set of %s', (paradigm, groups, faults) => {
    expect(worded(setOf(paradigm, groups))).toEqual(faults);
  });

  it('name a card that is over its budget, and one that repeats another', () => {
    const { paradigm, cards } = setOf('duel', 'R 8421, B 8421');
    const faulty = cards.with(1, { ...cards[0], name: 'Twin' }).with(2, { ...cards[2], power: 12, health: 12 });
    expect(worded({ paradigm, cards: faulty })).toEqual([
      'Card 2, Twin: It plays exactly as card 1 does.',
      expect.stringMatching(/^Card 3, Card 3: It spends \d+ points, and its cost and rarity allow \d+\.$/),
    ]);
  });

  it('word a code’s fault with the code, in Latin letters', () => {
    expect(cardFaultText({ rule: 'code-rarity', code: 'C1E12' }, TRANSLATORS['sr-Cyrl'])).toBe(
      'C1E12 тражи ређу карту.',
    );
  });
});

describe('the vanilla sets', () => {
  const cards = VANILLA_SETS.flatMap((set) => set.cards);

  it('are three, of different paradigms, and pass the checker', () => {
    expect(new Set(VANILLA_SETS.map(({ paradigm }) => paradigm)).size).toBe(3);
    expect(VANILLA_SETS.flatMap(worded)).toEqual([]);
  });

  it('hold 90 different cards, with 90 different names in each language', () => {
    const counts = [identityOf, ({ name }) => name, ({ serbian }) => serbian.name].map(
      (key) => new Set(cards.map(key)).size,
    );
    expect(counts).toEqual([90, 90, 90]);
    expect(cards.filter(({ type, serbian }) => type === 'fiend' && !serbian.kind)).toEqual([]);
  });

  it('make six starter decks of 30, each in a pair of colours of its own', () => {
    const colours = STARTERS.map(({ lines }) =>
      crystalsOf(lines.flatMap((line) => line.card.cost).filter((crystal) => crystal !== PRISM)).join(''),
    );
    expect(colours).toEqual(['12', '23', '36', '46', '45', '15']);
    expect(STARTERS.map(({ lines }) => sizeOf(lines))).toEqual(Array(6).fill(30));
    expect(STARTERS.filter(({ lines }) => new Set(lines.map((line) => line.card)).size < lines.length)).toEqual([]);
  });
});

describe('a card’s text', () => {
  it.each([
    ['X spell: draw 2', 'You draw 2 cards.', 'Vučeš 2 karte.'],
    ['X spell: discard', 'Your opponent discards 1 card by chance.', 'Protivnik nasumice odbacuje 1 kartu.'],
    [
      'X 1/1: dies lowHealth weaken enemyFiends 2',
      'When this fiend dies, if your health is 10 or less, each enemy fiend gets −2/−2 this turn.',
      'Kad ovo biće pogine, ako imaš najviše 10 života, svako protivničko biće dobija −2/−2 do kraja poteza.',
    ],
    [
      'X fiend: standing withKin wrath sharpen itself',
      'While you have an ally with the Wrath trait, the charmed fiend gets +1/+0.',
      'Dok imaš saveznika s osobinom Gnev, začarano biće dobija +1/+0.',
    ],
  ])('%s', (notation, english, serbian) => {
    expect([TRANSLATORS.en, TRANSLATORS['sr-Latn']].flatMap((t) => cardText(card(notation), t).effects)).toEqual([
      english,
      serbian,
    ]);
  });

  it('is whole for any legal card, and all Cyrillic in Cyrillic', () => {
    const random = seeded(7);
    const cards = Array.from({ length: 40 }, () => randomDeck(random).lines.map((line) => line.card)).flat();
    const texts = (t) =>
      cards.map((one) => cardText(one, t)).flatMap(({ typeLine, effects }) => [typeLine, ...effects]);
    expect(
      Object.values(TRANSLATORS)
        .flatMap(texts)
        .filter((text) => /undefined|[{}]| {2}| [.,]/.test(text)),
    ).toEqual([]);
    expect(texts(TRANSLATORS['sr-Cyrl']).filter((text) => /\p{Script=Latin}/u.test(text))).toEqual([]);
  });
});
