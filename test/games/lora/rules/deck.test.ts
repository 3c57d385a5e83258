import { describe, expect, it } from 'vitest';
import { DECK, outranks, parseCard, RANKS, rankAfter, sorted } from '../../../../src/games/lora/rules/deck.ts';
import { cards } from '../../../support/notation.ts';

describe('the deck', () => {
  it('holds A K Q J 10 9 8 7 once in each suit', () => {
    const expected = [...'CDHS'].flatMap((suit) => [...'AKQJT987'].map((rank) => rank + suit));
    expect(DECK.toSorted()).toEqual(expected.sort());
  });

  it('ranks A K Q J 10 9 8 7 from high to low', () => {
    const highToLow = cards('AS KS QS JS TS 9S 8S 7S');
    for (const [index, card] of highToLow.entries()) {
      expect(highToLow.filter((other) => outranks(card, other))).toEqual(highToLow.slice(index + 1));
    }
  });

  it('counts the 7 after the ace in a sequence', () => {
    expect(RANKS.map((rank) => rank + rankAfter(rank)).join(' ')).toBe('78 89 9T TJ JQ QK KA A7');
  });

  it('sorts a hand by suit in alternating colours, then from low to high', () => {
    expect(sorted(cards('7D AS TH KC 9S JH'))).toEqual(cards('9S AS TH JH KC 7D'));
  });

  it('reads a card as rank then suit', () => {
    expect(parseCard('TS')).toBe('TS');
  });

  it.each(['10S', 'ST', 'qh', '6H', 'QX', 'QH ', '', 7, null, undefined, { card: 'QH' }])(
    'reads no card in %j',
    (text) => {
      expect(parseCard(text)).toBeUndefined();
    },
  );
});
