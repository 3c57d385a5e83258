import type { Seat } from '../../../../core/game.ts';
import type { Contract } from '../contracts.ts';
import type { Action, Hands, Turn } from '../deal.ts';
import type { Card } from '../deck.ts';
import { type HouseRules, parseHouseRules } from '../house-rules.ts';
import { bySeat, ofSeat } from '../seats.ts';

export const LEARNER: Seat = 1;
/** So that the learner leads in the layout, and sets its starting rank. */
export const FIRST_DEALER: Seat = 2;
export const LESSON_RULES = parseHouseRules({ 'short-game': true }) as HouseRules;

export interface Lesson {
  readonly contract: Contract;
  /** How many of the learner's turns have been taken when the lesson opens. */
  readonly skipped: number;
  /** Each seat's cards, in the order in which it plays them. */
  readonly cards: Hands;
}

/** Journals of lessons replay these cards, so changing one needs a new kind of arrangement. */
export const LESSONS: readonly Lesson[] = [
  lesson('minimum', 3, [
    'QC 8H JD AC 7D TS AS 8D',
    'TC TH KD 9C TD 7S AH 8S',
    '8C 9H QD JC AD JS KH 7H',
    'KC QH 9D 7C KS 9S JH QS',
  ]),
  lesson('maximum', 4, [
    'QS 9C 9H TC JD AD 7D AS',
    'JS 7C JH JC 8D QD 7H QH',
    '9S QC 8H 8S TD KD KH 7S',
    'KS AC AH 8C 9D TS TH KC',
  ]),
  lesson('queens', 5, [
    '9D KC 7H KH 8C 9S QH KS',
    'TD AC 8H JH QC 8S QD JS',
    'AD TC 9H AS 7C QS 8D TS',
    '7D 9C TH AH JC 7S JD KD',
  ]),
  lesson('hearts', 4, [
    'JS KC QH 9S AC AH KH 7C',
    'AS AD 8H KS 9C 9D TD JC',
    '8S QD 7H 7S QC JH TH JD',
    'TS KD 9H QS 8C 8D TC 7D',
  ]),
  lesson('jack-of-clubs', 5, [
    '8S 8D 7H KH TS AC 9C KC',
    '7S JD JH 8H JS 7D TC QS',
    'AS 9D 9H AH 9S KD JC 7C',
    'KS QD TH QH TD AD 8C QC',
  ]),
  lesson('king-and-last', 5, [
    'AD 8C TH JH 9D KH AS 7S',
    'KD AC 8H 9H QD KC 9S 8S',
    'TD TC 7H KS 7D 9C QS 7C',
    'JD JC QH AH 8D QC TS JS',
  ]),
  lesson('lora', 0, [
    'QS KS 7S KH 7H QD JS JH',
    'QH AS 7C AH KD 7D 8D JC',
    'QC 8S 9S 8H 9C TS TH 9D',
    'KC AC 8C 9H AD TC TD JD',
  ]),
];

/** The lessons are the deals of one game, so `number` is the deal's. */
export function lessonAt(number: number): Lesson {
  return LESSONS[number - 1] as Lesson;
}

/** The learner's next turn in this lesson, counted from 1. It is less before the lesson has opened. */
export function stepOf({ skipped }: Lesson, turns: readonly Turn[]): number {
  return turns.filter(({ seat }) => seat === LEARNER).length - skipped + 1;
}

export function scriptedAction({ cards }: Lesson, seat: Seat, legal: readonly Card[]): Action {
  return ofSeat(cards, seat).find((card) => legal.includes(card)) ?? 'pass';
}

function lesson(contract: Contract, skipped: number, cards: readonly [string, string, string, string]): Lesson {
  return { contract, skipped, cards: bySeat((seat) => ofSeat(cards, seat).split(' ') as Card[]) };
}
