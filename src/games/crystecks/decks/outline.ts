import type { Translate } from '../../../i18n/translate.ts';
import { type PrintedCard, rankOf } from '../rules/cards/card.ts';
import { CRYSTALS, type Crystal, crystalsOf, PRISM } from '../rules/cards/crystals.ts';
import { DECK_SIZE, type Deck, type DeckLine, sizeOf } from '../rules/cards/deck.ts';
import { STARTERS } from '../rules/sets/starters.ts';
import { namingOf } from '../web/card-text.ts';
import type { CardPool } from './card-pool.ts';
import { linesOf, type SavedDeck, type Shelf } from './shelf.ts';

/** The last column of a cost curve also holds all that costs more. */
export const COSTS = [1, 2, 3, 4, 5, 6, 7] as const;

export type KnownDeck = Deck & { readonly id: string };

/** A deck at a glance. */
export interface Outline {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly isFinished: boolean;
  /** The most used first. */
  readonly crystals: readonly Crystal[];
  /** Only a starter has one. */
  readonly plan: string;
  readonly cover: PrintedCard | undefined;
}

export function deckOf(saved: SavedDeck, pool: CardPool): KnownDeck {
  return { id: saved.id, name: saved.name, lines: linesOf(saved, pool) };
}

/** A starter, or a deck on this shelf. */
export function findDeck(shelf: Shelf | undefined, id: string, pool: CardPool): KnownDeck | undefined {
  const saved = shelf?.decks.find((deck) => deck.id === id);
  return saved ? deckOf(saved, pool) : STARTERS.find((starter) => starter.id === id);
}

export function outlineOf(deck: KnownDeck, t: Translate): Outline {
  const { id, lines } = deck;
  const size = sizeOf(lines);
  const plan = `crystecks.starter-plan.${id}`;
  return {
    id,
    name: namingOf(deck, t).name,
    size,
    isFinished: size === DECK_SIZE,
    crystals: mainCrystals(lines),
    plan: t.has(plan) ? t(plan) : '',
    cover: finest(lines.map(({ card }) => card))[0],
  };
}

/** Prism is left out beside any colour. */
export function mainCrystals(lines: readonly DeckLine[]): Crystal[] {
  const share = (crystal: Crystal): number =>
    sizeOf(lines.filter(({ card }) => crystalsOf(card.cost).includes(crystal)));
  const used = CRYSTALS.filter((crystal) => share(crystal) > 0);
  return used.filter((crystal) => crystal !== PRISM || used.length === 1).sort((a, b) => share(b) - share(a));
}

/** The rarest first, and then the costliest. */
export function finest(cards: readonly PrintedCard[]): PrintedCard[] {
  return cards.toSorted((a, b) => rankOf(b.rarity) - rankOf(a.rarity) || b.cost.length - a.cost.length);
}

export function costOf({ cost }: PrintedCard): number {
  return Math.min(cost.length, COSTS.length);
}

/** How many cards there are at each of `COSTS`. */
export function curveOf(lines: readonly DeckLine[]): number[] {
  return COSTS.map((cost) => sizeOf(lines.filter(({ card }) => costOf(card) === cost)));
}
