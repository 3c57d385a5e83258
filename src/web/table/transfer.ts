import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { identify, originOf, translatorOf } from '../http/visitor.ts';
import { qrCodeOf } from '../render/qr.ts';
import type { Site } from '../site.ts';

type LinkRequest = FastifyRequest<{ Params: { code: string; secret: string } }>;

/** The private link that moves one seat to another device. Only a POST redeems it, so a preview fetch cannot. */
export function addTransferRoutes(app: FastifyInstance, site: Site): void {
  const { config, pages } = site;

  app.post<{ Params: { code: string } }>('/m/:code/seat', async (request, reply) => {
    const found = await site.findMatch(request, request.params.code);
    const form = { kind: 'transfer', action: request.url };
    if (!found.ok) return pages.send(reply, 'controls/private-link', form, found.refusal);
    const issued = await found.value.issueLink(identify(reply, config));
    if (!issued.ok) return pages.send(reply, 'controls/private-link', form, issued.refusal);
    const link = `${originOf(request, config)}/m/${found.value.code}/seat/${issued.value}`;
    return pages.send(reply, 'controls/private-link', { ...form, link, qr: qrCodeOf(link) });
  });

  const follow = async (request: LinkRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const found = await site.findMatch(request, request.params.code);
    if (!found.ok) return pages.refuse(reply, found.refusal);
    const server = found.value;
    const player = identify(reply, config);
    const seat = server.linkedSeat(request.params.secret);
    const mine = server.seatOf(player);
    // The owner's own browser, or the second post of a double click.
    if (mine && (!seat || seat === mine)) return reply.redirect(`/m/${server.code}`, 303);
    if (!seat) return pages.refuse(reply, 'link-expired');
    const t = translatorOf(request);
    const name = server.room.names[seat - 1] as string;
    if (request.method !== 'POST')
      return pages.send(reply, 'pages/transfer', {
        title: t('transfer.title'),
        lines: [t('transfer.explained', { name })],
      });
    const moved = await server.redeemLink(request.params.secret, player);
    if (!moved.ok && server.seatOf(player) !== seat) return pages.refuse(reply, moved.refusal);
    site.services.players.rememberNickname(player, name);
    return reply.redirect(`/m/${server.code}`, 303);
  };
  app.route({ method: ['GET', 'POST'], url: '/m/:code/seat/:secret', handler: follow });
}
