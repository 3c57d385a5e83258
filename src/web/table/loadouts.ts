import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../core/result.ts';
import { formOf, identify, translatorOf } from '../http/visitor.ts';
import type { Site } from '../site.ts';

type CodeRequest = FastifyRequest<{ Params: { code: string } }>;

/** Changing one's loadout in a lobby. The choices are fetched as their panel opens, since another tab may add to them. */
export function addLoadoutRoutes(app: FastifyInstance, site: Site): void {
  const { pages } = site;
  const handler = async (request: CodeRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const found = await site.findMatch(request, request.params.code);
    if (!found.ok) return pages.refuse(reply, found.refusal);
    const server = found.value;
    const { code, game } = server;
    const field = site.loadoutField(game);
    if (!field) return pages.refuse(reply, 'no-page');
    const player = identify(reply, site.config);
    const table = { options: server.room.options, held: server.sceneFor(player).loadout };
    if (request.method !== 'POST') {
      const picker = await field.picker(player, {}, translatorOf(request), table);
      return pages.send(reply, 'controls/loadout', { code, game: game.id, picker });
    }
    const typed = formOf(request);
    const loadout = field.name in typed ? await field.resolve(player, typed, table) : refuse('bad-request');
    const changed = loadout.ok ? await server.equip(player, loadout.value) : loadout;
    if (!changed.ok) return pages.send(reply, 'pages/problem', { table: code }, changed.refusal, game.id);
    field.remember(player, typed);
    return reply.redirect(`/m/${code}`, 303);
  };
  app.route({ method: ['GET', 'POST'], url: '/m/:code/loadout', handler });
}
