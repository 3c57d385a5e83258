import type { GameRefusal } from '../../core/game.ts';
import type { Key, Translate } from '../../i18n/translate.ts';

type Worded<Text> = Text extends `refusal.${infer Code}` ? Code : never;

/** Only a code that has a text. */
export type Refusal = Worded<Key> | GameRefusal;

/** Any other refusal is the visitor's mistake: 400. */
const STATUSES: Readonly<Partial<Record<Refusal, number>>> = {
  'foreign-origin': 403,
  'not-seated': 403,
  removed: 403,
  'needs-key': 403,
  'not-member': 403,
  'unknown-code': 404,
  'no-circle': 404,
  'no-member': 404,
  'no-page': 404,
  'no-replay': 404,
  'no-review': 404,
  'table-full': 409,
  'one-device': 409,
  'nickname-taken': 409,
  'already-seated': 409,
  'already-claimed': 409,
  'seat-taken': 409,
  'seat-forgotten': 409,
  'nothing-to-move': 409,
  'already-started': 409,
  'table-too-old': 409,
  'member-taken': 409,
  'name-claimed': 409,
  'circle-full': 409,
  'book-full': 409,
  'other-circle': 409,
  'arranged-table': 409,
  damaged: 410,
  'table-closed': 410,
  'link-renewed': 410,
  'link-expired': 410,
  'key-expired': 410,
  'too-large': 413,
  'too-many-requests': 429,
  'too-many-matches': 429,
  'too-many-guesses': 429,
  'too-many-changes': 429,
  crashed: 500,
  'server-full': 503,
  'arenas-full': 503,
  'newer-format': 503,
  'not-loaded': 503,
  'store-away': 503,
  'own-unread': 503,
  'table-busy': 503,
  'not-saved': 503,
  'not-forgotten': 503,
};

export function statusOf(refusal: Refusal): number {
  return STATUSES[refusal] ?? 400;
}

export function wordRefusal(refusal: Refusal, t: Translate, game?: string): string {
  const own = `${game}.refusal.${refusal}`;
  return t(t.has(own) ? own : (`refusal.${refusal}` as Key));
}
