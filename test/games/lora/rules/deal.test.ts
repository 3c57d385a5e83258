import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import {
  type Deal,
  dealHands,
  legalCards,
  mustPass,
  openDeal,
  takeTurn,
} from '../../../../src/games/lora/rules/deal.ts';
import { DECK } from '../../../../src/games/lora/rules/deck.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { cards, hands, rules, trick, turns } from '../../../support/notation.ts';
import { drawsFor, scripted } from '../../../support/stacked-deck.ts';
import { KING_IN_LAST, SEAT_2_GOES_OUT, SEVEN_HEARTS_TO_1, takenBy } from '../deals.ts';
import { dealAfter, refusalOf } from '../play.ts';

const HANDS = hands('AH 9C TS | 7D QS KS | AS 8H 7C | 8D 9D JS');

function position(contract: Contract, text: string): Deal {
  return dealAfter(contract, { hands: HANDS, turns: text });
}

describe('dealing', () => {
  it('gives eight cards to each seat and leaves none', () => {
    const dealt = dealHands(seeded(1));
    expect(dealt.map((hand) => hand.length)).toEqual([8, 8, 8, 8]);
    expect(dealt.flat().sort()).toEqual(DECK.toSorted());
  });

  it('follows the shuffle, and sorts each hand', () => {
    expect(dealHands(scripted(drawsFor(SEVEN_HEARTS_TO_1.hands)))[0]).toEqual(cards('AS 7H 9H TH JH QH KH AH'));
  });

  it.each(['minimum', 'lora'] as const)('has the seat after the dealer start %s', (contract) => {
    expect(SEATS.map((dealer) => openDeal(dealer, contract, HANDS).turn)).toEqual([2, 3, 4, 1]);
  });
});

describe('a deal of tricks', () => {
  it('goes round in seat order, listing who played what', () => {
    const deal = position('minimum', '2:7D 3:AS 4:8D');
    expect(deal.trick).toEqual(trick('2:7D 3:AS 4:8D'));
    expect(deal.hands).toEqual(hands('AH 9C TS | QS KS | 8H 7C | 9D JS'));
    expect(deal).toMatchObject({ turn: 1, taken: [] });
  });

  it('moves a full trick to its winner, who leads the next', () => {
    expect(position('minimum', '2:7D 3:AS 4:8D 1:AH')).toMatchObject({
      trick: [],
      taken: [{ number: 1, taker: 4, plays: trick('2:7D 3:AS 4:8D 1:AH') }],
      turn: 4,
    });
  });

  it('offers cards to the seat on turn alone', () => {
    const deal = position('minimum', '2:7D 3:AS');
    expect(SEATS.map((seat) => legalCards(deal, seat))).toEqual([[], [], [], cards('8D 9D')]);
  });

  it.each(['minimum', 'maximum', 'queens', 'hearts', 'jack-of-clubs', 'king-and-last'] as const)(
    'plays all eight tricks of %s',
    (contract) => {
      const deal = dealAfter(contract, takenBy('1 2 3 4 1 2 3 4'));
      expect(deal.taken.map(({ taker }) => taker)).toEqual([1, 2, 3, 4, 1, 2, 3, 4]);
      expect(deal).toMatchObject({ turn: undefined, hands: [[], [], [], []] });
    },
  );
});

describe('early end', () => {
  it.each([
    ['queens', 4],
    ['hearts', 6],
    ['jack-of-clubs', 3],
    ['minimum', 8],
    ['maximum', 8],
    ['king-and-last', 8],
  ] as const)('stops %s after trick %i', (contract, count) => {
    const deal = dealAfter(contract, takenBy('1 2 3 4 1 2 3 4'), rules('early-end'));
    expect(deal.taken).toHaveLength(count);
    expect(deal).toMatchObject({ turn: undefined, trick: [] });
  });

  it('plays on while one penalty card is out', () => {
    expect(dealAfter('queens', takenBy('1 2 3 4 1 2 3 4', KING_IN_LAST), rules('early-end')).taken).toHaveLength(8);
  });
});

describe('a deal of Lora', () => {
  it('takes one card a turn, even from a player who holds the next', () => {
    const deal = position('lora', '2:QS');
    expect(deal.layout.rows.S).toEqual(['QS']);
    expect(deal.turn).toBe(3);
    expect(legalCards(deal, 2)).toEqual([]);
  });

  it('asks for a pass only from the seat on turn, when no card fits', () => {
    expect(SEATS.filter((seat) => mustPass(position('lora', '2:QS'), seat))).toEqual([3]);
    expect(SEATS.filter((seat) => mustPass(position('lora', '2:7D'), seat))).toEqual([]);
  });

  it('lets the fourth player go again after three passes', () => {
    const deal = position('lora', '2:QS 3:pass 4:pass 1:pass');
    expect(deal.turn).toBe(2);
    expect(legalCards(deal, 2)).toEqual(['KS']);
    expect(deal.turns).toEqual(turns('2:QS 3:pass 4:pass 1:pass'));
  });

  it('ends at the first empty hand', () => {
    const deal = dealAfter('lora', SEAT_2_GOES_OUT);
    expect(deal.turn).toBeUndefined();
    expect(deal.hands.map((hand) => hand.length)).toEqual([3, 0, 1, 5]);
  });
});

describe('a refused turn', () => {
  it.each([
    ['not-your-turn', 'minimum', '', '3:AS'],
    ['not-your-turn', 'lora', '2:QS', '4:pass'],
    ['not-your-turn', 'lora', '2:QS', '2:KS'],
    ['not-in-hand', 'minimum', '', '2:AS'],
    ['not-in-hand', 'lora', '2:QS', '3:KS'],
    ['not-in-hand', 'minimum', '2:7D 3:AS 4:8D 1:AH', '4:8D'],
    ['follow-suit', 'hearts', '2:QS', '3:8H'],
    ['does-not-fit', 'lora', '2:QS', '3:AS'],
    ['does-not-fit', 'lora', '2:QS 3:pass', '4:JS'],
    ['no-passing', 'queens', '2:7D', '3:pass'],
    ['must-play', 'lora', '', '2:pass'],
    ['must-play', 'lora', '2:7D', '3:pass'],
  ] as const)('is %s in %s after "%s", for %s', (refusal, contract, before, attempt) => {
    const results = turns(attempt).map((turn) => takeTurn(position(contract, before), turn, rules()));
    expect(results.map(refusalOf)).toEqual([refusal]);
  });

  it('is choose-first while the deal has no contract', () => {
    const deal = openDeal(1, undefined, HANDS);
    expect(legalCards(deal, 2)).toEqual([]);
    expect(refusalOf(takeTurn(deal, { seat: 2, action: '7D' }, rules()))).toBe('choose-first');
  });
});
