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
import { family } from '../family/any-rules.ts';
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
      return {
        contract,
        rules: state.rules,
        seat,
        hand: ofSeat(hands, seat),
        turns,
        played: card,
        prompt: lora.prompt(state, seat),
      };
    });
    expect(CONTRACTS.flatMap((_, index) => coach.questions(states.at(-1) as LoraState, index + 1))).toEqual(faced);
  });

  it.each([1, 4])('include each choice among contracts, with those that were left then, with %i dealers', (dealers) => {
    const all = statesUntil(newGame(family({ 'leader-chooses': true, dealers })), isFinished);
    const faced = all.flatMap((state) => {
      const seat = state.deal.turn ?? 1;
      const { choices } = lora.view(state, seat).hand;
      return choices.length > 1 ? { seat, choices, prompt: lora.prompt(state, seat) } : [];
    });
    const end = all.at(-1) as LoraState;
    const asked = end.sheet.flatMap((_, index) => coach.questions(end, index + 1)).filter(({ contract }) => !contract);
    expect(asked).toMatchObject(faced);
    expect(asked).toHaveLength(6 * dealers);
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

  it('prices every legal card, and says why a plain blunder is costly', () => {
    const options = [
      { choice: '7C', figure: -2 },
      { choice: 'AC', figure: 6 },
    ];
    const reason = { code: 'duck-last', card: 'JC', best: '7C', other: 'AC' };
    const shared = { seat: 1, step: 3, prompt: '5.3', options, reason };
    expect(verdictOn('jack-of-clubs', JACK_TO_DUCK, 'AC')).toMatchObject({ ...shared, played: 'AC', lost: 8 });
    expect(verdictOn('jack-of-clubs', JACK_TO_DUCK, '7C')).toMatchObject({ ...shared, played: '7C', lost: 0 });
  });

  it('calls a sweep thrown away costly', () => {
    const { options, lost, reason } = verdictOn('hearts', SWEEP_IN_HAND, '7S');
    expect(options[0]).toEqual({ choice: 'QH', figure: -6 });
    expect(lost).toBeGreaterThan(1);
    expect(reason).toMatchObject({ code: 'sweep', withBest: 100 });
  });

  it("shows the card that stops another's sweep with the lower figure, though it takes a point", () => {
    const options = [
      { choice: 'AS', figure: -1 },
      { choice: '7S', figure: 2 },
    ];
    const reason = { code: 'stop-sweep', seat: 2, withBest: 0, withOther: 100 };
    expect(verdictOn('hearts', SWEEP_TO_STOP, 'AS')).toMatchObject({ options, reason, lost: 0 });
    expect(verdictOn('hearts', SWEEP_TO_STOP, '7S')).toMatchObject({ options, reason, lost: 3 });
  });

  it.each(CONTRACTS.slice(0, -1))('in %s prices equal cards alike, so none is costly against its twin', (contract) => {
    const isPenalty = (card: Card): boolean => PENALTY_CARDS[contract].includes(card);
    const twins = [1, 2, 3].flatMap((seed) => {
      const start = newGame(rules('short-game'), 0, seeded(seed));
      const number = CONTRACTS.indexOf(contract) + 1;
      const end = statesUntil(start, (state) => inSummary(state) && state.number === number, seeded(seed)).at(-1);
      return coach.questions(end as LoraState, number).flatMap((question) => {
        const card = question.played as Card;
        const twin = DECK[DECK.indexOf(card) + 1] as Card;
        const equal = question.hand.includes(twin) && suitOf(twin) === suitOf(card);
        return equal && isPenalty(twin) === isPenalty(card) ? { question, twin } : [];
      });
    });
    expect(twins.length).toBeGreaterThanOrEqual(4);
    for (const { question, twin } of twins.slice(0, 4)) {
      const { options } = coach.judge(question, seeded(1));
      const pointsOf = (card: Verdict['played']) => options.find((option) => option.choice === card)?.figure;
      expect(pointsOf(question.played)).toBe(pointsOf(twin));
    }
  });
});

it('a hint without a choice says so', () => {
  const summary = playedUntil(newGame(), inSummary);
  const forced = statesUntil(newGame(), inSummary).at(-2) as LoraState;
  expect(
    [summary, forced].map((state) => coach.advise(lora.view(state, state.deal.turn ?? 1), seeded(1))),
  ).toMatchObject([
    { move: { event: 'ready' }, reason: { code: 'forced' } },
    { move: { event: 'play_card', card: summary.deal.turns.at(-1)?.action }, reason: { code: 'forced' } },
  ]);
});
