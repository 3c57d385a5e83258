import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { finish } from '../../../../src/games/lora/rules/state.ts';
import { viewOf } from '../../../../src/games/lora/rules/view.ts';
import { cards, rules, trick, words } from '../../../support/notation.ts';
import { SEAT_2_GOES_OUT, SEVEN_HEARTS_TO_1 } from '../deals.ts';
import { gameAt, newGame, played, playedUntil, randomMove } from '../play.ts';

const NO_HAND = { cards: [], legal: [], mustPass: false, choices: [] };
const hearts = gameAt(4, SEVEN_HEARTS_TO_1.hands);
const afterCards = (count: number) => played(hearts, words(SEVEN_HEARTS_TO_1.turns).slice(0, count).join(' '));

describe('a hand', () => {
  it('stays whole while only its legal cards are offered', () => {
    expect(viewOf(afterCards(7), 1).hand).toEqual({ ...NO_HAND, cards: cards('AS 9H TH JH QH KH AH'), legal: ['AS'] });
  });

  it('has nothing to play off turn', () => {
    expect(viewOf(afterCards(6), 1).hand).toEqual({ ...NO_HAND, cards: cards('AS 9H TH JH QH KH AH') });
  });

  it('is seen by a leader who has yet to choose', () => {
    const { hand } = viewOf(newGame(rules('leader-chooses')), 2);
    expect([hand.cards.length, hand.choices.length, hand.legal.length]).toEqual([8, 7, 0]);
  });

  it('is never shown to a spectator, nor to anyone once the game is stopped', () => {
    expect(viewOf(hearts, 'spectator').hand).toEqual(NO_HAND);
    expect(viewOf(finish(hearts), 2).hand).toEqual(NO_HAND);
  });
});

describe('the table', () => {
  it('shows the deal, the turn, the trick and how many cards each holds', () => {
    expect(viewOf(afterCards(6), 'spectator').table).toMatchObject({
      number: 4,
      turn: 4,
      deal: { dealer: 1, contract: 'hearts', trick: trick('2:7S 3:8S'), handSizes: [7, 6, 6, 7] },
    });
  });

  it('shows what each seat has taken so far', () => {
    expect(viewOf(afterCards(12), 3).table.deal.piles).toEqual([
      { tricks: 2, penalties: cards('AH 8H'), points: 2 },
      { tricks: 1, penalties: cards('7H'), points: 1 },
      { tricks: 0, penalties: [], points: 0 },
      { tricks: 0, penalties: [], points: 0 },
    ]);
  });

  it('recalls the last trick during the next', () => {
    expect(viewOf(afterCards(6), 3).table.lastTrick).toEqual({
      number: 1,
      taker: 2,
      plays: trick('2:AD 3:KD 4:QD 1:7H'),
    });
  });

  it('keeps the eighth trick until the first card of the next deal', () => {
    const next = playedUntil(afterCards(32), ({ number }) => number === 5);
    expect(viewOf(next, 3).table.lastTrick?.plays).toEqual(trick('1:9H 2:9D 3:TD 4:JD'));
    expect(viewOf(randomMove(next, seeded(1)), 3).table.lastTrick).toBeUndefined();
  });

  it('shows a pass to everyone', () => {
    const passed = played(gameAt(7, SEAT_2_GOES_OUT.hands), '2:QS 3:QH 4:QD 1:pass');
    expect(viewOf(passed, 'spectator').table.deal.turns.at(-1)).toEqual({ seat: 1, action: 'pass' });
  });
});
