import { describe, expect, it } from 'vitest';
import { playableInTrick, trickWinner } from '../../../../src/games/lora/rules/tricks.ts';
import { cards, trick } from '../../../support/notation.ts';

describe('a trick goes to the highest card of the suit led', () => {
  it.each([
    ['2:7D 3:AS 4:8D 1:AH', 4],
    ['1:TC 2:9C 3:JC 4:7C', 3],
    ['3:AH 4:KH 1:QH 2:7H', 3],
    ['4:7S 1:8S 2:9S 3:TS', 3],
    ['1:KD 2:AD 3:7D 4:QD', 2],
  ])('%s goes to seat %i', (plays, seat) => {
    expect(trickWinner(trick(plays))).toBe(seat);
  });

  it.each(['1:7S 2:AH 3:AC 4:AD', '1:7H 2:AS 3:AC 4:AD', '1:7C 2:AS 3:AH 4:AD', '1:7D 2:AS 3:AH 4:AC'])(
    'nothing trumps the lead in %s',
    (plays) => {
      expect(trickWinner(trick(plays))).toBe(1);
    },
  );
});

describe('the cards that may be played', () => {
  const hand = cards('7S AS KH JC');

  it.each([
    ['any card may be led, a heart too', '', '7S AS KH JC'],
    ['suit must be followed', '1:7H', 'KH'],
    ['nobody has to beat the trick', '1:KS', '7S AS'],
    ['only the first card sets the suit', '1:7C 2:AH', 'JC'],
    ['without the suit, any card goes', '1:7D 2:8S', '7S AS KH JC'],
  ])('%s', (_, plays, playable) => {
    expect(playableInTrick(hand, trick(plays))).toEqual(cards(playable));
  });
});
