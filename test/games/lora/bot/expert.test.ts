import { describe, expect, it } from 'vitest';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { hands, rules } from '../../../support/notation.ts';
import { gameAt } from '../play.ts';
import { choiceOf, SEVENS_TO_HOLD, SWEEP_IN_HAND, SWEEP_TO_STOP, stateAfter } from './positions.ts';

function choicesIn(state: LoraState): string[] {
  return [...new Set([1, 2, 3].map((seed) => choiceOf('expert', state, seed)))];
}

describe('the expert', () => {
  it('takes the last heart to complete a sweep, where rules of thumb lead low', () => {
    const state = stateAfter('hearts', SWEEP_IN_HAND);
    expect(choicesIn(state)).toEqual(['QH']);
    expect(choiceOf('medium', state)).not.toBe('QH');
  });

  it("takes a heart to stop another's sweep", () => {
    expect(choicesIn(stateAfter('hearts', SWEEP_TO_STOP))).toEqual(['AS']);
  });

  it('holds back the sevens that others need in the layout', () => {
    expect(choicesIn(stateAfter('lora', SEVENS_TO_HOLD))).toEqual(['8S']);
  });

  it('never chooses a contract that punishes a hand of aces and kings', () => {
    const dealt = hands(
      '7S 8S 7H 8H 7C 8C 7D 8D | AS KS AH KH AC KC AD KD | 9S TS 9H TH 9C TC 9D TD | JS QS JH QH JC QC JD QD',
    );
    expect(['maximum', 'hearts', 'lora']).toEqual(
      expect.arrayContaining(choicesIn(gameAt(1, dealt, rules('leader-chooses')))),
    );
  });
});
