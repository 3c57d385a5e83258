import type { Seat } from '../../core/game.ts';
import type { MatchEvent } from '../model/events.ts';
import { isMotion } from '../model/proposals.ts';

/** A page that opens later than this is not told. */
export const NEWS_MS = 4000;

/** Something that has just happened, and that the table alone would not explain. */
export interface News {
  readonly kind: 'late' | 'taken-back' | 'dropped' | 'nudge';
  readonly at: number;
  /** Whom it is about. */
  readonly seat?: Seat;
  readonly by?: Seat;
}

export function newsOf(event: MatchEvent): News | undefined {
  if (event.type === 'move') return event.late && { kind: 'late', at: Date.now(), seat: event.seat };
  if (event.type === 'take-back') return { kind: 'taken-back', at: Date.now(), seat: event.seat };
  return event.type === 'dismiss' && isMotion(event) ? { kind: 'dropped', at: Date.now() } : undefined;
}
