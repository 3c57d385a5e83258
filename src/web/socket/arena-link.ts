import type { Allowance } from '../../core/allowance.ts';
import type { Fields } from '../../core/game.ts';
import type { Arena } from '../../match/arena/arena.ts';
import type { Post } from '../../match/arena/post.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { Channel } from './channel.ts';

/** What a socket carries beside its HTML at a real-time game: keys one way, and snapshots the other. */
export class ArenaLink {
  readonly inputs: Allowance;
  readonly #arena: Arena;
  readonly #post: Post;

  constructor(arena: Arena, player: PlayerId | undefined, channel: Channel, inputs: Allowance) {
    this.inputs = inputs;
    this.#arena = arena;
    this.#post = arena.postFor({ player, show: (snapshot) => channel.sendSnapshot(snapshot) });
  }

  follow(): void {
    this.#arena.follow(this.#post);
  }

  receive(input: Fields): void {
    this.#post.receive(input);
  }

  leave(): void {
    this.#arena.leave(this.#post);
  }
}
