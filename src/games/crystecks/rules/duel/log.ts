import type { Seat } from '../../../../core/game.ts';
import type { PrintedCard } from '../cards/card.ts';
import type { Crystal } from '../cards/crystals.ts';

/** More than a busy round holds, and few enough that no frame grows with the duel. */
export const LOG_LINES = 60;

/** A player, or a card that everyone has seen. */
export interface Mention {
  readonly id: number;
  readonly card?: PrintedCard;
}

/** What happened to the `subject`, and because of what. */
export type Happening = { readonly subject: Mention; readonly cause?: Mention | undefined } & (
  | { readonly what: 'kept' | 'redrew' | 'overdrew' | 'conceded' }
  | { readonly what: 'turn' | 'drew' | 'hurt' | 'spared' | 'healed'; readonly count: number }
  | { readonly what: 'attuned'; readonly object: Mention; readonly crystal: Crystal }
  | { readonly what: 'cast'; readonly object: Mention; readonly targets: readonly Mention[] }
  | { readonly what: 'discarded' | 'blocked'; readonly object: Mention }
  | { readonly what: 'arrived' | 'attacked' | 'died' | 'fell' | 'went-back' | 'missed' }
  /** The effect at this place on the cause's card acted on the subject. */
  | { readonly what: 'acted'; readonly effect: number }
  /** The effect at this place on the subject's card was set off, or would have been but for the cap. */
  | { readonly what: 'triggered' | 'capped'; readonly effect: number }
);

export type LogLine = Happening & {
  /** Counted from 1 through the whole duel. */
  readonly serial: number;
  readonly active: Seat;
};

export function note(duel: { log: readonly LogLine[] | undefined; readonly active: Seat }, happening: Happening): void {
  if (!duel.log) return;
  const serial = (duel.log.at(-1)?.serial ?? 0) + 1;
  duel.log = [...duel.log.slice(1 - LOG_LINES), { ...happening, serial, active: duel.active }];
}
