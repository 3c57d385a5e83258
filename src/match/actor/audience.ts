import type { Seat } from '../../core/game.ts';
import { people, type Seats } from '../model/seats.ts';
import type { PlayerId } from '../secrets.ts';
import { Scenes, type TableState } from './scenes.ts';

export interface Watcher {
  readonly player: PlayerId | undefined;
  /** Called once after each change, with the scenes of the call before it. It must not throw. */
  update(now: Scenes, before: Scenes | undefined): void;
  /** The match has passed to another server, where the page will find it. */
  handOver(): void;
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
  readonly #pagesOf = new Map<PlayerId | undefined, number>();
  #shown: TableState | undefined;
  #counted: (Attendance & { readonly seats: Seats }) | undefined;

  get isEmpty(): boolean {
    return this.#watchers.size === 0;
  }

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    this.#count(watcher, 1);
  }

  delete(watcher: Watcher): boolean {
    const wasThere = this.#watchers.delete(watcher);
    if (wasThere) this.#count(watcher, -1);
    return wasThere;
  }

  attendance(seats: Seats): Attendance {
    if (this.#counted?.seats === seats) return this.#counted;
    const players = new Set(seats.flatMap((occupant) => occupant?.player ?? []));
    const present = [...players].reduce((sum, player) => sum + (this.#pagesOf.get(player) ?? 0), 0);
    this.#counted = {
      seats,
      away: people(seats).filter((seat) => !this.#pagesOf.has(seats[seat - 1]?.player)),
      spectators: this.#watchers.size - present,
      attended: present > 0,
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

  handOver(): void {
    for (const watcher of this.#watchers) watcher.handOver();
  }

  #count({ player }: Watcher, change: number): void {
    const pages = (this.#pagesOf.get(player) ?? 0) + change;
    if (pages > 0) this.#pagesOf.set(player, pages);
    else this.#pagesOf.delete(player);
    this.#counted = undefined;
  }
}
