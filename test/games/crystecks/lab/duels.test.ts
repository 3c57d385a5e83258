import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../../../src/core/random.ts';
import { playBout } from '../../../../src/games/crystecks/bot/lab/bout.ts';
import { Experiment, sortOut } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import { answerLab } from '../../../../src/games/crystecks/bot/lab/questions.ts';
import { trialDeck } from '../../../../src/games/crystecks/bot/lab/trial-deck.ts';
import { PARADIGMS } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { PRISM } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { DECK_SIZE } from '../../../../src/games/crystecks/rules/cards/deck.ts';
import { fillRest } from '../../../../src/games/crystecks/rules/making/fill.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { STARTERS } from '../../../../src/games/crystecks/rules/sets/starters.ts';
import { anyDraft, emptyDraft } from '../making/plans.ts';
import { runLab } from './world.ts';

/** Several hundred duels take some seconds, and many times that on a busy machine. */
const HUNG_MS = 240_000;

function draftWith(...notations: string[]) {
  const draft = emptyDraft('void');
  const own = notations.map((notation) => ({ ...rulesFrom(notation), name: notation, art: {} }));
  return { ...draft, cards: Object.assign([...draft.cards], own) };
}

describe('in real duels', () => {
  test(
    'a planted card is flagged, a fair one passes, and one that does harm is never played',
    () => {
      const draft = draftWith('common 1G 5/5', 'common 2G 3/3', 'common 1G spell: heal opponent 3');
      const { findings, wins, duels } = runLab(draft, 1, answerLab, 40);
      const [planted, fair, useless] = findings;
      expect(findings.map(({ verdict }) => verdict)).toEqual(['strong', 'unflagged', 'unplayed']);
      expect(planted.cost).toBeGreaterThanOrEqual(4);
      expect(fair.played).toBeGreaterThan(0.5);
      expect(useless.played).toBeLessThan(0.05);
      expect(wins.duels).toSatisfy((count) => count > 20 && count < duels / 4);
    },
    HUNG_MS,
  );

  test('the seat under test has no advantage: the starters win about half', () => {
    const random = seeded(1);
    const decks = STARTERS.map(({ lines }) => lines.flatMap(({ card }) => [card, card]));
    const bouts = Array.from({ length: 240 }, (_, at) => playBout(shuffled(decks[at % decks.length], random), random));
    expect(Math.abs(bouts.reduce((sum, { won }) => sum + won, 0) / bouts.length - 0.5)).toBeLessThan(0.1);
  });

  test('a question has one answer, also for cards far over their budgets', () => {
    const draft = draftWith(
      'rare G 1/12: upkeep make 3, allyArrives heal 4, allyDies make 3',
      'rare B 0/12: upkeep revive, dies revive, healing draw',
      'rare G battlefield: upkeep make 3, end make 3, attuning make 3',
    );
    expect(sortOut(draft).tested).toHaveLength(3);
    const question = { ...new Experiment(draft, seeded(1)).next(), kind: 'trials' } as const;
    const answer = answerLab(question);
    expect(answer.trials.length).toBeGreaterThan(0);
    expect(answerLab(structuredClone(question))).toEqual(answer);
  });
});

test('a card over its budget is tested, and one that breaks another rule is left out', () => {
  const { tested, leftOut } = sortOut(draftWith('common R 9/9', 'common R spell', 'common G 1/1', 'rare G 1/1'));
  expect([tested, leftOut].map((cards) => cards.map(({ number }) => number))).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test.each(PARADIGMS)('a trial of a %s draft has a whole deck in two colours, and reaches every card', (paradigm) => {
  const random = seeded(1);
  const subjects = sortOut(fillRest(anyDraft(paradigm, random), random)).tested.map((card) => ({
    card,
    need: 1,
    mend: 0,
  }));
  const decks = Array.from({ length: 200 }, () => trialDeck(subjects, 10, random));
  for (const deck of decks) {
    expect(new Set(deck.map(({ card }) => `${card.set} ${card.number}`)).size).toBe(DECK_SIZE / 2);
    expect(new Set([PRISM, ...deck.flatMap(({ card }) => card.cost)]).size).toBeLessThanOrEqual(3);
    expect(deck.filter(({ subject }) => subject === undefined).length).toBeGreaterThanOrEqual(5);
  }
  expect(new Set(decks.flat().flatMap(({ subject }) => subject ?? [])).size).toBe(subjects.length);
});
