import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../core/result.ts';
import { identify, originOf } from '../http/visitor.ts';
import { qrCodeOf } from '../render/qr.ts';
import type { Site } from '../site.ts';

type LinkRequest = FastifyRequest<{ Params: { code: string; secret: string } }>;

/** The private link that moves a seat to another device. Only a POST redeems it, so a preview fetch cannot. */
export function addTransferRoutes(app: FastifyInstance, site: Site): void {
  const { config, pages } = site;

  app.post<{ Params: { code: string } }>('/m/:code/seat', (request, reply) => {
    const found = site.findMatch(request, request.params.code);
    if (!found.ok) return pages.send(reply, 'room/transfer', { code: request.params.code }, found.refusal);
    const { code } = found.value;
    const player = identify(reply, config);
    const issued = site.limits.settings.of(player).take() ? found.value.issueLink(player) : refuse('too-many-changes');
    if (!issued.ok) return pages.send(reply, 'room/transfer', { code }, issued.refusal);
    const link = `${originOf(request, config)}/m/${code}/seat/${issued.value}`;
    return pages.send(reply, 'room/transfer', { code, link, qr: qrCodeOf(link) });
  });

  const follow = (request: LinkRequest, reply: FastifyReply): FastifyReply => {
    const found = site.findMatch(request, request.params.code);
    if (!found.ok) return pages.refuse(reply, found.refusal);
    const server = found.value;
    const player = identify(reply, config);
    const seat = server.linkedSeat(request.params.secret);
    const mine = server.seatOf(player);
    // The owner's own browser, or the second post of a double click.
    if (mine && (!seat || seat === mine)) return reply.redirect(`/m/${server.code}`, 303);
    if (!seat) return pages.refuse(reply, 'link-expired');
    const name = server.room.names[seat - 1] as string;
    if (request.method !== 'POST') return pages.send(reply, 'pages/transfer', { name });
    const moved = server.redeemLink(request.params.secret, player);
    if (!moved.ok) return pages.refuse(reply, moved.refusal);
    site.registry.players.rememberNickname(player, name);
    return reply.redirect(`/m/${server.code}`, 303);
  };
  app.route({ method: ['GET', 'POST'], url: '/m/:code/seat/:secret', handler: follow });
}
