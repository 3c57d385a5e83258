import { first } from '../../../browser/dom.ts';
import { isLocked } from '../../../browser/table/connection.ts';

/** Undefined in the lobby. */
export function stage(): string | undefined {
  return first('[data-stage]')?.dataset.stage;
}

/** The keys belong to the craft, from the countdown to the end of the duel. */
export function isRunning(): boolean {
  return !isLocked() && (stage() === 'countdown' || stage() === 'racing');
}

/** None for a spectator, both at one keyboard, and undefined in the lobby. */
export function ownSeats(): number[] | undefined {
  return first('[data-own-seats]')?.dataset.ownSeats?.split(',').filter(Boolean).map(Number);
}
