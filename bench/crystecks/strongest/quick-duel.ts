import { seeded } from '../../../src/core/random.ts';
import { medium } from '../../../src/games/crystecks/bot/levels.ts';
import type { CardRules, PrintedCard } from '../../../src/games/crystecks/rules/cards/card.ts';
import { type Deck, MOST_COPIES } from '../../../src/games/crystecks/rules/cards/deck.ts';
import { choose } from '../../../src/games/crystecks/rules/duel/choices.ts';
import { type Duel, SEATS, START_HEALTH, sideOf } from '../../../src/games/crystecks/rules/duel/state.ts';
import { keepHand, startDuel } from '../../../src/games/crystecks/rules/opening.ts';
import { STARTERS } from '../../../src/games/crystecks/rules/sets/starters.ts';

const EFFORT = 2500;
/** A trial is a duel against each starter from each seat. */
export const TRIAL_DUELS = STARTERS.length * SEATS.length;

export interface Trial {
  readonly cards: readonly CardRules[];
  /** Of its first duel. */
  readonly seed: number;
}

export interface Tried {
  readonly seed: number;
  readonly duels: readonly {
    readonly starter: number;
    /** The places of the cards in the top half of the shuffled deck, which are about those that a duel sees. */
    readonly seen: readonly number[];
    /** 1 for a win and 0 for a loss. */
    readonly share: number;
    /** From −1 to 1, by the winner's health. It still tells two decks apart when both nearly always win. */
    readonly margin: number;
  }[];
}

export function deckOf(cards: readonly CardRules[]): Deck {
  const printed = cards.map((card, index) => ({ ...card, name: 'Found', art: {}, set: 'found', number: index + 1 }));
  return { name: 'Found', lines: printed.map((card) => ({ card, copies: MOST_COPIES })) };
}

export function playTrial({ cards, seed }: Trial): Tried {
  const deck = deckOf(cards);
  const duels = STARTERS.flatMap((rival, starter) =>
    SEATS.map((seat) => {
      const decks = seat === 1 ? [deck, rival] : [rival, deck];
      const { ended, orders } = quickDuel(decks, seed + starter * SEATS.length + seat - 1);
      const seen = (orders[seat - 1] as PrintedCard[]).slice(0, cards.length).map(({ number }) => number - 1);
      const winner = ended.ending?.winner;
      if (!winner) return { starter, seen, share: 0.5, margin: 0 };
      const lead = (1 + Math.min(1, sideOf(ended, winner).health / START_HEALTH)) / 2;
      return { starter, seen, share: Number(winner === seat), margin: winner === seat ? lead : -lead };
    }),
  );
  return { seed, duels };
}

/** Two medium bots, who keep their first hands and think on the duel itself, which is quicker than imagining one. */
export function quickDuel(decks: readonly Deck[], seed: number): { ended: Duel; orders: PrintedCard[][] } {
  const random = seeded(seed);
  const options = { manner: 'leisure', guided: false } as const;
  const duel = startDuel({ seatCount: 2, options, rematches: 0, loadouts: decks }, random);
  const orders = duel.sides.map(({ hand, deck }) => [...hand, ...deck.toReversed()].map(({ card }) => card));
  duel.log = undefined;
  for (const seat of SEATS) keepHand(duel, seat, false, random);
  while (!duel.ending) choose(duel, medium(duel, { random, effort: { left: EFFORT } }), random);
  return { ended: duel, orders };
}
