import type { Game } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import { accept, type Result } from '../../src/core/result.ts';
import type { ActorNeeds } from '../../src/match/actor/game-server.ts';
import { GameServer } from '../../src/match/actor/game-server.ts';
import type { Match } from '../../src/match/model/match.ts';
import { recoverLine } from '../../src/match/model/recovery.ts';

/** An actor with no registry, whose lines are stored nowhere. Its answers come at once. */
export function loneActor(match: Match, needs: Partial<ActorNeeds> = {}, lines = 1): GameServer {
  const chance = seeded(1);
  return new GameServer(
    'K7M2QX',
    { match, lines },
    {
      pace: 1,
      random: chance,
      think: async ({ bots }, view) => bots?.move(view, bots.usual, chance),
      advise: async ({ coach }, view) => coach?.advise(view, chance),
      log: console,
      limitsRates: false,
      append: () => true,
      storedIfChanged: () => undefined,
      announce: () => undefined,
      ...needs,
    },
  );
}

export function recoverLines(games: readonly Game[], lines: readonly string[]): Result<Match | undefined> {
  let recovered: Result<Match | undefined> = accept(undefined);
  for (const line of lines) if (recovered.ok) recovered = recoverLine(games, recovered.value, line);
  return recovered;
}
