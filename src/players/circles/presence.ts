import { LRUCache } from 'lru-cache';
import type { Registry } from '../../match/registry.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { browsersOf, type Circle, currentMember, type Member, memberAt, membersOf } from './circle.ts';

/** An open page asks for news every 4 s, or every 20 s while it is hidden. */
export const HERE_MS = 30_000;
/** A phone in a pocket asks nothing, though its owner is in the room. */
export const LATELY_MS = 30 * 60_000;

/** Who has a circle's page open, or is connected to one of its tables. It is not stored. */
export class Presence {
  readonly #registry: Registry;
  readonly #seenAt = new LRUCache<string, number>({ max: 50_000 });

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  note(circle: Circle, player: PlayerId): void {
    this.#seenAt.set(`${circle.id} ${player}`, performance.now());
  }

  /** Of a member's browsers, the one that was here last. */
  browserOf(circle: Circle, member: Member): PlayerId | undefined {
    return browsersOf(circle, member).sort((a, b) => this.#ageOf(circle, a) - this.#ageOf(circle, b) || 0)[0];
  }

  async of(circle: Circle, withinMs = HERE_MS): Promise<Member[]> {
    const atTables = (await this.#registry.survey(circle.tables)).flatMap((read) => {
      if (!read.ok || !read.value.attendance?.attended) return [];
      const { match, attendance } = read.value;
      const connected = match.seats.filter((_, index) => !attendance.away.includes(index + 1));
      return connected.map((occupant) => memberAt(circle, occupant?.player));
    });
    const onPage = circle.members.filter(({ player }) => player && this.#ageOf(circle, player) < withinMs);
    const here = [...atTables, ...onPage.map(({ id }) => currentMember(circle, id))];
    return membersOf(circle).filter((member) => here.includes(member));
  }

  #ageOf({ id }: Circle, player: PlayerId): number {
    return performance.now() - (this.#seenAt.get(`${id} ${player}`) ?? -Infinity);
  }
}
