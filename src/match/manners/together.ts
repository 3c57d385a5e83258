import type { Seat } from '../../core/game.ts';
import { majorityOf } from '../../core/majority.ts';
import type { Match } from '../model/match.ts';
import type { Choice } from '../model/proposals.ts';
import { seatsWhere } from '../model/seats.ts';
import { LOBBY_MS } from '../retention.ts';
import type { Manner, Offer } from './manner.ts';

export const GRACE_MS = 30_000;

/** Everyone at one sitting, each on a device of their own. The other manners say only how they differ from this. */
export const together: Manner = {
  name: 'together',
  sharesDevice: false,
  showsAbsence: true,
  goesOnUnattended: false,
  onlyHostFrees: false,
  waitNeedsWitness: false,
  graceMs: GRACE_MS,
  mindsDelay: true,
  allowsClock: true,
  allowsClaims: true,
  keepsChat: false,
  lobbyMs: LOBBY_MS,
  // Longer than a brisk table takes to come round, so that a player who is playing is never pinged.
  pingMs: 8000,
  misses: () => true,

  // Someone whose link has only just dropped still counts, or one player could end the game during a blip.
  electors: (match, presence) => attentive(match).filter((seat) => !presence.isOverdue(seat)),
  attendees: (match, { away }) => attentive(match).filter((seat) => !away.includes(seat)),
  stakeholders: (match, presence) =>
    attentive(match).filter((seat) => !presence.isOverdue(seat) || presence.leftTogether(seat)),

  offers({ game, seats }, absent, electors, stakeholders) {
    const { bot, open } = seats[absent - 1] ?? {};
    const holding: Choice[] = game.bots ? ['bot'] : [];
    // Opening a seat shows its hand to whoever takes it, so nobody decides that alone.
    const opening: Choice[] = electors.length >= 2 && !open ? ['open'] : [];
    const choices: Choice[] = bot ? (open ? holding : opening) : ['wait', ...holding, ...opening];
    return [...choices.map((choice) => offer(choice, electors)), offer('end', stakeholders)];
  },

  onAbsence: () => undefined,

  /** Bots and those who have gone are not waited for, but someone left all alone cannot clear the result away. */
  wantsRematch({ seats, rematchVotes, rematchNeedsAll }, presence) {
    const asked = seatsWhere(seats, ({ bot }) => bot === undefined);
    const isExcused = (seat: Seat): boolean => !rematchNeedsAll && presence.isOverdue(seat);
    const undecided = asked.filter((seat) => !rematchVotes.includes(seat) && !isExcused(seat));
    const waiting = rematchVotes.filter((seat) => !presence.away.includes(seat));
    if (rematchNeedsAll && asked.some((seat) => presence.away.includes(seat))) return false;
    return undecided.length === 0 && waiting.length >= (asked.length < seats.length ? 1 : 2);
  },
};

export function offer(choice: Choice, electors: readonly Seat[]): Offer {
  return { choice, electors, needed: majorityOf(electors.length) };
}

/** Someone whom the table has found idle would never answer. */
function attentive({ seats }: Match): Seat[] {
  return seatsWhere(seats, ({ player, idle }) => player !== undefined && !idle);
}
