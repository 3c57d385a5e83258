import { expect, it } from 'vitest';
import { CATALOG } from '../../../../src/catalog.ts';
import { seeded } from '../../../../src/core/random.ts';
import { sentenceOf } from '../../../../src/games/lora/learning/regions.ts';
import { type Deal, legalCards, takeTurn } from '../../../../src/games/lora/rules/deal.ts';
import { type Card, outranks, rankOf, type Suit, suitOf } from '../../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { cardsIn, trickWinner } from '../../../../src/games/lora/rules/tricks.ts';
import { translatorsFor } from '../../../../src/i18n/translate.ts';
import { cardNames } from '../../../../src/web/render/cards.ts';
import { accepted, refusalOf } from '../play.ts';
import { wholeCourse } from './course.ts';

const translators = translatorsFor(CATALOG);
const course = wholeCourse();
const steps = course
  .map((state) => ({ state, ...sentenceOf(lora.view(state, 1)) }))
  .filter(({ step }) => step !== 'watch');

/** The table as the learner finds it at one step. */
function factsOf({ deal, rules, sheet, number, totals }: LoraState) {
  const [mine, ...others] = deal.hands;
  const after = (from: Deal, card: Card): Deal =>
    accepted(takeTurn(from, { seat: from.turn as number, action: card }, rules));
  const takers = (from: Deal): (number | undefined)[] =>
    from.taken.length > deal.taken.length
      ? [from.taken.at(-1)?.taker]
      : legalCards(from, from.turn as number).flatMap((card) => takers(after(from, card)));
  const trick = deal.trick.map(({ card }) => card);
  const led = trick[0] && suitOf(trick[0]);
  return {
    ...{ deal, mine, trick, led, totals },
    hand: mine.join(' '),
    legal: legalCards(deal, 1).join(' '),
    isLast: trick.length === 3,
    isVoid: led !== undefined && mine.every((card) => suitOf(card) !== led),
    winning: led && deal.trick.find(({ seat }) => seat === trickWinner(deal.trick))?.card,
    out: (suit: Suit) => others.flat().filter((card) => suitOf(card) === suit),
    wins: (card: Card) => takers(after(deal, card)).every((taker) => taker === 1),
    loses: (card: Card) => takers(after(deal, card)).every((taker) => taker !== 1),
    myTricks: deal.taken.filter(({ taker }) => taker === 1),
    myHearts: cardsIn(deal.taken.filter(({ taker }) => taker === 1)).filter((card) => suitOf(card) === 'H').length,
    points: sheet[number - 1]?.score?.points ?? [],
  };
}

const isQueen = (card: Card): boolean => rankOf(card) === 'Q';

/** What each sentence, and its answer to another card, says of the table. */
const CLAIMS: Record<string, (at: ReturnType<typeof factsOf>) => boolean[]> = {
  'minimum-1': (at) => [at.deal.taken.length > 0, at.led === 'C', at.legal === 'AC'],
  'minimum-2': (at) => [at.deal.taken.at(-1)?.taker === 1, !at.led, at.loses('7D')],
  'minimum-3': (at) => [at.winning === 'JS', at.loses('TS'), at.wins('AS'), at.legal === 'TS AS'],
  'minimum-4': (at) => [at.led === 'H', at.isVoid, at.mine.every(at.loses)],
  'minimum-5': (at) => [at.led === 'S', at.hand === '8D'],
  'minimum-end': (at) => [at.myTricks.length === 1, at.points[0] === 1],
  'maximum-1': (at) => [at.isLast, at.legal === '7D JD AD', at.loses('7D'), at.wins('JD')],
  'maximum-2': (at) => [!at.led, at.wins('AD'), at.out('D').length > 0],
  'maximum-3': (at) => [at.out('D').length === 0, at.wins('7D'), at.wins('AS')],
  'maximum-4': (at) => [at.wins('AS')],
  'maximum-end': (at) => [at.myTricks.length === 4, at.points[0] === -4],
  'queens-1': (at) => [at.isLast, at.trick.some(isQueen), at.loses('9S'), at.wins('KS'), at.legal === '9S KS'],
  'queens-2': (at) => [at.led === 'D', at.isVoid],
  'queens-3': (at) => [at.isLast, at.wins('KS'), !at.trick.some(isQueen)],
  'queens-end': (at) => [at.myTricks.length === 1, at.points[0] === 0, at.points.reduce((a, b) => a + b, 0) === 8],
  'hearts-1': (at) => [at.myHearts === 4, at.out('H').length === 2, at.wins('AC'), at.loses('7C')],
  'hearts-2': (at) => [!at.led, at.hand === 'KH AH 7C', at.out('H').length === 2],
  'hearts-3': (at) => [!at.led, `${at.out('H')}` === 'TH', at.wins('KH')],
  'hearts-4': (at) => [at.myHearts === 8, at.hand === '7C'],
  'hearts-end': (at) => [`${at.points}` === '-8,0,0,0'],
  'jack-of-clubs-1': (at) => [at.led === 'D', at.isVoid, at.hand === '9C KC AC', at.out('C').includes('JC')],
  'jack-of-clubs-2': (at) => [
    at.led === 'C',
    !at.isLast,
    at.deal.hands[2].includes('JC'),
    at.loses('9C'),
    at.wins('KC'),
  ],
  'jack-of-clubs-3': (at) => [cardsIn(at.deal.taken).includes('JC')],
  'jack-of-clubs-end': (at) => [
    `${at.points}` === '0,0,8,0',
    at.deal.taken.some(({ plays, taker }) => plays.some(({ seat, card }) => card === 'JC' && seat === taker)),
  ],
  'king-and-last-1': (at) => [at.led === 'C', at.isVoid],
  'king-and-last-2': (at) => [
    at.deal.taken.length === 6,
    cardsIn(at.deal.taken).includes('KH'),
    at.wins('AS'),
    at.hand === '7S AS',
  ],
  'king-and-last-3': (at) => [
    !at.led,
    at.out('S').some((card) => outranks(card, '7S')),
    at.loses('7S'),
    at.hand === '7S',
  ],
  'king-and-last-end': (at) => [at.points[0] === 0],
  'lora-1': (at) => [at.deal.layout.startingRank === undefined, at.legal === at.hand, /7S.*KS.*7H.*KH/.test(at.hand)],
  'lora-2': (at) => [at.deal.layout.startingRank === 'Q', at.mine.includes('7S')],
  'lora-3': (at) => [at.deal.layout.rows.S.at(-1) === 'AS'],
  'lora-4': (at) => [at.legal === 'KH QD', at.out('D').length === 7],
  'lora-5': (at) => [
    at.legal === '7H QD',
    at.deal.turns
      .slice(-3)
      .some(({ seat, action }) => action === 'pass' && at.deal.hands[seat - 1]?.some((card) => suitOf(card) === 'D')),
  ],
  'lora-6': (at) => [at.legal === 'QD'],
  'lora-7': (at) => [at.hand === 'JS JH', at.legal === ''],
  'lora-8': (at) => [at.deal.layout.rows.S.at(-1) === 'TS', at.deal.layout.rows.S.length === 7],
  'lora-9': (at) => [at.hand === 'JH'],
  'lora-end': (at) => [at.points[0] === -8, at.totals.slice(1).every((total) => total > at.totals[0])],
};

it('every step has its claims, and every text its step', () => {
  expect(steps.map(({ step }) => step)).toEqual(Object.keys(CLAIMS));
  const keysOf = (pattern: RegExp): string[] => translators.en.keys.flatMap((key) => pattern.exec(key)?.[1] ?? []);
  expect(keysOf(/^lora\.lesson\.(.*-(?:\d|end))$/)).toEqual(Object.keys(CLAIMS));
  const withChoice = steps.filter(({ state }) => legalCards(state.deal, 1).length > 1);
  expect(keysOf(/^lora\.refusal\.lesson-(.*)$/)).toEqual(withChoice.map(({ step }) => step));
});

it.each(steps)('$step is true of the table', ({ state, step }) => {
  expect(CLAIMS[step]?.(factsOf(state))).not.toContain(false);
});

it.each(steps.filter(({ card }) => card))(
  '$step names its card, and answers any other that is legal',
  ({ state, step, key, card }) => {
    expect(translators.en(key)).toContain(cardNames(translators.en)[card as Card]);
    // Serbian declines the rank, so only its stem is sure to be there.
    const [rank = '', suit] = cardNames(translators['sr-Latn'])[card as Card].split(' ');
    expect(translators['sr-Latn'](key)).toMatch(new RegExp(`${rank.replace(/a$/, '')}\\S* ${suit}`, 'i'));
    for (const other of legalCards(state.deal, 1).filter((each) => each !== card))
      expect(refusalOf(lora.play(state, 1, { event: 'play_card', card: other }, seeded(1)))).toBe(`lesson-${step}`);
  },
);

it('the lessons take a slow reader under ten minutes, in either language', () => {
  const [wordsPerSecond, pressSeconds, longestBotSeconds, lookSeconds] = [130 / 60, 2, 1.3, 1.4];
  const tricks = course.filter(({ deal }) => deal.trick.length === 3).length;
  const waiting =
    (course.length - steps.length) * longestBotSeconds + tricks * lookSeconds + steps.length * pressSeconds;
  for (const t of [translators.en, translators['sr-Latn']]) {
    const words = steps.flatMap(({ key }) => t(key).split(' ')).length;
    expect(waiting + words / wordsPerSecond).toBeLessThan(600);
  }
});
