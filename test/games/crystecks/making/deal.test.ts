import { describe, expect, test } from 'vitest';
import { type Random, seeded, shuffled } from '../../../../src/core/random.ts';
import { PARADIGMS, type Paradigm } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { PRISM } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { DECK_SIZE, hasTooManyCopies, sizeOf } from '../../../../src/games/crystecks/rules/cards/deck.ts';
import { dealDeck } from '../../../../src/games/crystecks/rules/making/deal.ts';
import { fillRest } from '../../../../src/games/crystecks/rules/making/fill.ts';
import { anyDraft } from './plans.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function cardsOf(paradigm: Paradigm, random: Random) {
  return fillRest(anyDraft(paradigm, random), random).cards.map((card, at) => ({ ...card, set: 'x', number: at + 1 }));
}

describe.each(PARADIGMS)('a deck dealt from a %s set', (paradigm) => {
  test('is legal, and holds the favoured cards, or fifteen of them', () => {
    for (const seed of SEEDS) {
      const random = seeded(seed);
      const cards = cardsOf(paradigm, random);
      const favoured = shuffled(cards, random).slice(0, [0, 3, 15, 22][seed % 4]);
      const lines = dealDeck(cards, random, favoured);
      expect([sizeOf(lines), hasTooManyCopies(lines)], `seed ${seed}`).toEqual([DECK_SIZE, false]);
      expect(lines.filter(({ card }) => !cards.includes(card))).toEqual([]);
      expect(lines.filter(({ card }) => favoured.includes(card))).toHaveLength(Math.min(15, favoured.length));
    }
  });
});

test('a deck has no more colours than it needs', () => {
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const costs = dealDeck(cardsOf('standard', random), random).flatMap(({ card }) => card.cost);
    expect(new Set(costs.filter((crystal) => crystal !== PRISM)).size, `seed ${seed}`).toBe(3);
  }
});

test('cards that play alike are dealt as one', () => {
  const random = seeded(1);
  const cards = cardsOf('duel', random);
  const twins = cards.slice(0, 5).flatMap((card) => [card, { ...card, name: 'Twin' }]);
  const lines = dealDeck(cards, random, twins);
  expect([sizeOf(lines), hasTooManyCopies(lines)]).toEqual([DECK_SIZE, false]);
});
