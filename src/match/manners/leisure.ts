import { majorityOf } from '../../core/majority.ts';
import { DAY_MS } from '../../core/time.ts';
import { people, seatsWhere } from '../model/seats.ts';
import type { Manner } from './manner.ts';
import { together } from './together.ts';

/** The table is asked about a player only once they have kept it waiting this long. */
export const LEISURE_MS = 3 * DAY_MS;

/** A move now and then, over days. Being away is the rule, so nobody counts as gone. */
export const leisure: Manner = {
  ...together,
  name: 'leisure',
  showsAbsence: false,
  goesOnUnattended: true,
  onlyHostFrees: true,

  misses: ({ game, seats }, { movedAt, state }, seat) =>
    seats[seat - 1]?.bot !== undefined ||
    (Date.now() - movedAt >= LEISURE_MS && game.prompt(state, seat) !== undefined),

  electors: ({ seats }, { away }) => people(seats).filter((seat) => !away.includes(seat)),

  /** One visitor is often all the electors there are, but the game is the others' too. */
  offers(match, absent, electors) {
    const playing = seatsWhere(match.seats, ({ bot }, seat) => bot === undefined && seat !== absent);
    return together
      .offers(match, absent, electors)
      .map((offer) => (offer.choice === 'end' ? { ...offer, needed: majorityOf(playing.length) } : offer));
  },

  wantsRematch({ seats, rematchVotes }) {
    const asked = seatsWhere(seats, ({ bot }) => bot === undefined);
    return asked.length > 0 && asked.every((seat) => rematchVotes.includes(seat));
  },
};
