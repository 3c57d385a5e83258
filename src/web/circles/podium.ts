import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isBlank, parseWhole } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import { giveWay } from '../../match/give-way.ts';
import { mannerOf } from '../../match/manners/manner-of.ts';
import { phaseOf } from '../../match/model/match.ts';
import { seatOf } from '../../match/model/seats.ts';
import type { Sighting } from '../../match/registry.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { type Circle, currentMember, memberAt } from '../../players/circles/circle.ts';
import { openEvening } from '../../players/circles/evening.ts';
import { Lanes } from '../../storage/lanes.ts';
import type { Refusal } from '../http/refusals.ts';
import { formOf, identify, textOf, translatorOf } from '../http/visitor.ts';
import { listOf } from '../render/standings.ts';
import type { Site } from '../site.ts';
import { found, sendFounding, type TableOffer } from './founding.ts';
import { changesOf } from './shown/changes.ts';
import { circleAt, pathOf, readGames } from './visit.ts';

type TableRequest = FastifyRequest<{ Params: { code: string }; Querystring: Fields }>;
type Handler = (server: GameServer, request: TableRequest, reply: FastifyReply) => Promise<FastifyReply>;

const turnsByTable = new Lanes();

/** What a table has to do with a circle. Only members learn the circle's link here. */
export function addPodiumRoutes(app: FastifyInstance, site: Site): void {
  const { pages, config } = site;
  const route = (method: 'GET' | 'POST', url: string, handle: Handler): void => {
    const handler = async (request: TableRequest, reply: FastifyReply): Promise<FastifyReply> => {
      // A closed table still leads its players back to their circle, and on to the next round.
      const table = await site.findEvenClosed(request, request.params.code);
      return table.ok ? handle(table.value, request, reply) : pages.refuse(reply, table.refusal);
    };
    app.route({ method, url: `/m/:code/circle${url}`, handler });
  };

  route('GET', '', async (server, _, reply) => {
    const circle = await ownCircle(site, server, reply);
    if (circle) return reply.redirect(pathOf(circle), 303);
    const refusal = obstacle(site, server, reply);
    return refusal ? pages.refuse(reply, refusal) : sendFounding(site, reply, undefined, offerOf(site, server, reply));
  });

  route('POST', '', async (server, request, reply) => {
    const typed = formOf(request);
    const enrolled = await turnsByTable.run(server.code, () => enrol(site, server, reply, typed));
    if (enrolled.ok) return reply.redirect(pathOf(enrolled.value), 303);
    if (obstacle(site, server, reply)) return pages.refuse(reply, enrolled.refusal);
    return sendFounding(site, reply, { typed, refusal: enrolled.refusal }, offerOf(site, server, reply));
  });

  route('GET', '/news', async (server, request, reply) => {
    await site.services.circleTables.count(server.match);
    const circle = await ownCircle(site, server, reply);
    const id = textOf(request.query.game);
    const games = circle ? await readGames({ site, circle }) : [];
    const evening = circle && openEvening(circle, Date.now());
    // All the pages of a table ask at once.
    await giveWay();
    return pages.send(reply, 'circles/news', {
      code: server.code,
      circle,
      changes: circle && changesOf({ site, circle, games, t: translatorOf(request) }, id),
      rounds: (evening?.rounds.findIndex((round) => round.some(({ game }) => game === id)) ?? -1) + 1,
    });
  });

  // A podium asks every few seconds, and is sent on while a table of an evening's later round waits for its player.
  route('GET', '/next', async (server, request, reply) => {
    const circle = await ownCircle(site, server, reply);
    const evening = circle && openEvening(circle, Date.now());
    const me = circle && memberAt(circle, identify(reply, config));
    const later = evening?.rounds.slice(parseWhole(request.query.after) ?? Infinity).flat();
    const next =
      circle && me && later?.findLast(({ members }) => members.some((id) => currentMember(circle, id) === me));
    const [table] = next ? await site.services.registry.survey([next.code]) : [];
    if (next && table?.ok && waitsFor(table.value, identify(reply, config)))
      reply.header('hx-redirect', `/m/${next.code}`);
    return reply.header('cache-control', 'no-store').code(204).send();
  });
}

/** What a closed table's link shows. A member of its circle is offered the way back. */
export async function sendClosed(site: Site, server: GameServer, reply: FastifyReply): Promise<FastifyReply> {
  return site.pages.refuse(reply, 'table-closed', { circle: await ownCircle(site, server, reply) });
}

async function ownCircle(site: Site, { match }: GameServer, reply: FastifyReply): Promise<Circle | undefined> {
  const read = match.circle ? await site.services.circles.read(match.circle) : undefined;
  return read?.ok && memberAt(read.value, identify(reply, site.config)) ? read.value : undefined;
}

function waitsFor({ match, attendance }: Sighting, player: PlayerId): boolean {
  const seat = seatOf(match.seats, player);
  return (
    phaseOf(match) === 'playing' && seat !== undefined && (!attendance?.attended || attendance.away.includes(seat))
  );
}

function obstacle(site: Site, server: GameServer, reply: FastifyReply): Refusal | undefined {
  if (server.match.isClosed) return 'table-closed';
  if (server.match.circle) return 'other-circle';
  if (server.room.isArranged) return 'arranged-table';
  if (!server.seatOf(identify(reply, site.config))) return 'not-seated';
  return phaseOf(server.match) === 'lobby' ? 'not-started' : undefined;
}

/** A browser that holds every seat is none of them in particular. */
function offerOf(site: Site, server: GameServer, reply: FastifyReply): TableOffer {
  const { code, match, room } = server;
  const seat = mannerOf(match).sharesDevice ? undefined : server.seatOf(identify(reply, site.config));
  const names = room.seats.flatMap((each) => (each?.isPerson ? each.name : []));
  return { code, nickname: room.names[(seat ?? 0) - 1], names: listOf(names, translatorOf(reply.request)) };
}

/** Whoever is second, by a double click or as a friend with the same idea, is led to the first one's circle. */
async function enrol(
  site: Site,
  server: GameServer,
  reply: FastifyReply,
  typed: Fields,
): Promise<Result<Circle, Refusal>> {
  const earlier = await ownCircle(site, server, reply);
  if (earlier) return accept(earlier);
  const refusal = obstacle(site, server, reply);
  if (refusal) return refuse(refusal);
  const player = identify(reply, site.config);
  const { game, options } = server.match;
  const front = site.frontDoor.game;
  const rules = ((game.padOf ?? game.id) === front.id && front.parseOptions(options as Fields)) || {};
  const circle = isBlank(typed.circle)
    ? await found(site, reply, typed, rules as Fields)
    : await circleAt(site, textOf(typed.circle), player);
  if (!circle.ok) return circle;
  if (!memberAt(circle.value, player)) return refuse('not-member');
  const enrolled = await site.services.circleTables.enrol(server, circle.value);
  return enrolled.ok ? circle : enrolled;
}
