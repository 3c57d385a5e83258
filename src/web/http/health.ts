import type { FastifyInstance } from 'fastify';
import type { Store } from '../../storage/store.ts';

export const HEALTH_ROUTES = ['/healthz', '/readyz'];

/** `/healthz` says that the process answers, and `/readyz` that it could also save a move. */
export function addHealthRoutes(app: FastifyInstance, store: Store): void {
  // These routes have no rate limit, so a burst of them shares one check.
  let checking: Promise<boolean> | undefined;
  const isReady = (): Promise<boolean> =>
    store.check().then(
      () => true,
      (error: unknown) => {
        app.log.error({ err: error }, 'storage is not ready');
        return false;
      },
    );

  app.get('/healthz', (_, reply) => reply.header('cache-control', 'no-store').send('ok\n'));
  app.get('/readyz', async (_, reply) => {
    checking ??= isReady().finally(() => {
      checking = undefined;
    });
    reply.header('cache-control', 'no-store');
    return (await checking) ? reply.send('ok\n') : reply.code(503).send('Storage cannot be written. See the log.\n');
  });
}
