import type { FastifyInstance } from 'fastify';
import type { Fields, Game } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { parseLevel } from '../../match/commands.ts';
import type { GameServer } from '../../match/game-server.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { parseNickname } from '../../match/text.ts';
import { addressKey } from '../limits.ts';
import type { Refusal } from '../refusals.ts';
import type { Site } from '../site.ts';
import { formOf, identify, playerOf, textOf, translatorOf } from '../visitor.ts';
import { sendHome } from './home.ts';
import { sendInvite } from './table.ts';

/** The forms that put a player in a seat, or take them out of it. */
export function addSeatingRoutes(app: FastifyInstance, site: Site): void {
  app.post('/matches', (request, reply) => {
    const typed = formOf(request);
    const player = identify(reply, site.config);
    const created = create(site, typed, player, addressKey(request.ip));
    if (!created.ok) return sendHome(reply, site, { form: 'create', typed, refusal: created.refusal });
    const { game, options } = created.value.room;
    site.registry.players.rememberOptions(player, game, options as Fields);
    return reply.redirect(`/m/${created.value.code}`, 303);
  });

  app.post('/play', (request, reply) => {
    const typed = formOf(request);
    const player = identify(reply, site.config);
    const chosen = typed.nickname || site.registry.players.summaryOf(player).nickname;
    const named = { ...typed, nickname: chosen || translatorOf(request)('home.guest') };
    const created = playNow(site, named, player, addressKey(request.ip));
    // A name that nobody chose must not be offered at a table of friends.
    if (created.ok && !chosen) site.registry.players.forgetNickname(player);
    if (!created.ok) return sendHome(reply, site, { form: 'create', typed, refusal: created.refusal });
    return reply.redirect(`/m/${created.value.code}`, 303);
  });

  app.post('/join', (request, reply) => {
    const typed = formOf(request);
    const found = site.findMatch(request, textOf(typed.code));
    if (!found.ok) return sendHome(reply, site, { form: 'join', typed, refusal: found.refusal });
    const joined = join(site, found.value, typed, identify(reply, site.config));
    if (!joined.ok) return sendInvite(reply, site, found.value, { typed, refusal: joined.refusal });
    return reply.redirect(`/m/${found.value.code}`, 303);
  });

  app.post<{ Params: { code: string } }>('/m/:code/leave', (request, reply) => {
    const found = site.findMatch(request, request.params.code);
    const player = playerOf(request);
    const left = found.ok && player && found.value.seatOf(player) ? found.value.leave(player) : found;
    return left.ok ? reply.redirect('/', 303) : site.pages.refuse(reply, left.refusal);
  });
}

function gameOf(site: Site, typed: Fields): Game | undefined {
  return (typed.game ? site.listing(typed.game) : site.frontDoor)?.game;
}

function playNow(site: Site, typed: Fields, player: PlayerId, address: string): Result<GameServer, Refusal> {
  const game = gameOf(site, typed);
  const level = game && parseLevel(typed.level ?? game.bots?.usual, game);
  if (!level) return refuse(game ? 'bad-level' : 'unknown-game');
  const created = create(site, typed, player, address);
  while (created.ok && created.value.room.vacant) {
    const added = created.value.receive(player, { type: 'bot', level });
    if (!added.ok) return added;
  }
  return created;
}

function create(site: Site, typed: Fields, player: PlayerId, address: string): Result<GameServer, Refusal> {
  const game = gameOf(site, typed);
  if (!game) return refuse('unknown-game');
  const nickname = parseNickname(textOf(typed.nickname));
  if (!nickname.ok) return nickname;
  const options = game.parseOptions(typed);
  if (options === undefined) return refuse('bad-options');
  if (!site.limits.creations.of(address).take()) return refuse('too-many-matches');

  const created = site.registry.create(game, options);
  if (!created.ok) return created;
  const seated = join(site, created.value, typed, player);
  return seated.ok ? created : seated;
}

/** Joining a table at which one already sits just leads back to it. */
function join(site: Site, server: GameServer, typed: Fields, player: PlayerId): Result<void, Refusal> {
  if (server.seatOf(player)) return accept(undefined);
  const nickname = parseNickname(textOf(typed.nickname));
  if (!nickname.ok) return nickname;
  return server.sit(player, nickname.value, site.registry.players.summaryOf(player).assists);
}
