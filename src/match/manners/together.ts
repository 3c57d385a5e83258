import { majorityOf } from '../../core/majority.ts';
import { people, seatsWhere } from '../model/seats.ts';
import type { Choice, Manner } from './manner.ts';

/** Everyone at one sitting, each on a device of their own. The other manners say only how they differ from this. */
export const together: Manner = {
  name: 'together',
  sharesDevice: false,
  showsAbsence: true,
  goesOnUnattended: false,
  onlyHostFrees: false,
  waitNeedsWitness: false,
  // Longer than a brisk table takes to come round, so that a player who is playing is never pinged.
  pingMs: 8000,
  misses: () => true,

  // Someone whose link has only just dropped still counts, or one player could end the game during a blip.
  electors: ({ seats }, presence) => people(seats).filter((seat) => !presence.isOverdue(seat)),

  offers({ game, seats }, absent, electors) {
    const { bot, open } = seats[absent - 1] ?? {};
    const holding: Choice[] = game.bots ? ['bot'] : [];
    // Opening a seat shows its hand to whoever takes it, so nobody decides that alone.
    const opening: Choice[] = electors.length >= 2 && !open ? ['open'] : [];
    const choices: Choice[] = bot ? [...(open ? holding : opening), 'end'] : ['wait', ...holding, ...opening, 'end'];
    return choices.map((choice) => ({ choice, needed: majorityOf(electors.length) }));
  },

  onAbsence: () => undefined,

  /** Bots and those who have gone are not waited for, but someone left all alone cannot clear the result away. */
  wantsRematch({ seats, rematchVotes }, presence) {
    const asked = seatsWhere(seats, ({ bot }) => bot === undefined);
    const undecided = asked.filter((seat) => !rematchVotes.includes(seat) && !presence.isOverdue(seat));
    const waiting = rematchVotes.filter((seat) => !presence.away.includes(seat));
    return undecided.length === 0 && waiting.length >= (asked.length < seats.length ? 1 : 2);
  },
};
