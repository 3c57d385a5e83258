import type { Seat } from '../../../core/game.ts';

/** One value for each seat, in seat order. */
export type BySeat<T> = readonly [T, T, T, T];

export const SEATS: BySeat<Seat> = [1, 2, 3, 4];

export function bySeat<T>(valueFor: (seat: Seat) => T): BySeat<T> {
  return [valueFor(1), valueFor(2), valueFor(3), valueFor(4)];
}

export function ofSeat<T>(values: BySeat<T>, seat: Seat): T {
  return values[seat - 1] as T;
}

export function seatAfter(seat: Seat, steps = 1): Seat {
  return ((seat - 1 + steps) % SEATS.length) + 1;
}
