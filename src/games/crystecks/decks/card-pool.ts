import type { CardSet, PrintedCard } from '../rules/cards/card.ts';

/** Where a card was printed. It is all that a saved deck keeps of it. */
export type CardRef = Pick<PrintedCard, 'set' | 'number'>;

export type CardPool = readonly CardSet[];

/** The sets that a player knows, and which of their cards the player may put into a deck. */
export interface Stock {
  readonly pool: CardPool;
  /** The ids of the player's sets that the host has withdrawn. The pool lacks them. */
  readonly withdrawn: readonly string[];
  owns(card: CardRef): boolean;
}

export function findCard(pool: CardPool, { set, number }: CardRef): PrintedCard | undefined {
  return pool.find(({ id }) => id === set)?.cards[number - 1];
}

/** Names a card in a form: `glimmerwood.12`. */
export function keyOf({ set, number }: CardRef): string {
  return `${set}.${number}`;
}

export function parseKey(key: string): CardRef | undefined {
  const [, set, number] = /^([\w-]+)\.(\d+)$/.exec(key) ?? [];
  return set ? { set, number: Number(number) } : undefined;
}

/** The cheapest first. */
export function byCost(a: PrintedCard, b: PrintedCard): number {
  return a.cost.length - b.cost.length || a.crystal - b.crystal || a.set.localeCompare(b.set) || a.number - b.number;
}
