import type { Translate } from '../../../i18n/translate.ts';
import { render } from '../../../web/render/templates.ts';
import type { Collection } from '../collection/collection.ts';
import { holdingOf, isAccepted } from '../collection/wallet.ts';
import { CARD_TYPES, type PrintedCard, RARITIES } from '../rules/cards/card.ts';
import { CRYSTAL_NAMES, crystalsOf } from '../rules/cards/crystals.ts';
import { DECK_SIZE, sizeOf } from '../rules/cards/deck.ts';
import { STARTERS } from '../rules/sets/starters.ts';
import { purseOf, setTile, shown } from '../sets/page-data.ts';
import { faceOf } from '../web/card-face.ts';
import { namingOf } from '../web/card-text.ts';
import { newId } from '../web/ids.ts';
import { byCost, keyOf, type Stock } from './card-pool.ts';
import { writeList } from './list.ts';
import { COSTS, costOf, curveOf, deckOf, type KnownDeck, outlineOf } from './outline.ts';
import { preselected } from './picker.ts';
import { NAME_LENGTH, type SavedDeck, type Shelf, stockFor, usesWithdrawn } from './shelf.ts';

/** What the builder's script is told after each change. */
export interface DeckState {
  readonly name: string;
  readonly copies: Readonly<Record<string, number>>;
  /** HTML: the curve, the cards and the ways to play. */
  readonly contents: string;
  readonly list: string;
}

export function hubPage(shelf: Shelf, collection: Collection, t: Translate): object {
  const own = shelf.decks.map((saved) => ({
    ...outlineOf(deckOf(saved, collection.pool), t),
    usesWithdrawn: usesWithdrawn(saved, collection),
  }));
  const starters = STARTERS.map((deck) => outlineOf(deck, t));
  const [covered, coveredStarters] = [own, starters].map((decks) =>
    decks.map((deck) => ({ ...deck, face: deck.cover ? faceOf(deck.cover, t) : '', newId: newId() })),
  );
  return {
    own: covered,
    starters: coveredStarters,
    chosen: preselected([...starters, ...own.filter(({ isFinished }) => isFinished)], shelf),
    ...purseOf(collection),
    sets: collection.pool.map((set) => setTile(set, collection, t)),
    lacksSets: collection.withdrawn.some((id) => isAccepted(holdingOf(collection.wallet, id))),
    full: DECK_SIZE,
    example: exampleName(t),
    newIds: [newId(), newId()],
  };
}

export function builderPage(saved: SavedDeck, stock: Stock, t: Translate): object {
  const { pool, owns } = stockFor(saved, stock);
  const deck = deckOf(saved, pool);
  const state = stateOf(saved, stock, t);
  const cards = pool.flatMap((set) => set.cards.filter(owns)).sort(byCost);
  return {
    ...state,
    id: deck.id,
    usesWithdrawn: usesWithdrawn(saved, stock),
    size: sizeOf(deck.lines),
    full: DECK_SIZE,
    example: exampleName(t),
    newId: newId(),
    nameLength: NAME_LENGTH,
    crystals: CRYSTAL_NAMES,
    filters: {
      type: CARD_TYPES.map((type) => [type, t(`crystecks.type.${type}`)]),
      cost: COSTS.map((cost) => [cost, costLabel(cost)]),
      rarity: RARITIES.map((rarity) => [rarity, t(`crystecks.rarity.${rarity}`)]),
      set: pool.map((set) => [set.id, namingOf(set, t).name]),
    },
    cards: cards.map((card) => ({
      ...shown(card, t),
      copies: state.copies[keyOf(card)] ?? 0,
      facets: {
        crystal: crystalsOf(card.cost).join(' '),
        type: card.type,
        cost: costOf(card),
        rarity: card.rarity,
        set: card.set,
      },
      names: `${card.name} ${card.serbian?.name ?? ''}`,
    })),
  };
}

export function stateOf(saved: SavedDeck, stock: Stock, t: Translate): DeckState {
  const deck = deckOf(saved, stock.pool);
  const { id, name, lines } = deck;
  const groups = CARD_TYPES.map((type) => {
    const own = lines.filter(({ card }) => card.type === type);
    const rows = own.map(({ card, copies }) => ({
      key: keyOf(card),
      name: namingOf(card, t).name,
      cost: card.cost.length,
      crystal: card.crystal,
      copies,
    }));
    return { type, size: sizeOf(own), rows };
  });
  const data = {
    id,
    usesWithdrawn: usesWithdrawn(saved, stock),
    missing: DECK_SIZE - sizeOf(lines),
    curve: curve(deck),
    groups: groups.filter(({ size }) => size > 0),
  };
  return {
    name,
    copies: Object.fromEntries(lines.map(({ card, copies }) => [keyOf(card), copies])),
    contents: render('crystecks/decks/contents', data, t),
    list: writeList(lines, t),
  };
}

export function starterPage(deck: KnownDeck, t: Translate): object {
  const lines = deck.lines.toSorted((a, b) => byCost(a.card, b.card));
  const cards = lines.map(({ card, copies }) => ({ ...shown(card, t), note: `× ${copies}` }));
  return { ...outlineOf(deck, t), cards, curve: curve(deck), newId: newId() };
}

function curve({ lines }: KnownDeck): object[] {
  const counts = curveOf(lines);
  const most = Math.max(DECK_SIZE / 5, ...counts);
  return counts.map((count, index) => ({
    cost: costLabel(index + 1),
    count,
    percent: Math.round((100 * count) / most),
  }));
}

function costLabel(cost: number): string {
  return cost === COSTS.length ? `${cost}+` : `${cost}`;
}

function exampleName(t: Translate): string {
  return namingOf(STARTERS[0]?.lines[0]?.card as PrintedCard, t).name;
}
