import type { Game } from './core/game.ts';
import { DAY_MS } from './core/time.ts';
import { type ArenaSettings, Arenas } from './match/arena/arenas.ts';
import { Glances, READS_A_QUESTION } from './match/glances.ts';
import { OwnLobbies, type PublicTables } from './match/public-tables.ts';
import { Registry, type RegistrySettings } from './match/registry.ts';
import { MEMORY_ONLY_MS } from './match/retention.ts';
import type { PlayerId } from './match/secrets.ts';
import { Errands } from './match/stored/errands.ts';
import { GameResults } from './match/stored/results.ts';
import { SharedLobbies } from './match/stored/shared-lobbies.ts';
import { sweepMatches } from './match/stored/sweep.ts';
import { type Belongings, together } from './players/belongings.ts';
import { Circles } from './players/circles/circles.ts';
import { circleBelongings, UNUSED_MS } from './players/circles/keeping.ts';
import { Presence } from './players/circles/presence.ts';
import { CircleTables } from './players/circles/tables.ts';
import { Forgetting } from './players/forgetting/forgetting.ts';
import { Keys } from './players/keys.ts';
import { Players } from './players/players.ts';
import { openSummaries } from './players/summaries.ts';
import { sweepPlayers } from './players/sweep.ts';
import type { Retention } from './storage/expiry.ts';
import { Membership } from './storage/sharing/membership.ts';

export interface ServiceSettings extends RegistrySettings, ArenaSettings {
  readonly keepMs: number;
}

/** The server without the web: the registry, and all that listens to it. */
export interface Services {
  readonly registry: Registry;
  /** Undefined unless the store is one that several servers share. */
  readonly membership: Membership | undefined;
  readonly errands: Errands;
  readonly arenas: Arenas;
  readonly results: GameResults;
  readonly publicTables: PublicTables;
  readonly glances: Glances;
  readonly players: Players;
  readonly keys: Keys;
  readonly forgetting: Forgetting;
  readonly circles: Circles;
  readonly circleTables: CircleTables;
  readonly presence: Presence;
  readonly memberships: Belongings;
  readonly retention: Retention;
  /** Has a game's documents swept with the rest, moved by a player's key, and forgotten with them. */
  keep(belongings: Belongings): void;
  /** Hands out again any result of the player's latest playthroughs of this game that has not been stored. */
  catchUp(player: PlayerId, game: Game): Promise<void>;
  /** Enforces the retention. It runs by itself once a day. Of several servers, only one does the work. */
  sweep(): Promise<void>;
  /** Resolves once every result and summary has reached the store. */
  saved(): Promise<void>;
  close(): Promise<void>;
}

export function startServices(settings: ServiceSettings): Services {
  const { store, log } = settings;
  const keepMs = store.lasting ? settings.keepMs : MEMORY_ONLY_MS;
  const registry = new Registry(settings);
  const membership =
    store.leases && new Membership({ leases: store.leases, log, evicted: () => registry.handOverAll() });
  membership?.onRenewal(() => void registry.publish());
  const errands = new Errands(registry, store.documents, log);
  const results = new GameResults(store.documents, log);
  const publicTables = new (store.leases ? SharedLobbies : OwnLobbies)(registry, store.documents, log);
  const glances = new Glances(registry, results);
  const summaries = openSummaries(store.documents, log);
  const players = new Players(summaries, keepMs, log);
  const circles = new Circles(store.documents, log);
  const circleTables = new CircleTables(circles, registry, log);
  for (const { listener } of [results, publicTables, glances, players, circleTables]) registry.listen(listener);
  for (const { follower } of [players, circleTables]) results.follow(follower);

  const retention = { documents: store.documents, keepMs, log };
  const unusedMs = store.lasting ? Math.max(keepMs, UNUSED_MS) : keepMs;
  const memberships = circleBelongings(circles, circleTables, retention, unusedMs);
  const kept = [memberships];
  const forgetting = new Forgetting({
    ...{ store, registry, errands, results, summaries, circles, circleTables, log },
    games: settings.games,
    kept: together(kept),
    isInCharge: () => !membership?.homeOf('sweep'),
  });
  const sweeps = setInterval(() => services.sweep(), DAY_MS).unref();
  const services: Services = {
    ...{ registry, results, publicTables, glances, players, circles, circleTables, memberships, retention },
    ...{ membership, errands },
    arenas: new Arenas(settings),
    presence: new Presence(registry),
    keys: new Keys(summaries, errands, kept),
    forgetting,
    keep: (belongings) => void kept.push(belongings),
    async catchUp(player, { id }) {
      const { games } = await players.summaryOf(player);
      for (const { code, roundId } of games.filter(({ game }) => game === id).slice(0, READS_A_QUESTION)) {
        if (!roundId || (await results.isStored(roundId))) continue;
        const read = await registry.peek(code);
        if (read.ok) results.catchUp(code, read.value);
        await results.settled(code);
      }
    },
    async sweep() {
      if (membership?.isStarting) await membership.nextBeat();
      forgetting.keepResuming();
      if (membership?.homeOf('sweep')) return;
      try {
        await publicTables.sweep();
        await sweepMatches({ store, registry, keepMs, log });
        await sweepPlayers({ store, summaries, keepMs, log });
        for (const belongings of kept) await belongings.sweep();
      } catch (error) {
        log.error({ err: error }, 'sweep failed');
      }
    },
    async saved() {
      await results.idle();
      await summaries.idle();
      for (const belongings of kept) await belongings.idle();
    },
    async close() {
      clearInterval(sweeps);
      forgetting.close();
      errands.close();
      registry.close();
      results.close();
      await Promise.all([membership?.leave(), services.saved()]);
    },
  };
  return services;
}
