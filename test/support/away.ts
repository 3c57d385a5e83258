import type { Watcher } from '../../src/match/actor/audience.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { GRACE_MS } from '../../src/match/manners/together.ts';
import { stopClocks } from './clock.ts';

/** The watcher has been gone for long enough that the others get a vote. */
export function abandon(server: GameServer, watcher: Watcher): void {
  const clocks = stopClocks();
  // The stopped clock is rounded up, so it may be nearly a millisecond ahead of the one that goes on.
  clocks.setTo(-GRACE_MS - 1);
  server.unwatch(watcher);
  clocks.restore();
  lookIn(server);
}

/** Someone comes and goes, so that the table takes stock. */
export function lookIn(server: GameServer): void {
  const passerBy = { player: undefined, update: () => undefined };
  server.watch(passerBy);
  server.unwatch(passerBy);
}
