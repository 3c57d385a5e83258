// The decks that a player may use without owning their cards.
import type { Random } from '../../../core/random.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { Card, CardSet, PrintedCard } from '../rules/cards/card.ts';
import { identityOf, isPlayable } from '../rules/cards/check.ts';
import type { Deck } from '../rules/cards/deck.ts';
import { dealDeck } from '../rules/making/deal.ts';
import { fillRest } from '../rules/making/fill.ts';
import type { SetDraft } from '../rules/making/plan.ts';

export const DEALT = { id: 'dealt', name: 'Dealt by the table', serbian: { name: 'Špil sa stola' } } as const;

/** The draft's id in `draft-ID`, which names a test duel's deck and begins the set of its cards. */
export function draftIn(name: string): string | undefined {
  return /^draft-([0-9a-f]{12})\b/.exec(name)?.[1];
}

export function isDraftOf(player: PlayerId, set: string): boolean {
  return draftIn(set) !== undefined && set.endsWith(`-${player.slice(0, 12)}`);
}

/** The maker's own cards come first, even if they are over budget. Chance fills the other places for this duel. */
export function testDeck(player: PlayerId, id: string, draft: SetDraft, random: Random): Deck {
  const identities = draft.cards.map((card) => card && identityOf(card));
  const own = draft.cards.map((card, index) => {
    return card && isPlayable(card) && identities.indexOf(identityOf(card)) === index ? card : null;
  });
  const set = `draft-${id}-${player.slice(0, 12)}`;
  const { cards: filled } = fillRest({ ...draft, cards: own }, random);
  const cards = filled.map((card, index): PrintedCard => ({ ...(card as Card), set, number: index + 1 }));
  const favoured = cards.filter((_, index) => own[index]);
  const { name, serbian } = draft;
  return { name, ...(serbian && { serbian }), lines: dealDeck(cards, random, favoured) };
}

/** For a table that does not allow the starters. */
export function dealtDeck(sets: readonly CardSet[], random: Random): Deck {
  const cards = sets.flatMap((set) => set.cards);
  return { name: DEALT.name, serbian: DEALT.serbian, lines: dealDeck(cards, random) };
}
