import type { Hands } from '../../../src/games/lora/rules/deal.ts';
import { bySeat, SEATS, seatAfter } from '../../../src/games/lora/rules/seats.ts';
import { hands, trick, words } from '../../support/notation.ts';

/** A whole deal that seat 1 has dealt. */
export interface Script {
  readonly hands: Hands;
  readonly turns: string;
}

/** Each seat is dealt the cards that it plays. */
export function tricks(...lines: string[]): Script {
  const plays = lines.flatMap(trick);
  return {
    hands: bySeat((seat) => plays.filter((play) => play.seat === seat).map((play) => play.card)),
    turns: lines.join(' '),
  };
}

/** The queens fall in tricks 1 to 4, KH in trick 2, JC in trick 3, and the last hearts in trick 6. */
const KING_IN_SECOND =
  'KS QS JS 7S, KH QH JH 7H, KC QC JC 7C, KD QD JD 7D, AS TS 9S 8S, AH TH 9H 8H, AC TC 9C 8C, AD TD 9D 8D';
export const KING_IN_SIXTH =
  'KS QS JS 7S, AH TH 9H 8H, KC QC JC 7C, KD QD JD 7D, AS TS 9S 8S, KH QH JH 7H, AC TC 9C 8C, AD TD 9D 8D';
export const KING_IN_LAST =
  'KS QS JS 7S, AH TH 9H 8H, KC QC JC 7C, KD QD JD 7D, AS TS 9S 8S, AD TD 9D 8D, AC TC 9C 8C, KH QH JH 7H';

/** Eight tricks in which all follow suit, each taker playing the first and highest card of a group. */
export function takenBy(takers: string, groups = KING_IN_SECOND): Script {
  const seats = words(takers).map(Number);
  const lines = groups.split(',').map((group, index) => {
    const [highest, ...lower] = words(group);
    const order = SEATS.map((_, steps) => seatAfter(seats[index - 1] ?? 2, steps));
    return order.map((seat) => `${seat}:${seat === seats[index] ? highest : lower.pop()}`).join(' ');
  });
  return tricks(...lines);
}

export const SEVEN_HEARTS_TO_1 = tricks(
  '2:AD 3:KD 4:QD 1:7H',
  '2:7S 3:8S 4:9S 1:AS',
  '1:AH 2:TS 3:8H 4:JS',
  '1:KH 2:QS 3:KS 4:7C',
  '1:QH 2:8C 3:9C 4:TC',
  '1:JH 2:JC 3:QC 4:KC',
  '1:TH 2:AC 3:7D 4:8D',
  '1:9H 2:9D 3:TD 4:JD',
);

/** Seat 2 goes out, and the others hold 3, 1 and 5. Seat 1 passes twice and seat 4 four times. */
export const SEAT_2_GOES_OUT: Script = {
  hands: hands('7D 8D 9D TD JD JH KC AC | QS KS AS 7S 8S 9S TS JS | QH KH AH 7H 8H 9H TH QC | QD KD AD 7C 8C 9C TC JC'),
  turns: `2:QS 3:QH 4:QD 1:pass   2:KS 3:KH 4:KD 1:pass   2:AS 3:AH 4:AD 1:7D     2:7S 3:7H 4:pass 1:8D
          2:8S 3:8H 4:pass 1:9D   2:9S 3:9H 4:pass 1:TD   2:TS 3:TH 4:pass 1:JD   2:JS`,
};
