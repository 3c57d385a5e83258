import { giveWay } from '../../give-way.ts';
import { type Entry, entrySchema } from '../../model/events.ts';
import type { PlayerId } from '../../secrets.ts';

/** One name's time at a table. It stays with its seat when that moves to another browser. */
export interface Stay {
  readonly name: string;
  readonly from: number;
  until: number;
  /** The browser that sat down, and those to which it was passed by a link or a key. Anyone may make a claim. */
  readonly owners: PlayerId[];
  /** Every browser that has had it, the latest last. */
  readonly sitters: { readonly player: PlayerId; readonly from: number }[];
  wasClaimed: boolean;
  /** The stays of one device share this list. */
  readonly device: Stay[];
}

type Seating = readonly (Stay | undefined)[];

/** Who sat where in a journal. */
export interface Roster {
  readonly stays: readonly Stay[];
  /** By the index of a line: whose seat it is about, and the browser that had the seat then. */
  readonly authors: ReadonlyMap<number, { readonly stay: Stay; readonly player: PlayerId | undefined }>;
  /** Every way in which the table was seated, the latest last. */
  readonly seatings: readonly Seating[];
  /** By a playthrough's id, who sat there at its end, or sits there now. */
  readonly finals: ReadonlyMap<string, Seating>;
  /** Every browser that has had a seat. */
  readonly players: ReadonlySet<PlayerId>;
  readonly circle: string | undefined;
}

/** A few milliseconds of work. */
export const LINES_A_SLICE = 500;
/** A higher number is damage. */
const MOST_SEATS = 100;
/** Nearly every line is a move, and need not be parsed. */
const OF_SEATS = /"type":\s*"(sit|bot|companion|leave|start|reopen|transfer|link|loadout|say|circle)"/;

/** It follows the seats as the reducer does, but needs no rules, so it also reads a journal that does not replay. */
export function rosterOf(lines: readonly string[]): Roster {
  const reading = slicesOf(lines);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

/** As `rosterOf`, letting the live tables go first. */
export async function readRoster(lines: readonly string[]): Promise<Roster> {
  const reading = slicesOf(lines);
  for (;;) {
    await giveWay();
    const { done, value } = reading.next();
    if (done) return value;
  }
}

function sitterOf(stay: Stay | undefined): PlayerId | undefined {
  return stay?.sitters.at(-1)?.player;
}

function* slicesOf(lines: readonly string[]): Generator<undefined, Roster> {
  const stays: Stay[] = [];
  const authors = new Map<number, { stay: Stay; player: PlayerId | undefined }>();
  const seatings: Seating[] = [];
  const finals = new Map<string, Seating>();
  const players = new Set<PlayerId>();
  let [playthrough, circle]: (string | undefined)[] = [];

  function reseat(seat: number, stay: Stay | undefined, at: number): void {
    const seats = [...(seatings.at(-1) ?? [])];
    const former = seats[seat - 1];
    if (former) former.until = at;
    seats[seat - 1] = stay;
    seatings.push(Array.from(seats));
  }

  for (const [index, line] of lines.entries()) {
    if ((index + 1) % LINES_A_SLICE === 0) yield;
    const entry = OF_SEATS.test(line) ? entryOf(line) : undefined;
    if (!entry || ('seat' in entry.event && entry.event.seat > MOST_SEATS)) continue;
    const { event, at } = entry;
    const seats = seatings.at(-1) ?? [];
    const heldBy = (player: PlayerId | undefined): Stay[] =>
      seats.flatMap((stay) => (player && stay && sitterOf(stay) === player ? stay : []));
    if ('player' in event) players.add(event.player);
    if ('name' in event) {
      const owners = 'player' in event ? [event.player] : [];
      const sitters = owners.map((player) => ({ player, from: at }));
      const device = (event.type === 'companion' && heldBy(event.player)[0]?.device) || [];
      const stay = { name: event.name, from: at, until: Infinity, owners, sitters, wasClaimed: false, device };
      device.push(stay);
      stays.push(stay);
      reseat(event.seat, stay, at);
    } else if (event.type === 'transfer') {
      for (const stay of heldBy(sitterOf(seats[event.seat - 1]))) {
        if (event.how) stay.wasClaimed = true;
        else if (sitterOf(stay) === stay.owners.at(-1)) stay.owners.push(event.player);
        stay.sitters.push({ player: event.player, from: at });
      }
    } else if (event.type === 'start') {
      playthrough = event.id;
      seatings.push(seats.filter(Boolean));
    } else if (event.type === 'leave') reseat(event.seat, undefined, at);
    else if (event.type === 'reopen') playthrough = undefined;
    else if (event.type === 'circle') circle = event.circle;
    const stay = 'seat' in event && seatings.at(-1)?.[event.seat - 1];
    if (stay) authors.set(index, { stay, player: sitterOf(stay) });
    if (playthrough) finals.set(playthrough, seatings.at(-1) ?? []);
  }
  return { stays, authors, seatings, finals, players, circle };
}

function entryOf(line: string): Entry | undefined {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
