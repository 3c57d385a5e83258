import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { parseTick } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import type { Key } from '../../i18n/translate.ts';
import { parseCode } from '../../match/codes.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { byParameter } from '../cluster/homes.ts';
import { formOf, identify, originOf, textOf, translatorOf } from '../http/visitor.ts';
import { qrCodeOf } from '../render/qr.ts';
import type { Site } from '../site.ts';

type KeyRequest = FastifyRequest<{ Params: { key: string } }>;

/** The private link that moves all that is a player's. Only a POST redeems it, so a preview fetch cannot. */
export function addKeyRoutes(app: FastifyInstance, site: Site): void {
  const { config, pages } = site;
  const { keys, players } = site.services;

  app.get('/key', (_, reply) => pages.send(reply, 'pages/key', {}));

  app.post('/key', async (request, reply) => {
    const player = identify(reply, config);
    const { games, key, isUnread } = await players.summaryOf(player);
    const table = tableOf(request);
    const query = table ? `?to=${table}` : '';
    const form = { kind: 'key', action: `/key${query}` };
    if (isUnread) return pages.send(reply, 'controls/private-link', form, 'store-away');
    if (games.length === 0 && (await belongingsOf(site, player)).length === 0)
      return pages.send(reply, 'controls/private-link', form, 'nothing-to-move');
    if (key && !parseTick(formOf(request).renew))
      return pages.send(reply, 'controls/private-link', { ...form, replaces: true });
    const issued = await keys.issue(player).catch((err) => request.log.error({ err }, 'key not saved'));
    if (!issued) return pages.send(reply, 'controls/private-link', form, 'not-saved');
    const link = `${originOf(request, config)}/key/${issued}${query}`;
    return pages.send(reply, 'controls/private-link', { ...form, link, qr: qrCodeOf(link) });
  });

  const follow = async (request: KeyRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const player = identify(reply, config);
    if (request.method === 'POST') {
      const moved = await keys.redeem(request.params.key, player);
      const table = tableOf(request);
      return moved.ok ? reply.redirect(table ? `/m/${table}` : '/', 303) : pages.refuse(reply, moved.refusal);
    }
    const owner = await keys.ownerOf(request.params.key);
    if (!owner) return pages.refuse(reply, 'key-expired');
    const t = translatorOf(request);
    const { nickname, games } = owner.summary;
    const isOwn = owner.player === player;
    const [latest] = games;
    const moves = t('key.moves', {
      name: nickname || latest?.names[latest.seat - 1] || t('home.guest'),
      count: games.length,
    });
    const belongings = (await belongingsOf(site, owner.player)).map((kind) => t(`${kind}.belongings` as Key));
    return pages.send(reply, 'pages/transfer', {
      title: t('key.arrival'),
      isOwn,
      lines: isOwn
        ? [t('key.own')]
        : [...(games.length > 0 || belongings.length === 0 ? [moves] : []), ...belongings, t('key.spent')],
    });
  };
  app.route({ method: ['GET', 'POST'], url: '/key/:key', ...byParameter('key'), handler: follow });
}

/** What a player has besides matches: a place in a circle, or the documents of a game. */
async function belongingsOf({ extensions, services }: Site, player: PlayerId): Promise<string[]> {
  const kinds = (await services.memberships.has(player)) ? ['circle'] : [];
  for (const [game, { belongings }] of extensions) if (await belongings?.has(player)) kinds.push(game);
  return kinds;
}

/** Where the link leads once it has been used. */
function tableOf({ query }: FastifyRequest): string | undefined {
  const code = parseCode(textOf((query as Fields).to));
  return code.ok ? code.value : undefined;
}
