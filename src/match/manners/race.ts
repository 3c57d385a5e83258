import { majorityOf } from '../../core/majority.ts';
import type { Manner } from './manner.ts';
import { together } from './together.ts';

/** Together, in a game of reflexes: it stops when a player drops, and no bot or stranger can stand in. */
export const race: Manner = {
  ...together,
  // A walkover is for someone who stayed and waited, not for the first of two to come back.
  waitNeedsWitness: true,
  // Every second of an unnoticed silence is the other player's gain.
  pingMs: 2000,

  offers: (_match, _absent, electors) =>
    (['wait', 'walkover'] as const).map((choice) => ({ choice, needed: majorityOf(electors.length) })),

  onAbsence: ({ game }, { state }, { away }) => (game.race?.pause(state, away) ? { type: 'pause', away } : undefined),
};
