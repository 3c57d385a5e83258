import { z } from 'zod';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { DAY_MS } from '../../../core/time.ts';
import { timeSchema } from '../../../match/model/events.ts';
import { DECK_SIZE, type DeckLine, hasTooManyCopies, MOST_COPIES, sizeOf } from '../rules/cards/deck.ts';
import { byCost, type CardPool, type CardRef, findCard, keyOf, type Stock } from './card-pool.ts';

// docs/limits.md states each of these.
export const MOST_DECKS = 50;
/** A private link may bring a full shelf to a full shelf. */
export const MOST_DECKS_MERGED = 2 * MOST_DECKS;
export const NAME_LENGTH = 40;
export const SHELF_VERSION = 1;
export const DECK_ID = /^[0-9a-f]{12}$/;

const savedDeckSchema = z.object({
  id: z.string().regex(DECK_ID),
  name: z.string(),
  cards: z
    .array(z.object({ set: z.string(), number: z.int().min(1), copies: z.int().min(1).max(MOST_COPIES) }))
    .readonly(),
});

export const shelfSchema = z.object({
  version: z.literal(SHELF_VERSION),
  usedAt: timeSchema,
  /** The id of the deck, or the starter, that the player finished or sat down with last. */
  chosen: z.string().optional(),
  /** The newest first. */
  decks: z.array(savedDeckSchema).readonly(),
});

export type SavedDeck = z.infer<typeof savedDeckSchema>;
/** All of one player's decks. */
export type Shelf = z.infer<typeof shelfSchema>;
export type ShelfRefusal = 'deck-unknown' | 'deck-full' | 'deck-card-unowned' | 'deck-same-card' | 'too-many-decks';

/** A change to a deck. It gives numbers of copies and not steps, so making it twice is making it once. */
export interface Edit {
  readonly name?: string | undefined;
  /** 0 copies takes a card out. */
  readonly lines: readonly DeckLine[];
  /** The cards that it does not name leave the deck. */
  readonly replaces?: boolean;
}

export const EMPTY_SHELF: Shelf = { version: SHELF_VERSION, usedAt: 0, decks: [] };

export function deckOn({ decks }: Shelf, id: string): SavedDeck | undefined {
  return decks.find((deck) => deck.id === id);
}

/** A card that the pool lacks is left out here, and stays in the saved deck. */
export function linesOf({ cards }: SavedDeck, pool: CardPool): DeckLine[] {
  const lines = cards.flatMap(({ copies, ...ref }) => {
    const card = findCard(pool, ref);
    return card ? [{ card, copies }] : [];
  });
  return lines.sort((a, b) => byCost(a.card, b.card));
}

export function usesWithdrawn(saved: SavedDeck | undefined, { withdrawn }: Stock): boolean {
  return saved?.cards.some(({ set }) => withdrawn.includes(set)) === true;
}

/** A deck may keep any card that it has. */
export function stockFor({ cards }: Pick<SavedDeck, 'cards'>, { pool, withdrawn, owns }: Stock): Stock {
  return { pool, withdrawn, owns: (card: CardRef) => owns(card) || cards.some((ref) => keyOf(ref) === keyOf(card)) };
}

/** The second post of a double click finds its deck there already. */
export function withDeck(
  shelf: Shelf,
  id: string,
  name: string,
  lines: readonly DeckLine[],
): Result<Shelf, ShelfRefusal> {
  if (deckOn(shelf, id)) return accept(shelf);
  if (shelf.decks.length >= MOST_DECKS) return refuse('too-many-decks');
  const chosen = sizeOf(lines) === DECK_SIZE ? id : shelf.chosen;
  return accept({ ...shelf, chosen, decks: [{ id, name, cards: refsOf(lines) }, ...shelf.decks] });
}

export function withEdit(shelf: Shelf, id: string, edit: Edit, stock: Stock): Result<Shelf, ShelfRefusal> {
  const deck = deckOn(shelf, id);
  if (!deck) return refuse('deck-unknown');
  const { owns, pool } = stockFor(deck, stock);
  if (edit.lines.some(({ card, copies }) => copies > 0 && !owns(card))) return refuse('deck-card-unowned');
  const named = new Set(edit.lines.map(({ card }) => keyOf(card)));
  // Were a withdrawn set to come back, its cards would overfill a deck that has been mended.
  const dropped = named.size > 0 ? stock.withdrawn : [];
  const kept = edit.replaces ? [] : deck.cards.filter((ref) => !named.has(keyOf(ref)) && !dropped.includes(ref.set));
  const edited = { id, name: edit.name ?? deck.name, cards: [...kept, ...refsOf(edit.lines)] };
  const lines = linesOf(edited, pool);
  const size = sizeOf(lines);
  if (size > DECK_SIZE) return refuse('deck-full');
  if (hasTooManyCopies(lines)) return refuse('deck-same-card');
  const chosen = size === DECK_SIZE ? id : shelf.chosen;
  return accept({ ...shelf, chosen, decks: shelf.decks.map((each) => (each === deck ? edited : each)) });
}

export function withoutDecks(shelf: Shelf, ids: readonly string[]): Shelf {
  const decks = shelf.decks.filter(({ id }) => !ids.includes(id));
  return decks.length === shelf.decks.length ? shelf : { ...shelf, decks };
}

export function withChoice(shelf: Shelf, chosen: string): Shelf {
  const isKnown = shelf.chosen === chosen && Date.now() - shelf.usedAt < DAY_MS;
  return isKnown ? shelf : { ...shelf, chosen };
}

/** A deck that both have comes from an earlier try at the same move, and the owner's may have changed since. */
export function inherit(own: Shelf, { decks, chosen }: Shelf): Shelf {
  const rest = withoutDecks(
    own,
    decks.map(({ id }) => id),
  ).decks;
  const room = Math.max(0, MOST_DECKS_MERGED - rest.length);
  return { ...own, chosen: chosen ?? own.chosen, decks: [...decks.slice(0, room), ...rest] };
}

function refsOf(lines: readonly DeckLine[]): SavedDeck['cards'] {
  return lines.flatMap(({ card: { set, number }, copies }) => (copies > 0 ? [{ set, number, copies }] : []));
}
