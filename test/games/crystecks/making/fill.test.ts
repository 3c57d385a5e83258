import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../../../src/core/random.ts';
import { parseArt } from '../../../../src/games/crystecks/rules/cards/art.ts';
import { budgetOf, priceOf } from '../../../../src/games/crystecks/rules/cards/budget.ts';
import { NAME_LENGTHS, PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { checkCard, identityOf } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { COLOURS } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { checkSet } from '../../../../src/games/crystecks/rules/cards/paradigms.ts';
import { inventCard } from '../../../../src/games/crystecks/rules/making/cards.ts';
import { fillRest } from '../../../../src/games/crystecks/rules/making/fill.ts';
import { inventName, inventSetName } from '../../../../src/games/crystecks/rules/making/names.ts';
import { inventPicture } from '../../../../src/games/crystecks/rules/making/pictures.ts';
import { groupCrystals, placesOf } from '../../../../src/games/crystecks/rules/making/plan.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { anyDraft, emptyDraft } from './plans.ts';

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);

describe.each(PARADIGMS)('filling the rest of a %s set', (paradigm) => {
  const sets = SEEDS.map((seed) => {
    const random = seeded(seed);
    return { seed, ...fillRest(anyDraft(paradigm, random), random) };
  });

  test('gives a legal set, with each card in its planned place', () => {
    for (const set of sets) {
      expect(checkSet(set), `seed ${set.seed}`).toEqual([]);
      for (const [index, { group, rarity }] of placesOf(paradigm).entries()) {
        expect(set.cards[index].rarity).toBe(rarity);
        expect(groupCrystals(set, group)).toContain(set.cards[index].crystal);
      }
    }
  });

  test('keeps the cards that are made already, and completes them legally', () => {
    for (const set of sets) {
      const random = seeded(-set.seed);
      const kept = shuffled(set.cards, random).slice(0, 1 + random(29));
      const refilled = fillRest(
        { ...set, cards: set.cards.map((card) => (kept.includes(card) ? card : null)) },
        random,
      );
      expect(checkSet(refilled), `seed ${set.seed}`).toEqual([]);
      for (const card of kept) expect(refilled.cards[set.cards.indexOf(card)]).toBe(card);
    }
  });

  test('has cheap, middling and dear cards, most of them fiends, which spend their budgets', () => {
    for (const { seed, cards } of sets) {
      const costing = (least: number, most: number) =>
        cards.filter(({ cost }) => cost.length >= least && cost.length <= most).length;
      const fiends = cards.filter(({ type }) => type === 'fiend').length;
      const spent = cards.reduce((sum, card) => sum + priceOf(card) / budgetOf(card), 0) / cards.length;
      const within = (count: number, least: number, most: number) => count >= least && count <= most;
      const counts = { cheap: costing(1, 2), middling: costing(3, 4), dear: costing(5, 9), fiends, spent };
      expect(counts, `seed ${seed}`).toSatisfy(
        ({ cheap, middling, dear }) =>
          within(cheap, 7, 16) &&
          within(middling, 8, 18) &&
          within(dear, 2, 9) &&
          within(fiends, 15, 23) &&
          spent > 0.9,
      );
    }
  });

  test('gives each card a name of its own in both languages, and a picture that a file can hold', () => {
    for (const { seed, cards } of sets) {
      for (const names of [cards.map(({ name }) => name), cards.map(({ serbian }) => serbian.name)]) {
        expect(new Set(names).size, `seed ${seed}`).toBe(cards.length);
        expect(names.filter(({ length }) => length > NAME_LENGTHS.card)).toEqual([]);
      }
      for (const { art } of cards) expect(parseArt(art)).toEqual(art);
    }
  });
});

test('every pair of crystals fills a legal Duel set', () => {
  const random = seeded(1);
  for (const one of COLOURS) {
    for (const other of COLOURS.filter((each) => each !== one)) {
      expect(checkSet(fillRest(emptyDraft('duel', [one, other]), random)), `${one} and ${other}`).toEqual([]);
    }
  }
});

test('a seed gives one set, and another seed another', () => {
  const fill = (seed: number) => fillRest(emptyDraft('standard'), seeded(seed));
  expect(fill(1)).toEqual(fill(1));
  expect(fill(2).cards).not.toEqual(fill(1).cards);
});

test('the rest makes up for what the maker left out', () => {
  const draft = emptyDraft('void');
  const giants = [4, 5, 6].flatMap((power) =>
    [1, 2].map((health) => ({ ...rulesFrom(`common 5G ${power}/${health}`), name: 'Giant', art: {} })),
  );
  const dearAmongRest = (own: typeof giants) =>
    SEEDS.slice(0, 10)
      .flatMap((seed) =>
        fillRest({ ...draft, cards: Object.assign([...draft.cards], own) }, seeded(seed)).cards.slice(6),
      )
      .filter(({ cost }) => cost.length >= 6).length;
  expect(dearAmongRest(giants)).toBeLessThan(dearAmongRest([]) / 2);
});

describe('surprise me', () => {
  test('makes a legal card that the set does not have, also in a full set', () => {
    const random = seeded(1);
    const set = fillRest(emptyDraft('prismatic'), random);
    const made = set.cards.map((_, index) => inventCard(set, index, random));
    for (const [index, card] of made.entries()) {
      expect(checkCard(card)).toEqual([]);
      expect(checkSet({ ...set, cards: set.cards.with(index, card) })).toEqual([]);
    }
    expect(made.filter((card, at) => identityOf(card) !== identityOf(set.cards[at])).length).toBeGreaterThan(25);
  });

  test('finds a free name for thirty cards of one crystal and kind', () => {
    const [random, named] = [seeded(1), []];
    for (let count = 0; count < 30; count++) named.push(inventName(rulesFrom('common R 1/1'), random, 'Fox', named));
    expect(new Set(named.map(({ name }) => name)).size).toBe(30);
    expect(new Set(named.map(({ kind }) => kind))).toEqual(new Set(['Fox']));
  });

  test('names a set within the limit, and in many ways', () => {
    const names = SEEDS.flatMap((seed) => inventSetName(seeded(seed))).flatMap((set) => [set.name, set.serbian.name]);
    expect(names.filter(({ length }) => length > NAME_LENGTHS.set)).toEqual([]);
    expect(new Set(names).size).toBeGreaterThan(SEEDS.length);
  });

  test.each(['Fox', ' fox ', 'Lisica'])('draws a fox for the kind "%s"', (kind) => {
    const { stickers } = inventPicture({ ...rulesFrom('common 2G 2/2'), name: 'Bob', kind }, seeded(1));
    expect(stickers.map(([id]) => id).join()).toContain('fox');
  });
});
