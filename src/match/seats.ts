import type { Seat } from '../core/game.ts';
import type { PlayerId } from './secrets.ts';

export interface Occupant {
  readonly name: string;
  readonly player: PlayerId;
  readonly assists: readonly string[];
  /** The hash of the private link that moves this seat to another device. */
  readonly link?: string;
  /** The table has voted to let a newcomer take over. */
  readonly open?: boolean;
}

/** In seat order. Only a lobby has gaps. */
export type Seats = readonly (Occupant | undefined)[];

export function seatsWhere(seats: Seats, test: (occupant: Occupant, seat: Seat) => boolean): Seat[] {
  return seats.flatMap((occupant, index) => (occupant && test(occupant, index + 1) ? [index + 1] : []));
}

export function seatOf(seats: Seats, player: PlayerId | undefined): Seat | undefined {
  return seats.findIndex((occupant) => occupant !== undefined && occupant.player === player) + 1 || undefined;
}

export function vacantSeat(seats: Seats): Seat | undefined {
  return seats.findIndex((occupant) => !occupant || occupant.open) + 1 || undefined;
}

export function namesOf(seats: Seats): string[] {
  return seats.map((occupant) => occupant?.name ?? '');
}
