import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Fields } from '../../core/game.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import { isBarred } from '../../match/decisions/claims.ts';
import { people } from '../../match/model/seats.ts';
import { isForgotten, type PlayerId } from '../../match/secrets.ts';
import { sendClosed } from '../circles/podium.ts';
import type { WelcomePlace } from '../extension.ts';
import type { Refusal } from '../http/refusals.ts';
import { identify, originOf, playerOf, textOf, translatorOf } from '../http/visitor.ts';
import { chosenOptions, isStandard, optionFields } from '../render/options.ts';
import { Screen } from '../render/screen.ts';
import { initialOf } from '../render/standings.ts';
import type { Site } from '../site.ts';

type CodeRequest = FastifyRequest<{ Params: { code: string } }>;

export function addTableRoutes(app: FastifyInstance, site: Site): void {
  const visit = async (request: CodeRequest, reply: FastifyReply, watching: boolean): Promise<FastifyReply> => {
    const found = await site.findEvenClosed(request, request.params.code);
    if (!found.ok) return site.pages.refuse(reply, found.refusal.startsWith('code-') ? 'unknown-code' : found.refusal);
    if (found.value.match.isClosed) return sendClosed(site, found.value, reply);
    const { me, asking } = found.value.sceneFor(playerOf(request));
    const isShown = me || asking || watching || found.value.game.padOf;
    return isShown ? sendTable(reply, site, found.value) : sendInvite(reply, site, found.value);
  };
  app.get('/m/:code', (request: CodeRequest, reply) => visit(request, reply, false));
  app.get('/m/:code/watch', (request: CodeRequest, reply) => visit(request, reply, true));
}

/** A score pad has no seat to offer, so whoever tries to join one follows it. */
export async function sendInvite(
  reply: FastifyReply,
  site: Site,
  server: GameServer,
  refused?: { readonly typed?: Fields; readonly refusal: Refusal },
): Promise<FastifyReply> {
  if (server.game.padOf) return reply.redirect(`/m/${server.code}`, 303);
  const player = identify(reply, site.config);
  const summary = await site.services.players.summaryOf(player);
  const { room, exit } = server.sceneFor(player);
  const t = translatorOf(reply.request);
  const seats = room.seats.flatMap((seat, index) => (seat?.isPerson ? [{ ...seat, seat: index + 1 }] : []));
  const fields = optionFields(room.game, site.listingOf(server).presenter, room.options as Fields, t);
  const field = room.phase === 'lobby' ? site.loadoutField(server.game) : undefined;
  const data = {
    room,
    picker: await field?.picker(player, refused?.typed ?? {}, t, { options: room.options }),
    welcome: await site.welcome(server.game, reply, player, 'invite'),
    here: `/m/${server.code}`,
    initials: room.names.map(initialOf),
    exit,
    isBarred: isBarred(server.match, player),
    opened: seats.filter(({ open }) => open),
    claimable: room.claimable
      ? seats.filter(({ open, seat }) => !open && !isForgotten(server.match.seats[seat - 1]?.player))
      : [],
    isRefusedJoin: refused?.typed !== undefined,
    isNameTaken: refused?.refusal === 'nickname-taken',
    chosen: chosenOptions(fields, room.clock, t),
    standard: isStandard(fields),
    isListed: room.isPublic && site.config.publicTables,
    inCircle: room.inCircle,
    game: room.game,
    code: refused?.typed ? textOf(refused.typed.code) : server.code,
    nickname: refused?.typed ? textOf(refused.typed.nickname) : summary.nickname,
  };
  return site.pages.send(reply, 'pages/invite', data, refused?.refusal, room.game);
}

async function sendTable(reply: FastifyReply, site: Site, server: GameServer): Promise<FastifyReply> {
  const { request } = reply;
  const { game, presenter, layout } = site.listingOf(server);
  const screen = new Screen(
    layout,
    translatorOf(request),
    { origin: originOf(request, site.config), listsTables: site.config.publicTables },
    await site.lensFor(game, request),
  );
  const player = identify(reply, site.config);
  const place = welcomePlaceOf(server, player);
  const welcome = place ? { [place]: await site.welcome(game, reply, player, place) } : {};
  return site.pages.send(reply, 'pages/table', {
    welcome,
    game: game.id,
    code: server.code,
    drawers: presenter.drawers,
    // Those round a score pad sit at one table, where they talk and pause without the server.
    unoffered: game.padOf ? ['decide', 'chat'] : [],
    takesBack: game.takeBack !== undefined,
    hasLoadouts: site.loadoutField(game) !== undefined,
    slots: screen.slots(server.sceneFor(player)),
    pace: site.config.pace,
    now: Date.now(),
  });
}

function welcomePlaceOf(server: GameServer, player: PlayerId): WelcomePlace | undefined {
  const { room, match } = server;
  if (room.isArranged || !server.seatOf(player)) return undefined;
  return room.phase === 'playing' && people(match.seats).length === 1 ? 'solo' : 'finale';
}
