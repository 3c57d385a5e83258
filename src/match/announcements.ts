import type { MatchEvent } from './model/events.ts';
import { type Match, phaseOf } from './model/match.ts';
import { seatOf } from './model/seats.ts';
import type { PlayerId } from './secrets.ts';

/** What a match tells the rest of the server. `woke` and `slept` are its entering and leaving memory. A game in play that is closed has `finished`. */
export type Announcement =
  | { readonly type: 'woke' | 'slept' | 'started' | 'finished' | 'reopened' | 'closed' }
  | { readonly type: 'seating'; readonly came: PlayerId | undefined; readonly left: PlayerId | undefined }
  | { readonly type: 'assists'; readonly player: PlayerId | undefined };

/** It gets the match as the announcement leaves it, and must not wait. */
export type Listener = (announcement: Announcement, code: string, match: Match) => void;

export function announcementOf(event: MatchEvent, before: Match, after: Match): Announcement | undefined {
  switch (event.type) {
    case 'sit':
    case 'bot':
    case 'companion':
    case 'leave':
    case 'transfer': {
      const [was, is] = [before, after].map(({ seats }) => seats[event.seat - 1]?.player);
      return {
        type: 'seating',
        came: seatOf(before.seats, is) ? undefined : is,
        left: seatOf(after.seats, was) ? undefined : was,
      };
    }
    case 'assist':
      return { type: 'assists', player: after.seats[event.seat - 1]?.player };
    case 'start':
      return { type: 'started' };
    case 'reopen':
      return { type: 'reopened' };
    case 'close':
      return { type: phaseOf(before) === 'playing' ? 'finished' : 'closed' };
    default:
      return after.playthrough?.outcomes && !before.playthrough?.outcomes ? { type: 'finished' } : undefined;
  }
}
