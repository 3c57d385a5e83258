import type { GameRefusal } from '../../../core/game.ts';
import type { Key, Translate } from '../../../i18n/translate.ts';
import { type Refusal, wordRefusal } from '../../../web/http/refusals.ts';

export const GAME = 'crystecks';

type Own<Text> = Text extends `crystecks.refusal.${infer Code}` ? Code : never;

/** A code that the shared texts or this game's have words for. */
export type DeckRefusal = Refusal | Own<Key>;

/** The shared text for a newer format speaks of a match. */
export function asRefusal(refusal: DeckRefusal): Refusal {
  return (refusal === 'newer-format' ? 'decks-newer' : refusal) as GameRefusal;
}

/** A refusal as a page shows it. `kind` is the shared refusal whose status it has. */
export interface Fault {
  readonly kind: Refusal;
  readonly alert: string;
}

const KINDS: Readonly<Partial<Record<DeckRefusal, Refusal>>> = {
  'deck-unknown': 'no-page',
  'set-unknown': 'no-page',
  'set-withdrawn': 'link-expired',
  'pack-unknown': 'no-page',
  'list-too-large': 'too-large',
  'file-too-large': 'too-large',
  'too-many-new-sets': 'too-many-requests',
  'too-many-new-decks': 'too-many-requests',
};

export function faultOf(refusal: DeckRefusal, t: Translate): Fault {
  const kind = KINDS[refusal] ?? (t.has(`refusal.${refusal}`) ? (refusal as Refusal) : 'bad-request');
  return { kind, alert: wordRefusal(asRefusal(refusal), t, GAME) };
}
