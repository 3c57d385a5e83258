import { randomInt } from 'node:crypto';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { Analyst } from './bots/analyst.ts';
import { BotPool } from './bots/pool.ts';
import { CATALOG } from './catalog.ts';
import type { Config } from './config.ts';
import type { Random } from './core/random.ts';
import { DAY_MS } from './core/time.ts';
import { translatorsFor } from './i18n/translate.ts';
import { type Services, startServices } from './services.ts';
import { openStore } from './storage/open.ts';
import type { Store } from './storage/store.ts';
import { addCircleRoutes } from './web/circles/routes.ts';
import { addKeyRoutes } from './web/home/keys.ts';
import { addPrivacyRoutes } from './web/home/privacy.ts';
import { addHomeRoutes } from './web/home/routes.ts';
import { addSeatingRoutes } from './web/home/seating.ts';
import { soloTables } from './web/home/solo-tables.ts';
import { addAssets, loadAssets } from './web/http/assets.ts';
import { limitConnections, mostConnections } from './web/http/connections.ts';
import { addGuards } from './web/http/guards.ts';
import { addHealthRoutes } from './web/http/health.ts';
import { BODY_BYTES, createLimits } from './web/http/limits.ts';
import { addMetrics } from './web/http/metrics.ts';
import { Pages } from './web/http/pages.ts';
import { REQUEST_MS, serverOptions } from './web/http/server-options.ts';
import { refuseBadHttp, rerouteBadUrl } from './web/http/unreadable.ts';
import type { Listing } from './web/presenter.ts';
import { addProgressRoutes } from './web/records/progress.ts';
import { addRecordRoutes } from './web/records/routes.ts';
import { compileTemplates } from './web/render/templates.ts';
import { Site } from './web/site.ts';
import { addHub } from './web/socket/hub.ts';
import { addLoadoutRoutes } from './web/table/loadouts.ts';
import { addTableRoutes } from './web/table/routes.ts';
import { addTransferRoutes } from './web/table/transfer.ts';

/** What tests replace. */
export interface Parts {
  readonly catalog?: readonly Listing[];
  readonly random?: Random;
  readonly store?: Store;
  readonly requestMs?: number;
  readonly connections?: number;
  readonly logStream?: { write(line: string): void };
}

/** The whole server, not yet listening. */
export async function buildApp(
  config: Config,
  parts: Parts = {},
): Promise<{ app: FastifyInstance; services: Services }> {
  const { catalog = CATALOG, random = (below: number): number => randomInt(below), logStream = process.stderr } = parts;
  const { store = await openStore(config), requestMs = REQUEST_MS } = parts;
  const assets = loadAssets();
  compileTemplates();
  const translators = translatorsFor(catalog);
  const pages = new Pages(config, catalog, assets.version);
  const app = Fastify({
    logger: { level: config.logLevel, stream: logStream },
    // Fastify's request lines hold the URL, and some URLs are secrets.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustProxy,
    bodyLimit: BODY_BYTES,
    requestTimeout: requestMs,
    http: serverOptions(requestMs),
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: rerouteBadUrl,
    clientErrorHandler: (error, socket) => refuseBadHttp(error, socket, pages, translators.en),
  });
  const opened = limitConnections(app.server, parts.connections ?? mostConnections(), app.log, store.spare);
  app.decorate('translators', translators);
  const pool = new BotPool(catalog, app.log);
  app.addHook('onClose', () => pool.close());
  const services = startServices({
    games: catalog.map(({ game }) => game),
    store,
    keepMs: config.keepDays * DAY_MS,
    idleMs: config.idleSeconds * 1000,
    maxMatches: config.maxMatches,
    maxArenas: config.maxArenas,
    limitsRates: config.rateLimit,
    pace: config.pace,
    random,
    think: (game, view, level) => pool.move(game, view, level),
    advise: (game, view) => pool.advise(game, view),
    log: app.log,
  });
  app.addHook('onClose', () => services.close().then(() => store.close?.()));
  const site = new Site({ config, catalog, services, limits: createLimits(config.rateLimit), pages, random, pool });

  const { membership } = services;
  if (membership) {
    const { addRouting } = await import('./web/cluster/routing.ts');
    addRouting(app, { site, membership, version: assets.version, opened });
  }
  await app.register(cookie);
  await app.register(formbody);
  // Brotli would save a few kilobytes, at a cost in CPU for each page that moves would wait behind. A page is compressed in
  // one call, since a stream costs more than the compression and its garbage brings on full collections.
  await app.register(compress, {
    encodings: ['gzip'],
    globalDecompression: false,
    syncThreshold: 200_000,
    zlibOptions: { level: 4 },
  });
  await addHub(app, site, assets.version, addMetrics(app, services, pool));
  addGuards(app, site);
  addHealthRoutes(app, store);
  addAssets(app, assets);
  addHomeRoutes(app, site);
  addSeatingRoutes(app, site);
  addKeyRoutes(app, site);
  addPrivacyRoutes(app, site);
  addTableRoutes(app, site);
  addLoadoutRoutes(app, site);
  addTransferRoutes(app, site);
  addCircleRoutes(app, site);
  const analyst = new Analyst(pool, app.log);
  addRecordRoutes(app, site, analyst);
  addProgressRoutes(app, site, analyst);
  for (const listing of catalog) site.extensions.get(listing.game.id)?.addRoutes(app, soloTables(site, listing));
  return { app, services };
}
