import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { coach, type Question, type Verdict } from '../../../../src/games/lora/coach/coach.ts';
import { CONTRACTS, type Contract, PENALTY_CARDS } from '../../../../src/games/lora/rules/contracts.ts';
import { type Card, DECK, suitOf } from '../../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { ofSeat } from '../../../../src/games/lora/rules/seats.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { hands, rules } from '../../../support/notation.ts';
import { SWEEP_IN_HAND, SWEEP_TO_STOP, stateAfter } from '../bot/positions.ts';
import type { Script } from '../deals.ts';
import { inSummary, isFinished, newGame, played, playedUntil, statesUntil } from '../play.ts';

/** Seat 1 plays last to a trick with the jack of clubs in it, and holds the 7 and the ace. */
const JACK_TO_DUCK: Script = {
  hands: hands('7C AC 7S 8S 7H 8H 7D 8D | 8C 9C 9S TS 9H TH 9D TD | JC TC JS QS JH QH JD QD | QC KC KS AS KH AH KD AD'),
  turns: '2:8C 3:JC 4:QC',
};

/** The question about this card, once the deal has been played out. */
function questionOn(contract: Contract, script: Script, card: Card): Question {
  const before = stateAfter(contract, script);
  const after = playedUntil(played(before, `${before.deal.turn}:${card}`), inSummary);
  return coach
    .questions(after, after.number)
    .find(({ turns }) => turns.length === before.deal.turns.length) as Question;
}

function verdictOn(contract: Contract, script: Script, card: Card): Verdict {
  return coach.judge(questionOn(contract, script, card), seeded(1));
}

describe("the coach's questions", () => {
  const states = statesUntil(newGame(rules('short-game')), isFinished);

  it('are the turns on which there was a choice, as their players saw them', () => {
    const faced = states.flatMap((state, index) => {
      const { turn: seat, contract, turns, hands } = state.deal;
      if (!seat || lora.view(state, seat).hand.legal.length < 2) return [];
      const card = states[index + 1]?.deal.turns.at(-1)?.action;
      return { contract, rules: state.rules, seat, hand: ofSeat(hands, seat), turns, played: card };
    });
    expect(CONTRACTS.flatMap((_, index) => coach.questions(states.at(-1) as LoraState, index + 1))).toEqual(faced);
  });

  it('never touch a deal in progress, nor one that was abandoned', () => {
    const running = states.find(({ number, deal }) => number === 2 && deal.turns.length === 31) as LoraState;
    for (const state of [running, lora.stop(running)]) {
      expect(coach.finishedParts(state)).toBe(1);
      expect([0, 2, 3].flatMap((part) => coach.questions(state, part))).toEqual([]);
    }
  });
});

describe('a verdict', () => {
  it('is the same however the unseen cards lay, and whatever came of them', () => {
    const swapped = hands(
      '7C AC 7S 8S 7H 8H 7D 8D | 8C KC KS AS KH AH 9D TD | JC 9C 9S TS JH QH KD AD | QC TC JS QS 9H TH JD QD',
    );
    expect(verdictOn('minimum', { ...JACK_TO_DUCK, hands: swapped }, 'AC')).toEqual(
      verdictOn('minimum', JACK_TO_DUCK, 'AC'),
    );
  });

  it('prices every legal card, and calls a plain blunder costly', () => {
    const options = [
      { card: '7C', points: 0 },
      { card: 'AC', points: 8 },
    ];
    const shared = { seat: 1, step: 3, options };
    expect(verdictOn('jack-of-clubs', JACK_TO_DUCK, 'AC')).toEqual({ ...shared, played: 'AC', cost: 8, costly: true });
    expect(verdictOn('jack-of-clubs', JACK_TO_DUCK, '7C')).toEqual({ ...shared, played: '7C', cost: 0, costly: false });
  });

  it('calls a sweep thrown away costly', () => {
    const { options, costly } = verdictOn('hearts', SWEEP_IN_HAND, '7S');
    expect({ best: options[0], costly }).toEqual({ best: { card: 'QH', points: -8 }, costly: true });
  });

  it("does not blame the point that stops another's sweep", () => {
    const { options, cost, costly } = verdictOn('hearts', SWEEP_TO_STOP, 'AS');
    expect({ best: options[0], cost, costly }).toEqual({ best: { card: 'AS', points: 1 }, cost: 0, costly: false });
  });

  it.each(CONTRACTS.slice(0, -1))('in %s prices equal cards alike, so none is costly against its twin', (contract) => {
    const isPenalty = (card: Card): boolean => PENALTY_CARDS[contract].includes(card);
    const twins = [1, 2, 3].flatMap((seed) => {
      const start = newGame(rules('short-game'), 0, seeded(seed));
      const number = CONTRACTS.indexOf(contract) + 1;
      const end = statesUntil(start, (state) => inSummary(state) && state.number === number, seeded(seed)).at(-1);
      return coach.questions(end as LoraState, number).flatMap((question) => {
        const twin = DECK[DECK.indexOf(question.played) + 1] as Card;
        const equal = question.hand.includes(twin) && suitOf(twin) === suitOf(question.played);
        return equal && isPenalty(twin) === isPenalty(question.played) ? { question, twin } : [];
      });
    });
    expect(twins.length).toBeGreaterThanOrEqual(4);
    for (const { question, twin } of twins.slice(0, 4)) {
      const { options } = coach.judge(question, seeded(1));
      const pointsOf = (card: Card) => options.find((option) => option.card === card)?.points;
      expect(pointsOf(question.played)).toBe(pointsOf(twin));
    }
  });
});
