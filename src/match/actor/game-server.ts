import { andThen, type Eventually } from '../../core/eventually.ts';
import type { Seat } from '../../core/game.ts';
import { accept, refuse } from '../../core/result.ts';
import { askForSeat, claimBy } from '../decisions/claims.ts';
import type { Command } from '../model/commands.ts';
import { actingSeat } from '../model/prompts.ts';
import { seatsWhere } from '../model/seats.ts';
import { hashOf, newSecret, type PlayerId } from '../secrets.ts';
import { Actor, type Answer, type Decide } from './actor.ts';
import { equipping, sitting } from './requests.ts';

export type { Answer };

/** The actor for one match code, with all that may be asked of it. */
export class GameServer extends Actor {
  sit(
    player: PlayerId,
    name: string,
    assists: readonly string[] = [],
    seat?: Seat,
    loadout?: unknown,
  ): Eventually<Answer> {
    return this.request((match) => sitting(match, player, name, assists, seat, loadout));
  }

  /** Changes the player's loadout, in a lobby. */
  equip(player: PlayerId | undefined, loadout: unknown): Eventually<Answer> {
    return this.#requestBy(player, (seat) => equipping(this.match, seat, loadout));
  }

  claim(player: PlayerId, seat: Seat): Eventually<Answer> {
    return this.request((match) => askForSeat(match, player, seat));
  }

  /** Has this table's results count in a circle. */
  enrol(circle: string): Eventually<Answer> {
    return this.request((match) => accept(match.circle === circle ? undefined : { type: 'circle', circle }));
  }

  /** Moves whatever seats one browser holds here to another. */
  transfer(from: PlayerId, player: PlayerId): Eventually<Answer> {
    return this.#requestBy(from, (seat) => accept({ type: 'transfer', seat, player }));
  }

  leave(player: PlayerId): Eventually<Answer> {
    return andThen(
      this.#requestBy(player, (seat) => accept({ type: 'leave', seat })),
      (left) => (left.ok && this.seatOf(player) ? this.leave(player) : left),
    );
  }

  /** The secret of a new private link to the player's seat. It revokes the one before. */
  issueLink(player: PlayerId): Eventually<Answer<string>> {
    const secret = newSecret();
    return andThen(
      this.#requestBy(player, () => accept({ type: 'link', seat: this.seatOf(player) as Seat, link: hashOf(secret) })),
      (issued) => (issued.ok ? accept(secret) : issued),
    );
  }

  linkedSeat(secret: string): Seat | undefined {
    return seatsWhere(this.match.seats, ({ link }) => link === hashOf(secret))[0];
  }

  redeemLink(secret: string, player: PlayerId): Eventually<Answer> {
    return this.request(() => {
      const seat = this.linkedSeat(secret);
      return seat ? accept({ type: 'transfer', seat, player }) : refuse('link-expired');
    });
  }

  receive(player: PlayerId | undefined, command: Command): Eventually<Answer> {
    const about = command.type === 'object' && claimBy(this.match, player);
    if (about) return this.request(() => accept({ type: 'dismiss', choice: 'claim', about }));
    const handle = (each: Command): Eventually<Answer> => this.#requestBy(player, (seat) => this.decide(seat, each));
    // Whatever an idle player sends shows that they are back.
    if (!this.match.seats[(this.seatOf(player) ?? 0) - 1]?.idle) return handle(command);
    return andThen(handle({ type: 'here' }), (back) => (back.ok ? handle(command) : back));
  }

  /** For the server's host. No limit on writing stands in its way. */
  closeTable(): Eventually<Answer> {
    return this.request((match) => accept(match.isClosed ? undefined : { type: 'close' }), 'table');
  }

  #requestBy(player: PlayerId | undefined, decide: (seat: Seat) => ReturnType<Decide>): Eventually<Answer> {
    return this.request((match) => {
      const seat = actingSeat(match, player);
      return seat ? decide(seat) : refuse('not-seated');
    });
  }
}
