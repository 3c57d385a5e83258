import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import type { Config } from '../../config.ts';
import { cameByProxy, claimedOriginOf, isForeign } from './visitor.ts';

const HOUR_MS = 3_600_000;
/** Visitors choose the origins, so they must not be able to fill the log, or the memory, with them. */
export const ORIGINS_AN_HOUR = 10;

const SHARED_ADDRESS =
  'all visitors share the address of the proxy, and so its limits: have it set X-Forwarded-For, and start with --trust-proxy';
const LOST_UPGRADE =
  'a socket arrived as a plain request: have the proxy use HTTP/1.1 and pass on the Upgrade and Connection headers';

/** Tells the host, in the log, what a request shows to be wrong between the proxy and the flags. */
export class ProxyAdvice {
  readonly #config: Config;
  readonly #log: FastifyBaseLogger;
  readonly #said = new Set<string>();
  readonly #origins = new Set<string>();
  #hourBegan = performance.now();

  constructor(config: Config, log: FastifyBaseLogger) {
    this.#config = config;
    this.#log = log;
  }

  consider(request: FastifyRequest): void {
    const { trustProxy, publicUrl } = this.#config;
    const isProxied = cameByProxy(request, this.#config);
    if (isProxied && !trustProxy) this.#sayOnce(SHARED_ADDRESS);
    if ('sec-websocket-key' in request.headers && !request.ws) this.#sayOnce(LOST_UPGRADE);

    const origin = request.method === 'POST' || request.ws ? claimedOriginOf(request) : undefined;
    if (!origin || origin === publicUrl) return;
    if (isForeign(request, this.#config)) this.#suggest(origin, 'refused as from another site');
    // Without a proxy, this is a guest on the LAN of a site that also has a public address.
    else if (publicUrl && isProxied) this.#suggest(origin, 'links lead to another address than visitors use');
  }

  #sayOnce(advice: string): void {
    if (!this.#said.has(advice)) this.#log.warn(advice);
    this.#said.add(advice);
  }

  #suggest(origin: string, trouble: string): void {
    if (performance.now() - this.#hourBegan >= HOUR_MS) {
      this.#origins.clear();
      this.#hourBegan = performance.now();
    }
    if (this.#origins.has(origin) || this.#origins.size >= ORIGINS_AN_HOUR) return;
    this.#origins.add(origin);
    const { publicUrl } = this.#config;
    this.#log.warn({ origin, publicUrl }, `${trouble}: if this address is yours, start with --public-url ${origin}`);
  }
}
