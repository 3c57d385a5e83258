import { describe, expect, it } from 'vitest';
import { DECK } from '../../../../src/games/lora/rules/deck.ts';
import { nextInRow, playableInLayout } from '../../../../src/games/lora/rules/layout.ts';
import { cards, layout } from '../../../support/notation.ts';

describe('the layout', () => {
  it('opens on any card', () => {
    expect(playableInLayout(DECK, layout(''))).toHaveLength(32);
    expect(nextInRow(layout(''), 'S')).toBeUndefined();
  });

  it('keeps a row for each suit, and the rank of its first card', () => {
    expect(layout('QS KS QD AS')).toEqual({
      startingRank: 'Q',
      rows: { S: cards('QS KS AS'), H: [], C: [], D: cards('QD') },
    });
  });

  it.each([
    ['other suits open on the starting rank only', '9H', 'TH 9S 9C 9D'],
    ['the ace is followed by the 7, and nothing builds downward', 'QS KS AS', '7S QC QD QH'],
    ['a layout may start on the ace', 'AD', '7D AS AH AC'],
    ['rows grow apart from one another', '7C 8C 7H 9C 7S 8S', 'TC 8H 9S 7D'],
    ['a suit closes at eight cards', '9H TH JH QH KH AH 7H 8H', '9S 9C 9D'],
  ])('%s', (_, laid, playable) => {
    expect(playableInLayout(DECK, layout(laid)).toSorted()).toEqual(cards(playable).sort());
  });

  it('names the card that each row needs, until it closes', () => {
    expect(nextInRow(layout('9H TH JH QH KH AH 7H'), 'H')).toBe('8H');
    expect(nextInRow(layout('9H TH JH QH KH AH 7H 8H'), 'H')).toBeUndefined();
    expect(nextInRow(layout('9H TH'), 'C')).toBe('9C');
  });
});
