import { hasBegun } from '../model/play.ts';
import type { Manner } from './manner.ts';
import { ONE_DEVICE } from './one-device.ts';
import { offer, together } from './together.ts';

/** Together, in a game of reflexes: it stops when a player drops, and no bot or stranger can stand in. */
export const race: Manner = {
  ...together,
  // A walkover is for someone who stayed and waited, not for the first of two to come back.
  waitNeedsWitness: true,
  allowsClock: false,
  // Every second of an unnoticed silence is the other player's gain.
  pingMs: 2000,

  offers: (match, _absent, electors) => [
    offer('wait', electors),
    offer(hasBegun(match) ? 'walkover' : 'end', electors),
  ],

  onAbsence: ({ game }, { state }, { away }) => (game.race?.pause(state, away) ? { type: 'pause', away } : undefined),
};

/** A race between two players at one keyboard. */
export const sharedRace: Manner = { ...race, ...ONE_DEVICE };
