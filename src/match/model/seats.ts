import type { Game, Seat } from '../../core/game.ts';
import type { PlayerId } from '../secrets.ts';
import { sameNickname } from './text.ts';

/** Owl, fox, otter, stork, lynx and badger. */
const BOT_NAMES = ['Sova', 'Lisac', 'Vidra', 'Roda', 'Ris', 'Jazavac'];

export interface Occupant {
  readonly name: string;
  /** Undefined for a bot that has the seat to itself. */
  readonly player: PlayerId | undefined;
  /** The level of the bot that plays here, for good or until the player returns. */
  readonly bot?: string;
  readonly assists: readonly string[];
  /** What this seat brings to each game. A bot's own seat has none, and is given one for each. */
  readonly loadout?: unknown;
  /** The hash of the private link that moves this seat to another device. */
  readonly link?: string;
  /** The table has voted to let a newcomer take over. */
  readonly open?: boolean;
  /** The seat was opened or given to a bot while its player was connected, so only a touch shows that they are back. */
  readonly idle?: boolean;
  /** Noted once the player has been gone for longer than a dropped link explains. */
  readonly away?: { readonly since: number; readonly together?: boolean };
  /** When the table last voted to wait for this player. */
  readonly waitedAt?: number;
  /** The person with the lowest is the host. */
  readonly rank?: number;
  /** The browsers that lost this seat to a claim, the earliest first. Each may take it back. */
  readonly claimedFrom?: readonly PlayerId[];
}

/** In seat order. Only a lobby has gaps. */
export type Seats = readonly (Occupant | undefined)[];

export function seatsWhere(seats: Seats, test: (occupant: Occupant, seat: Seat) => boolean): Seat[] {
  const found: Seat[] = [];
  for (let seat = 1; seat <= seats.length; seat++) {
    const occupant = seats[seat - 1];
    if (occupant && test(occupant, seat)) found.push(seat);
  }
  return found;
}

export function seatOf(seats: Seats, player: PlayerId | undefined): Seat | undefined {
  return (player && seats.findIndex((occupant) => occupant?.player === player) + 1) || undefined;
}

/** The seats that belong to people, present or not. */
export function people(seats: Seats): Seat[] {
  return seatsWhere(seats, ({ player }) => player !== undefined);
}

/** The person who has sat here longest. */
export function hostOf(seats: Seats): Seat | undefined {
  return people(seats).sort((a, b) => (seats[a - 1]?.rank ?? 0) - (seats[b - 1]?.rank ?? 0))[0];
}

/** One browser's word counts for all its seats. */
export function seatsBeside(seats: Seats, seat: Seat): Seat[] {
  const player = seats[seat - 1]?.player;
  return player ? people(seats).filter((each) => seats[each - 1]?.player === player) : [seat];
}

export function freeBotName(seats: Seats): string {
  return BOT_NAMES.find((name) => !namesOf(seats).some((taken) => sameNickname(name, taken))) as string;
}

export function vacantSeat(seats: Seats): Seat | undefined {
  return seats.findIndex((occupant) => !occupant || occupant.open) + 1 || undefined;
}

export function seatsMissing({ game, seats }: { game: Game; seats: readonly unknown[] }): number {
  return Math.max(0, game.seats.min - seats.filter(Boolean).length);
}

export function namesOf(seats: Seats): string[] {
  return seats.map((occupant) => occupant?.name ?? '');
}
