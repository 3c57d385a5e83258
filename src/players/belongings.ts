import type { PlayerId } from '../match/secrets.ts';

/** The documents that a game keeps for its players. */
export interface Belongings {
  has(player: PlayerId): Promise<boolean>;
  /** Adds them to the heir's own. After a failure it is called again, and must double nothing. */
  move(player: PlayerId, heir: PlayerId): Promise<void>;
  /** Enforces their retention. */
  sweep(): Promise<void>;
  /** Resolves once every change has reached the store. */
  idle(): Promise<void>;
}
