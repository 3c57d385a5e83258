import type { Seat } from '../../core/game.ts';
import { DAY_MS } from '../../core/time.ts';
import type { Match } from '../model/match.ts';
import { people, seatsWhere } from '../model/seats.ts';
import { LEISURE_LOBBY_MS } from '../retention.ts';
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
  graceMs: 0,
  mindsDelay: false,
  allowsClock: false,
  // The owner would not be there to see the claim.
  allowsClaims: false,
  keepsChat: true,
  lobbyMs: LEISURE_LOBBY_MS,

  misses: ({ game, seats }, { turnAt, state }, seat) =>
    seats[seat - 1]?.bot !== undefined || (Date.now() - turnAt >= LEISURE_MS && game.prompt(state, seat) !== undefined),

  electors: ({ seats }, { away }) => people(seats).filter((seat) => !away.includes(seat)),

  // One visitor is often all the electors there are, but the game is the others' too.
  attendees: playing,
  stakeholders: playing,

  offers(match, absent, electors, stakeholders) {
    const others = stakeholders.filter((seat) => seat !== absent);
    return together.offers(match, absent, electors, others);
  },

  wantsRematch(match) {
    const asked = playing(match);
    return asked.length > 0 && asked.every((seat) => match.rematchVotes.includes(seat));
  },
};

function playing({ seats }: Match): Seat[] {
  return seatsWhere(seats, ({ bot }) => bot === undefined);
}
