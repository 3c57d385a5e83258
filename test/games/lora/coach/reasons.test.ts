import { beforeAll, describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { coach, type Verdict } from '../../../../src/games/lora/coach/coach.ts';
import type { Reason } from '../../../../src/games/lora/coach/reason.ts';
import { ALL_CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { chargesOf, pointsOf } from '../../../../src/games/lora/rules/scoring.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { reasonWords } from '../../../../src/games/lora/web/reasons.ts';
import { rules } from '../../../support/notation.ts';
import { reshuffled } from '../bot/positions.ts';
import { claimsOf } from './claims.ts';
import { expected, futuresOf } from './futures.ts';
import { decisionsOf, type Faced } from './games.ts';
import { CODES, everySentence, TRANSLATORS } from './sentences.ts';

/** Two of each contract. measure.ts goes through many more. */
const DEALS = 16;
const NAMES = ['Ana', 'Boris', 'Ceca', 'Dule'];

const judged: (Faced & { verdict: Verdict })[] = [];
const costly = () => judged.filter(({ verdict }) => verdict.lost > 0);
const everyNth = (nth: number) => judged.filter((_, index) => index % nth === 0);

beforeAll(() => {
  for (let seed = 0; seed < DEALS; seed++)
    for (const faced of decisionsOf(seed)) judged.push({ ...faced, verdict: coach.judge(faced.question, seeded(1)) });
}, DEALS * 10_000);

describe('over seeded deals of every contract', { timeout: DEALS * 10_000 }, () => {
  it('each fact that a reason states is true', () => {
    const untrue = judged.flatMap((faced) => {
      const { reason, hand, turns } = faced.verdict;
      const claims = claimsOf(faced, reason);
      return claims.includes(false)
        ? JSON.stringify({ reason, claims, hand, turns: turns.map(({ action }) => action) })
        : [];
    });
    expect(untrue).toEqual([]);
    expect(new Set(judged.map(({ verdict }) => verdict.reason.code)).size).toBeGreaterThan(25);
  });

  it('a reason with a wrong figure, or its two cards swapped, would be caught', () => {
    const stating = costly().filter(
      ({ verdict }) => verdict.reason.code === 'discard-danger' || verdict.reason.code === 'keep-low',
    );
    expect(stating.length).toBeGreaterThan(0);
    for (const faced of stating.slice(0, 4)) {
      const { reason } = faced.verdict;
      const wrong = [{ withOther: Number(reason.withOther) - 2 }, { best: reason.other, other: reason.best }];
      for (const change of wrong) expect(claimsOf(faced, { ...reason, ...change } as Reason)).toContain(false);
    }
  });

  it('nine costly plays in ten have a specific reason, about the card played and the best one', () => {
    const counts = new Map<string, number>();
    for (const { verdict } of costly()) {
      const { reason, played, options } = verdict;
      expect(reason).toMatchObject({ best: options[0]?.choice, other: played });
      expect(reason.code).not.toBeOneOf(['forced', 'settled', 'equal', 'close', 'unsure']);
      counts.set(reason.code, (counts.get(reason.code) ?? 0) + 1);
    }
    expect(costly().length).toBeGreaterThan(DEALS);
    expect((counts.get('numbers') ?? 0) / costly().length).toBeLessThan(0.1);
    expect(new Set(judged.map(({ question }) => question.contract))).toEqual(new Set([undefined, ...ALL_CONTRACTS]));
  });

  it('a hint is the best choice of the verdict, and the same however the hidden cards lie', () => {
    for (const { state, question, verdict } of [
      ...everyNth(12),
      ...judged.filter(({ question }) => !question.contract).slice(0, 3),
    ]) {
      const hint = coach.advise(lora.view(state, question.seat), seeded(1));
      const hinted = verdict.options[0]?.choice as Verdict['played'];
      expect(Object.values(hint.move)).toContain(hinted);
      expect(coach.judge({ ...question, played: hinted }, seeded(1)).lost).toBe(0);
      expect(coach.advise(lora.view(reshuffled(state, seeded(2)), question.seat), seeded(1))).toEqual(hint);
    }
  });

  it("a card's figure is its points less the table's average, and the lowest is ranked first", () => {
    for (const faced of everyNth(12).filter(({ question }) => question.contract)) {
      const [best] = faced.verdict.options;
      const standing = expected(futuresOf(faced, best?.choice as Verdict['played']), (end) => {
        const points = SEATS.map((seat) => pointsOf(chargesOf(end, seat, faced.state.rules)));
        return (points[faced.question.seat - 1] as number) - points.reduce((sum, each) => sum + each) / 4;
      });
      expect(Math.abs(standing - Number(best?.figure))).toBeLessThan(0.0501);
    }
    for (const { verdict } of judged) {
      const figures = verdict.options.map(({ figure }) => figure);
      expect(figures).toEqual(figures.toSorted((a, b) => a - b));
    }
  });

  it('what a play lost is exactly the gap between two figures in whole tenths', () => {
    for (const { verdict } of costly()) {
      const played = verdict.options.find(({ choice }) => choice === verdict.played);
      const tenths = [verdict.lost, played?.figure, verdict.options[0]?.figure].map((points) => Number(points) * 10);
      for (const each of tenths) expect(each).toBeCloseTo(Math.round(each), 9);
      expect(tenths[0]).toBeCloseTo(Number(tenths[1]) - Number(tenths[2]), 9);
    }
  });

  it('every reason has the facts that its sentence needs, in each language', () => {
    for (const { verdict, state } of judged)
      for (const t of Object.values(TRANSLATORS))
        expect(reasonWords(verdict.reason, { rules: state.rules, names: NAMES }, t)).toMatch(/^[\p{Lu}„].*\.$/u);
  });
});

describe('a sentence', () => {
  it.each(['en', 'sr-Latn', 'sr-Cyrl'] as const)(
    'in %s is one of its own for each reason, and leaves a name as it is',
    (language) => {
      const sentences = everySentence(language, ['', '', 'ana', '']);
      expect(new Set(sentences).size).toBe(CODES.length);
      expect(sentences.filter((sentence) => /\. \p{Lu}|^Ana/u.test(sentence))).toEqual([]);
    },
  );

  it('declines a card in Serbian', () => {
    const reason: Reason = { code: 'duck-last', card: 'QS', best: 'JS' };
    const words = Object.values(TRANSLATORS).map((t) => reasonWords(reason, { rules: rules(), names: NAMES }, t));
    expect(words).toEqual([
      'You are last, and the queen of spades is already in the trick: stay under with the jack of spades.',
      'Posle tebe niko ne igra, a dama pik je već u štihu: podvuci žandara pik.',
      'После тебе нико не игра, а дама пик је већ у штиху: подвуци жандара пик.',
    ]);
  });
});
