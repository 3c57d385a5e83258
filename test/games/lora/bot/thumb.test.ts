import { describe, expect, it } from 'vitest';
import { chooseByThumb } from '../../../../src/games/lora/bot/choosing.ts';
import { CONTRACTS, type Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { cards, hands, rules } from '../../../support/notation.ts';
import { choiceOf, SEVENS_TO_HOLD, SWEEP_TO_STOP, stateAfter } from './positions.ts';

const MIXED = hands(
  'TS QS AS 7H KH 8C AC 9D | 7S KS 8H AH 7C 9C 7D 8D | 8S 9S JS 9H TH TC QC TD | JH QH JC KC JD QD KD AD',
);

describe('the medium bot', () => {
  it.each<[string, Contract, string, string]>([
    ['ducks as high as it can', 'minimum', '2:KS 3:9S 4:AD', 'QS'],
    ['spends its highest card on a trick that it must take', 'minimum', '2:7S 3:9S 4:AD', 'AS'],
    ['plays low while another may yet overtake', 'minimum', '2:7S', '8S'],
    ['leads a card that others must beat', 'minimum', '', '7S'],
    ['wins as cheaply as it can', 'maximum', '2:7S 3:9S 4:JD', 'TS'],
    ['plays low when it cannot be sure to win', 'maximum', '2:KS', '8S'],
    ['cashes a sure winner', 'maximum', '', 'AH'],
    ['slips its queen under a king', 'queens', '2:KS 3:9S 4:AD', 'QS'],
    ['does not win with its own queen', 'queens', '2:7C', 'TC'],
    ['sheds an ace on a trick that costs nothing', 'hearts', '2:KS 3:9S 4:AD', 'AS'],
    ['ducks the same trick once a heart is in it', 'hearts', '2:KS 3:9S 4:QH', 'QS'],
    ['discards the jack of clubs', 'jack-of-clubs', '2:7S 3:9S', 'JC'],
    ['drops the king of hearts under the ace', 'king-and-last', '2:AH 3:9H 4:JH', 'KH'],
  ])('%s, in %s', (_, contract, turns, card) => {
    expect(choiceOf('medium', stateAfter(contract, { hands: MIXED, turns }))).toBe(card);
  });

  it.each<[Contract, string[]]>([
    ['queens', ['QH', 'QD']],
    ['hearts', ['JH', 'QH']],
    ['maximum', ['JH', 'JC']],
  ])('out of a suit in %s discards one of %j', (contract, spare) => {
    expect(spare).toContain(choiceOf('medium', stateAfter(contract, { hands: MIXED, turns: '2:7S 3:9S' })));
  });

  it('opens the layout where its own cards come early, and moves the row in which it has more', () => {
    const sevensToNines = hands(
      'JS QS KS AS JH QH KH AH | 7S 8S 9S 7H 8H 7C 8C 7D | TS 9H TH 9C TC 8D 9D TD | JC QC KC AC JD QD KD AD',
    );
    expect(choiceOf('medium', stateAfter('lora', { hands: sevensToNines, turns: '' }))).toBe('7S');
    expect(choiceOf('medium', stateAfter('lora', SEVENS_TO_HOLD))).toBe('8S');
  });

  it('does not see a sweep coming', () => {
    expect(choiceOf('medium', stateAfter('hearts', SWEEP_TO_STOP))).toBe('7S');
  });

  it('chooses a contract to suit its hand, among those left', () => {
    const [high, low] = [cards('AS KS AH KH AC KC AD KD'), cards('7S 8S 7H 8H 7C 8C 7D 8D')];
    expect(chooseByThumb(CONTRACTS, high, rules())).toBe('maximum');
    expect(chooseByThumb(['minimum', 'hearts', 'lora'], high, rules())).toBe('lora');
    expect(chooseByThumb(['maximum', 'minimum', 'lora'], low, rules())).toBe('minimum');
    expect(chooseByThumb(['queens', 'hearts'], cards('7S QS 7H 8H 7C QC 7D 8D'), rules())).toBe('hearts');
  });
});

describe('the easy bot', () => {
  it.each<[Contract, string, string]>([
    ['minimum', '2:KS 3:9S 4:AD', 'TS'],
    ['maximum', '2:7S 3:9S 4:JD', 'AS'],
    ['jack-of-clubs', '2:7S 3:9S', 'JC'],
  ])('in %s after %s mostly plays %s, and slips now and then', (contract, turns, habit) => {
    const state = stateAfter(contract, { hands: MIXED, turns });
    const kept = Array.from({ length: 200 }, (_, seed) => choiceOf('easy', state, seed)).filter(
      (card) => card === habit,
    );
    expect(kept.length).toBeGreaterThan(140);
    expect(kept.length).toBeLessThan(190);
  });
});
