import type { Seat } from '../../core/game.ts';
import { people, type Seats, seatOf } from '../model/seats.ts';
import type { PlayerId } from '../secrets.ts';
import { Scenes, type TableState } from './scenes.ts';

export interface Watcher {
  readonly player: PlayerId | undefined;
  /** Called once after each change, with the scenes of the call before it. It must not throw. */
  update(now: Scenes, before: Scenes | undefined): void;
}

export interface Attendance {
  readonly away: readonly Seat[];
  readonly spectators: number;
  /** At least one seated player is connected. */
  readonly attended: boolean;
}

/** The open pages of one match. Who is there is counted when pages or seats change, not at every move. */
export class Audience {
  readonly #watchers = new Set<Watcher>();
  #shown: TableState | undefined;
  #counted: (Attendance & { readonly seats: Seats }) | undefined;

  get isEmpty(): boolean {
    return this.#watchers.size === 0;
  }

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    this.#counted = undefined;
  }

  delete(watcher: Watcher): boolean {
    this.#counted = undefined;
    return this.#watchers.delete(watcher);
  }

  attendance(seats: Seats): Attendance {
    if (this.#counted?.seats === seats) return this.#counted;
    const present = Array.from(this.#watchers, ({ player }) => player).filter((player) => seatOf(seats, player));
    this.#counted = {
      seats,
      away: people(seats).filter((seat) => !present.includes(seats[seat - 1]?.player)),
      spectators: this.#watchers.size - present.length,
      attended: present.length > 0,
    };
    return this.#counted;
  }

  /** Shows a newcomer what the others were shown last. */
  greet(watcher: Watcher): void {
    if (this.#shown) watcher.update(new Scenes(this.#shown), undefined);
  }

  /** No page keeps what it was sent: the last scenes are worked out again, which leaves the collector far less to carry. */
  show(state: TableState): void {
    const now = new Scenes(state);
    const before = this.#shown && new Scenes(this.#shown);
    this.#shown = state;
    for (const watcher of this.#watchers) watcher.update(now, before);
  }
}
