import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { giveWay } from '../../match/give-way.ts';
import { StoreFailure } from '../../storage/store.ts';
import type { Site } from '../site.ts';
import { SOCKET_ROUTE } from '../socket/hub.ts';
import { HEALTH_ROUTES } from './health.ts';
import { addressKey } from './limits.ts';
import { ProxyAdvice } from './proxy-advice.ts';
import type { Refusal } from './refusals.ts';
import { isForeign } from './visitor.ts';

export function addGuards(app: FastifyInstance, site: Site): void {
  const { pages } = site;
  const advice = new ProxyAdvice(site.config, app.log);
  // Its Fastify plugin would read these options again for every request.
  const setHeaders = helmet({
    // Helmet's defaults would upgrade requests, and no script would load over plain HTTP on a LAN.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        fontSrc: ["'self'"],
        connectSrc: ["'self'"],
        formAction: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // Under no-referrer, forms send "Origin: null".
    referrerPolicy: { policy: 'same-origin' },
    // Browsers complain of these two over plain HTTP. HSTS is for whoever terminates TLS to decide.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  });

  app.addHook('onRequest', async () => giveWay());

  app.addHook('onRequest', (request, reply, done) => {
    advice.consider(request);
    const refusal = refusalOf(request, site);
    // An accepted upgrade is answered by `ws`, which sends none of these headers.
    if (refusal || !request.ws) setHeaders(request.raw, reply.raw, () => undefined);
    if (refusal) pages.refuse(reply, refusal);
    else done();
  });

  app.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions } = request;
    request.log.debug({ method, route: routeOptions.url, status: reply.statusCode, ms: reply.elapsedTime }, 'request');
    done();
  });

  app.setNotFoundHandler((_, reply) => pages.refuse(reply, 'no-page'));

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return pages.refuse(reply, status === 413 ? 'too-large' : 'bad-request');
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    return pages.refuse(reply, error instanceof StoreFailure ? 'store-away' : 'crashed');
  });
}

function refusalOf(request: FastifyRequest, { config, limits }: Site): Refusal | undefined {
  const route = request.routeOptions.url;
  if (!HEALTH_ROUTES.includes(route ?? '') && !limits.requests.of(addressKey(request.ip)).take())
    return 'too-many-requests';
  // The socket plugin would accept the upgrade and log its URL, which may be a private link.
  if (request.ws && route !== SOCKET_ROUTE) return 'bad-request';
  return (request.method === 'POST' || request.ws) && isForeign(request, config) ? 'foreign-origin' : undefined;
}
