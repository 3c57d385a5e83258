import type { PlayerId } from '../match/secrets.ts';
import type { Search } from './forgetting/search.ts';

/** The documents that a game keeps for its players. */
export interface Belongings {
  has(player: PlayerId): Promise<boolean>;
  /** Adds them to the heir's own. After a failure it is called again, and must double nothing. */
  move(player: PlayerId, heir: PlayerId): Promise<void>;
  /** Whether anything is stored under the player's id, even if it is empty or damaged. */
  knows(player: PlayerId): Promise<boolean>;
  /** Deletes all of that. It may be called again. */
  forget(player: PlayerId): Promise<void>;
  /** For documents that can name someone other than their owner: takes forgotten players out of them all. */
  search?(search: Search): Promise<void>;
  /** Enforces their retention. */
  sweep(): Promise<void>;
  /** Resolves once every change has reached the store. */
  idle(): Promise<void>;
}

/** Several kinds of document as one. Each is moved and swept after those before it. */
export function together(kinds: readonly Belongings[]): Belongings {
  const inTurn = async (task: (kind: Belongings) => Promise<void>): Promise<void> => {
    for (const kind of kinds) await task(kind);
  };
  return {
    has: async (player) => (await Promise.all(kinds.map((kind) => kind.has(player)))).includes(true),
    move: (player, heir) => inTurn((kind) => kind.move(player, heir)),
    knows: async (player) => (await Promise.all(kinds.map((kind) => kind.knows(player)))).includes(true),
    forget: (player) => inTurn((kind) => kind.forget(player)),
    search: (search) => inTurn(async (kind) => kind.search?.(search)),
    sweep: () => inTurn((kind) => kind.sweep()),
    idle: () => inTurn((kind) => kind.idle()),
  };
}
