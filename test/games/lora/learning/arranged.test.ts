import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { coach } from '../../../../src/games/lora/coach/coach.ts';
import { parseArrangement } from '../../../../src/games/lora/rules/arranged/arrangement.ts';
import { LESSON_RULES } from '../../../../src/games/lora/rules/arranged/lessons.ts';
import { retryOf } from '../../../../src/games/lora/rules/arranged/retry.ts';
import { CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import { DECK } from '../../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { type HouseRules, parseHouseRules } from '../../../../src/games/lora/rules/house-rules.ts';
import { momentsOf } from '../../../../src/games/lora/rules/replay.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { afterAction, type LoraState } from '../../../../src/games/lora/rules/state.ts';
import { accepted, isFinished, moved, newGame, playedUntil, refusalOf } from '../play.ts';
import { lessonsFrom, wholeCourse } from './course.ts';

function expectNoHiddenCard(state: LoraState): void {
  for (const viewer of [...SEATS, 'spectator' as const]) {
    // The records of finished deals are open to all, and name every card.
    const shown = state.records.reduce(
      (text, record) => text.replace(record, ''),
      JSON.stringify(lora.view(state, viewer)),
    );
    const hidden = state.deal.hands.flatMap((hand, index) => (index + 1 === viewer ? [] : hand));
    expect(hidden.filter((card) => shown.includes(card))).toEqual([]);
  }
}

describe('the lessons', () => {
  it('deal the whole deck for each standard contract, and show nobody another hand', () => {
    const course = wholeCourse();
    const ends = course.filter(({ stage }) => stage === 'summary');
    expect(ends.map(({ deal }) => deal.contract)).toEqual(CONTRACTS);
    for (const { dealt } of ends) expect(dealt.flat().toSorted()).toEqual(DECK.toSorted());
    course.forEach(expectNoHiddenCard);
  });

  it('can each be skipped, and skipping leads to where starting there does', () => {
    let state = lessonsFrom(1);
    for (let from = 2; from <= 7; from++) {
      state = moved(state, 1, { event: 'ready' });
      expect({ ...state, arranged: undefined }).toEqual({ ...lessonsFrom(from), arranged: undefined });
      expect(lora.prompt(state, 1)).toBeDefined();
    }
    const finished = moved(state, 1, { event: 'ready' });
    expect(lora.outcomes(finished)?.[0]).toMatchObject({ place: 1, endedEarly: false });
    expect(refusalOf(lora.play(finished, 1, { event: 'ready' }, seeded(1)))).toBe('deal-over');
  });

  it('wait for the learner: no timer, no assist, and no skip without a prompt', () => {
    for (const state of wholeCourse()) {
      expect([lora.timer(state), lora.assistedMove?.(lora.view(state, 1), ['auto-pass', 'auto-play'])]).toEqual([
        undefined,
        undefined,
      ]);
      expect(lora.play(state, 1, { event: 'ready' }, seeded(1)).ok).toBe(lora.prompt(state, 1) !== undefined);
    }
  });

  it('leave an illegal card to the rules', () => {
    expect(refusalOf(lora.play(lessonsFrom(1), 1, { event: 'play_card', card: 'AS' }, seeded(1)))).toBe('follow-suit');
  });
});

describe('a retry', () => {
  const gameWith = (fields: object): LoraState =>
    playedUntil(newGame(parseHouseRules({ dealers: 1, ...fields }) as HouseRules), isFinished);

  function retried(game: LoraState, number: number, step: number, seat: number): LoraState {
    const { rules, retry } = accepted(retryOf(game, { playthrough: 'first', number, step, seat }));
    const arrangement = parseArrangement(JSON.parse(JSON.stringify(retry)), rules);
    expect(arrangement).toEqual(retry);
    return lora.start({ seatCount: 4, options: rules, rematches: 0, arrangement }, seeded(1));
  }

  it.each([
    {},
    { 'early-end': 'on', 'passing-costs': 'on', 'sixth-trick': 'on', 'double-king': 'on', manner: 'leisure' },
    { preset: 'hearts-first', 'leader-chooses': 'on', dealers: 2 },
  ])('under %j starts where the deal stood, and the same cards give the same score', (fields) => {
    const game = gameWith(fields);
    for (const [index, { score }] of game.sheet.entries()) {
      const moments = momentsOf(game, index + 1);
      const step = 1 + ((index * 5) % (moments.length - 2));
      const seat = moments[step]?.turn as number;
      const start = retried(game, index + 1, step, seat);
      expect([start.deal, start.arranged !== undefined, game.arranged !== undefined]).toEqual([
        moments[step],
        true,
        false,
      ]);
      expectNoHiddenCard(start);
      const actions =
        moments
          .at(-1)
          ?.turns.slice(step)
          .map(({ action }) => action) ?? [];
      const over = actions.reduce(afterAction, start);
      expect(over.totals).toEqual(score?.points);
      const finished = lora.timer(over)?.expire(seeded(1)) as LoraState;
      expect(lora.view(finished, seat).firstTry?.charges).toEqual(score?.charges[seat - 1]);
      expect([lora.view(start, seat).firstTry, lora.view(finished, 'spectator').firstTry]).toEqual([
        undefined,
        undefined,
      ]);
    }
  });

  it('at step 0 offers the leader the contracts that were left then', () => {
    const game = gameWith({ 'leader-chooses': 'on' });
    const leader = momentsOf(game, 3)[0]?.turn as number;
    const later = game.sheet.slice(2).map(({ contract }) => contract);
    expect(lora.view(retried(game, 3, 0, leader), leader).hand.choices).toEqual(
      CONTRACTS.filter((each) => later.includes(each)),
    );
    expect(retried(game, 3, 0, (leader % 4) + 1).deal.contract).toBe(later[0]);
  });

  it('is judged only from its own step on, and a lesson not at all', () => {
    const game = gameWith({});
    const over = playedUntil(retried(game, 1, 9, 2), ({ stage }) => stage === 'summary');
    const stepsOf = (state: LoraState): number[] => coach.questions(state, 1).map(({ turns }) => turns.length);
    expect(stepsOf(over)).toEqual(stepsOf({ ...over, arranged: undefined }).filter((step) => step >= 9));
    expect([stepsOf(game)[0], stepsOf(wholeCourse().at(-1) as LoraState)]).toEqual([0, []]);
  });

  it.each([4, 1])('of a choice of contract gets the hint that the review gave, with %d dealers', (dealers) => {
    const game = gameWith({ 'leader-chooses': 'on', dealers, contracts: 'queens,lora' });
    const [question] = coach.questions(game, 1);
    const view = lora.view(retried(game, 1, 0, question.seat), question.seat);
    const verdict = coach.judge(question, seeded(1));
    const again = coach.judge({ ...question, rules: view.table.rules }, seeded(1));
    expect(again.options).toEqual(verdict.options);
    expect(coach.advise(view, seeded(1)).move).toMatchObject({ contract: verdict.options[0]?.choice });
  });

  it('is refused for a deal that is being played or was cut short, and for a seat with no turn left', () => {
    const running = playedUntil(newGame(), ({ number, deal }) => number === 2 && deal.turns.length === 31);
    const refusal = (state: LoraState, number: number, step: number): unknown =>
      refusalOf(retryOf(state, { playthrough: 'first', number, step, seat: 1 }));
    expect([refusal(running, 2, 0), refusal(lora.stop(running), 2, 0), refusal(running, -1, 0)]).toEqual(
      Array(3).fill('no-replay'),
    );
    expect([refusal(running, 1, 32), refusal(running, 1, 28)]).toEqual(['nothing-to-retry', undefined]);
  });

  it('does not parse once a field is wrong', () => {
    const { rules, retry } = accepted(retryOf(gameWith({}), { playthrough: 'first', number: 1, step: 4, seat: 2 }));
    const words = retry.record.split(' ');
    const records = [words.slice(0, -1), [...words, '7S'], words.with(0, words[1] as string), words.with(32, 'pass')];
    const changes = [
      ...[{ kind: 'other' }, { seat: 5 }, { dealer: 0 }, { step: 32 }, { step: '4' }, { number: 0 }],
      ...[{ contract: 'queens' }, { playthrough: '../x' }, { record: 7 }],
      ...records.map((record) => ({ record: record.join(' ') })),
    ];
    for (const change of changes)
      expect(parseArrangement({ ...retry, ...change }, rules), JSON.stringify(change)).toBeUndefined();
    expect([
      parseArrangement(null, rules),
      parseArrangement({ kind: 'lessons', from: 1 }, rules),
      parseArrangement({ kind: 'lessons', from: 8 }, LESSON_RULES),
    ]).toEqual([undefined, undefined, undefined]);
  });
});
