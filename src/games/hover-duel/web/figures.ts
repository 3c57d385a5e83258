import { TICKS_A_SECOND } from '../../../core/ticks.ts';
import { GRACE_MS } from '../../../match/manners/together.ts';
import { FIRST_AMMO, FULL_HEALTH } from '../sim/craft.ts';
import { DRAIN_FROM, PERK_GIVES, PERK_ROUND_TICKS, WARNING_SECONDS } from '../sim/perks.ts';
import { DAMAGE } from '../sim/shots.ts';

/** The numbers that the rules quote, so that tuning the game leaves them true. */
export const FIGURES = {
  health: FULL_HEALTH,
  damage: DAMAGE,
  ammo: FIRST_AMMO,
  mends: PERK_GIVES.health,
  loads: PERK_GIVES.ammo,
  perkSeconds: PERK_ROUND_TICKS / TICKS_A_SECOND,
  drainSeconds: DRAIN_FROM / TICKS_A_SECOND,
  warningSeconds: WARNING_SECONDS,
  seconds: GRACE_MS / 1000,
};
