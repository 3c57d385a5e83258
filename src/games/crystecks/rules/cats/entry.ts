import type { CardRules, Rarity } from '../cards/card.ts';
import type { Crystal } from '../cards/crystals.ts';

/** What an effect is printed on. Spells and cantrips count as one. */
export const HOSTS = ['fiend', 'spell', 'battlefield-charm', 'fiend-charm', 'player-charm'] as const;
export type Host = (typeof HOSTS)[number];

/** A row of a CAT table. Its price is in `prices/`. */
export interface Entry {
  /** Its number in a code. It keeps its meaning for ever. */
  readonly code: number;
  /** The lowest rarity that may use it. */
  readonly rarity: Rarity;
  readonly crystals: readonly Crystal[];
  /** Its words on a card, in English and in Serbian. */
  readonly en: string;
  readonly sr: string;
}

export function hostOf({ type, on }: CardRules): Host {
  if (type === 'charm') return `${on ?? 'battlefield'}-charm`;
  return type === 'fiend' ? 'fiend' : 'spell';
}

/** Gives each row its key as `id`. */
export function table<Row extends Entry, Id extends string = string>(
  rows: Readonly<Record<Id, Row>>,
): Readonly<Record<Id, Row & { readonly id: Id }>> {
  const named = Object.entries<Row>(rows).map(([id, row]) => [id, { ...row, id }]);
  return Object.fromEntries(named);
}
