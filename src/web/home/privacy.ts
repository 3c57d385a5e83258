import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from '../../config.ts';
import type { Fields } from '../../core/game.ts';
import { DAY_MS } from '../../core/time.ts';
import { UNUSED_MS } from '../../players/circles/keeping.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { clearCookies, playerOf } from '../http/visitor.ts';
import type { Site } from '../site.ts';

/** The page on what this server keeps, and "Forget me". None of them gives a browser a cookie. */
export function addPrivacyRoutes(app: FastifyInstance, { config, pages, limits, services }: Site): void {
  const { forgetting } = services;
  const ask = (reply: FastifyReply, refusal?: Refusal): FastifyReply =>
    pages.send(reply, 'privacy/forget', { here: '/forget' }, refusal);

  app.get('/privacy', (_, reply) => pages.send(reply, 'privacy/kept', retentionOf(config)));

  app.get('/forget', (_, reply) => ask(reply));

  app.post('/forget', async (request, reply) => {
    const player = playerOf(request);
    const isKnown = player && (await forgetting.knows(player).catch(() => 'unread'));
    if (isKnown === 'unread') return ask(reply, 'not-forgotten');
    if (isKnown && !limits.newDocuments.of(addressKey(request.ip)).take()) return ask(reply, 'too-many-requests');
    const progress = player && isKnown ? await forgetting.forget(player) : undefined;
    if (progress?.ok === false) return ask(reply, 'not-forgotten');
    clearCookies(reply);
    return reply.redirect(progress?.value === 'under-way' ? '/forgotten?under-way' : '/forgotten', 303);
  });

  // Anyone can link to it, so it says nothing to a browser that is still a player.
  app.get('/forgotten', (request, reply) =>
    playerOf(request)
      ? reply.redirect('/privacy', 303)
      : pages.send(reply, 'privacy/forgotten', { isUnderWay: 'under-way' in (request.query as Fields) }),
  );
}

function retentionOf({ databaseUrl, journal, keepDays }: Config): object {
  const place = databaseUrl ? 'database' : journal ? 'disk' : 'memory';
  return { place, days: keepDays, circleDays: Math.max(keepDays, UNUSED_MS / DAY_MS) };
}
