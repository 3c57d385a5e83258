import { DAY_MS } from './core/time.ts';
import { Glances } from './match/glances.ts';
import { PublicTables } from './match/public-tables.ts';
import { Registry, type RegistrySettings } from './match/registry.ts';
import { MEMORY_ONLY_MS } from './match/retention.ts';
import { GameResults } from './match/stored/results.ts';
import { sweepMatches } from './match/stored/sweep.ts';
import { Keys } from './players/keys.ts';
import { Players } from './players/players.ts';
import { Summaries } from './players/summaries.ts';
import { sweepPlayers } from './players/sweep.ts';

export interface ServiceSettings extends RegistrySettings {
  readonly keepMs: number;
}

/** The server without the web: the registry, and all that listens to it. */
export interface Services {
  readonly registry: Registry;
  readonly results: GameResults;
  readonly publicTables: PublicTables;
  readonly glances: Glances;
  readonly players: Players;
  readonly keys: Keys;
  /** Enforces the retention. It runs by itself once a day. */
  sweep(): Promise<void>;
  /** Resolves once every result and summary has reached the store. */
  saved(): Promise<void>;
  close(): Promise<void>;
}

export function startServices(settings: ServiceSettings): Services {
  const { store, log } = settings;
  const keepMs = store.lasting ? settings.keepMs : MEMORY_ONLY_MS;
  const registry = new Registry(settings);
  const results = new GameResults(store.documents, log);
  const publicTables = new PublicTables(registry, store.documents, log);
  const glances = new Glances(registry, results);
  const summaries = new Summaries(store.documents, log);
  const players = new Players(summaries, keepMs, log);
  for (const { listener } of [results, publicTables, glances, players]) registry.listen(listener);
  results.follow(players.follower);

  const sweeps = setInterval(() => services.sweep(), DAY_MS).unref();
  const services: Services = {
    ...{ registry, results, publicTables, glances, players },
    keys: new Keys(summaries, registry),
    async sweep() {
      try {
        await publicTables.sweep();
        await sweepMatches({ store, registry, keepMs, log });
        await sweepPlayers({ store, summaries, keepMs, log });
      } catch (error) {
        log.error({ err: error }, 'sweep failed');
      }
    },
    async saved() {
      await results.idle();
      await summaries.idle();
    },
    close() {
      clearInterval(sweeps);
      registry.close();
      results.close();
      return services.saved();
    },
  };
  return services;
}
