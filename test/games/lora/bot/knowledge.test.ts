import { describe, expect, it } from 'vitest';
import type { Seat } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { indicesIn, setOf } from '../../../../src/games/lora/bot/bits.ts';
import { Knowledge } from '../../../../src/games/lora/bot/knowledge.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { type Deal, type Hands, legalCards, openDeal, takeTurn } from '../../../../src/games/lora/rules/deal.ts';
import { type Card, DECK } from '../../../../src/games/lora/rules/deck.ts';
import { bySeat, ofSeat, SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { rules } from '../../../support/notation.ts';
import { randomDeal } from './positions.ts';

const RULES = rules();

function knowledgeOf({ contract, turn, hands, turns }: Deal): Knowledge {
  const seat = turn as Seat;
  return new Knowledge({ contract: contract as Contract, rules: RULES, seat, hand: ofSeat(hands, seat), turns });
}

function handsIn(sets: ArrayLike<number>): Hands {
  return bySeat((seat) => indicesIn(sets[seat - 1] as number).map((index) => DECK[index] as Card));
}

/** Whether the real rules allow all that was seen, had these hands been dealt. */
function fits({ dealer, contract, turns }: Deal, dealt: Hands): boolean {
  let deal = openDeal(dealer, contract, dealt);
  for (const turn of turns) {
    const taken = takeTurn(deal, turn, RULES);
    if (!taken.ok) return false;
    deal = taken.value;
  }
  return true;
}

/** Every way to deal the cards that the seat on turn cannot see, whether it fits or not. */
function everyDeal({ hands, turn, turns }: Deal): Hands[] {
  const known = bySeat((seat) => [
    ...turns.flatMap(({ seat: by, action }) => (by === seat && action !== 'pass' ? [action] : [])),
    ...(seat === turn ? ofSeat(hands, seat) : []),
  ]);
  const give = (dealt: Hands, card: Card): Hands[] =>
    SEATS.filter((seat) => ofSeat(dealt, seat).length < 8).map((to) =>
      bySeat((seat) => (seat === to ? [...ofSeat(dealt, seat), card] : ofSeat(dealt, seat))),
    );
  const unseen = DECK.filter((card) => !known.flat().includes(card));
  return unseen.reduce<Hands[]>((deals, card) => deals.flatMap((dealt) => give(dealt, card)), [known]);
}

function unseenIn({ hands, turn }: Deal): number {
  return hands.flat().length - ofSeat(hands, turn as Seat).length;
}

describe.each(['hearts', 'lora'] as const)('the deals sampled in %s', (contract) => {
  it('keep the own hand and fit every failure to follow suit and every pass', () => {
    const random = seeded(1);
    for (let count = 0; count < 40; count++) {
      const moments = randomDeal(contract, RULES, random);
      for (const deal of moments.slice(0, -1)) {
        const knowledge = knowledgeOf(deal);
        const seat = deal.turn as Seat;
        const dealt = handsIn(knowledge.sample(random));
        expect(dealt.map((hand) => hand.length)).toEqual([8, 8, 8, 8]);
        expect(new Set(dealt.flat()).size).toBe(32);
        expect(ofSeat(dealt, seat)).toEqual(ofSeat((moments[0] as Deal).hands, seat));
        expect(fits(deal, dealt)).toBe(true);
        expect(knowledge.present(random).legal()).toBe(setOf(legalCards(deal, seat)));
      }
    }
  });

  it('are all those that fit, each as often as the next', () => {
    const EACH = 100;
    const random = seeded(2);
    const endings = Array.from({ length: 40 }, () =>
      randomDeal(contract, RULES, random).find((deal) => deal.turn && unseenIn(deal) === 6),
    )
      .filter((deal) => deal !== undefined)
      .map((deal) => ({ deal, all: everyDeal(deal) }))
      .map(({ deal, all }) => ({ deal, all, fitting: all.filter((dealt) => fits(deal, dealt)) }))
      .filter(({ all, fitting }) => fitting.length >= 6 && fitting.length < all.length);
    expect(endings.length).toBeGreaterThanOrEqual(5);

    for (const { deal, fitting } of endings) {
      const knowledge = knowledgeOf(deal);
      const counts = new Map<string, number>();
      for (let draw = 0; draw < EACH * fitting.length; draw++) {
        const key = knowledge.sample(random).join();
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
      expect(new Set(counts.keys())).toEqual(new Set(fitting.map((dealt) => dealt.map(setOf).join())));
      const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - EACH) ** 2 / EACH, 0);
      const freedom = fitting.length - 1;
      expect(chiSquared).toBeLessThan(freedom + 5 * Math.sqrt(2 * freedom));
    }
  });
});
