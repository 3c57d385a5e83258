import type { FastifyInstance, FastifyReply } from 'fastify';
import { isBlank, parseTick, readOptions } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import { parseLevel, parseSeat } from '../../match/model/commands.ts';
import { parseNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { formOf, identify, lastLevelOf, playerOf, rememberLevel, textOf, translatorOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';
import { sendInvite } from '../table/routes.ts';
import { statesOptions } from './game-forms.ts';
import { loadoutOf, type Opened, openAgainstBots, openTable, sit, usualNickname } from './opening.ts';
import { sendRefused } from './routes.ts';

/** The forms that put a player in a seat, or take them out of it. */
export function addSeatingRoutes(app: FastifyInstance, site: Site): void {
  for (const [path, form, open] of [
    ['/matches', 'create', create],
    ['/play', 'play', playNow],
  ] as const) {
    app.post(path, async (request, reply) => {
      const typed = formOf(request);
      const listing = typed.game ? site.listing(typed.game) : site.frontDoor;
      const opened = listing ? await open(site, listing, typed, reply) : refuse('unknown-game');
      if (!opened.ok) return sendRefused(reply, site, { form, typed, refusal: opened.refusal });
      return reply.redirect(`/m/${opened.value.code}`, 303);
    });
  }

  // Enter presses a form's first button whichever field it is in, and one form holds both the nickname and the code.
  app.post('/enter', (request, reply) => reply.redirect(isBlank(formOf(request).code) ? '/matches' : '/join', 307));

  app.post('/join', async (request, reply) => {
    const typed = formOf(request);
    const found = await site.findMatch(request, textOf(typed.code));
    if (!found.ok) return sendRefused(reply, site, { form: 'join', typed, refusal: found.refusal });
    if (parseTick(typed['pick-seat']) && leavesAChoice(site, found.value, typed)) {
      const nickname = parseNickname(textOf(typed.nickname));
      if (nickname.ok) site.services.players.rememberNickname(identify(reply, site.config), nickname.value);
      return reply.redirect(`/m/${found.value.code}`, 303);
    }
    const joined = await join(site, found.value, typed, identify(reply, site.config));
    if (!joined.ok) return sendInvite(reply, site, found.value, { typed, refusal: joined.refusal });
    return reply.redirect(`/m/${found.value.code}`, 303);
  });

  app.post<{ Params: { code: string } }>('/m/:code/claim', async (request, reply) => {
    const found = await site.findMatch(request, request.params.code);
    if (!found.ok) return site.pages.refuse(reply, found.refusal);
    const server = found.value;
    const player = identify(reply, site.config);
    const seat = parseSeat(formOf(request).seat, server.game);
    const asked = seat ? await server.claim(player, seat) : refuse('bad-request');
    if (!asked.ok) return sendInvite(reply, site, server, { refusal: asked.refusal });
    site.services.players.remember(player);
    return reply.redirect(`/m/${server.code}${server.seatOf(player) ? '' : '/watch'}`, 303);
  });

  app.post<{ Params: { code: string } }>('/m/:code/leave', async (request, reply) => {
    const found = await site.findMatch(request, request.params.code);
    const player = playerOf(request);
    const left = found.ok && player && found.value.seatOf(player) ? await found.value.leave(player) : found;
    return left.ok ? reply.redirect('/', 303) : site.pages.refuse(reply, left.refusal);
  });
}

/** The home page's form cannot say whose hand the visitor would take over, nor what they bring to a lobby. */
function leavesAChoice(site: Site, { room, game }: GameServer, typed: Fields): boolean {
  const field = site.loadoutField(game);
  return room.vacant && (room.phase === 'playing' || (field !== undefined && !(field.name in typed)));
}

async function create(site: Site, listing: Listing, typed: Fields, reply: FastifyReply): Promise<Opened> {
  const player = identify(reply, site.config);
  const nickname = parseNickname(textOf(typed.nickname));
  if (!nickname.ok) return nickname;
  const isPublic = site.config.publicTables && parseTick(typed.public);
  if (isPublic === undefined) return refuse('bad-options');
  const host = { player, nickname: nickname.value, address: addressKey(reply.request.ip) };
  const opened = await openTable(site, listing, typed, host, isPublic);
  if (!opened.ok) return opened;
  site.services.players.rememberNickname(player, nickname.value);
  site.services.players.rememberOptions(player, listing.game.id, opened.value.room.options as Fields);
  return opened;
}

async function playNow(site: Site, listing: Listing, typed: Fields, reply: FastifyReply): Promise<Opened> {
  const { game, presenter } = listing;
  const { players } = site.services;
  const player = identify(reply, site.config);
  const asked = typed.level === 'last' ? parseLevel(lastLevelOf(reply.request, game.id), game) : typed.level;
  const level = parseLevel(asked ?? game.bots?.usual, game);
  if (!level) return refuse('bad-level');
  const chosen = parseNickname(textOf(typed.nickname));
  if (!chosen.ok && chosen.refusal !== 'nickname-missing') return chosen;
  const nickname = chosen.ok ? chosen.value : await usualNickname(site, player, translatorOf(reply.request));

  const isStarter = parseTick(typed.starter);
  if (isStarter === undefined) return refuse('bad-options');
  const options = readOptions(game, typed);
  if (!options.ok) return options;
  const asStarter = isStarter && presenter.starter ? { ...typed, [presenter.starter]: true } : typed;
  // The starter is ticked unasked, so it gives way to an option that contradicts it.
  const fields = readOptions(game, asStarter).ok ? asStarter : typed;

  const host = { player, nickname, address: addressKey(reply.request.ip) };
  const opened = await openAgainstBots(site, listing, fields, host, level);
  if (!opened.ok) return opened;

  // A name that nobody chose must not be offered at a table of friends.
  if (chosen.ok) players.rememberNickname(player, nickname);
  // Nor may a form that offers no options wipe out the remembered ones, or the starter become one of them.
  if (statesOptions(listing, typed)) players.rememberOptions(player, game.id, options.value);
  if ('level' in typed) rememberLevel(reply, site.config, game.id, level);
  return opened;
}

/** Joining a table at which one already sits just leads back to it. */
async function join(site: Site, server: GameServer, typed: Fields, player: PlayerId): Promise<Result<void, Refusal>> {
  if (server.seatOf(player)) return accept(undefined);
  const nickname = parseNickname(textOf(typed.nickname));
  if (!nickname.ok) return nickname;
  const seat = parseSeat(typed.seat, server.game);
  if (!seat && !isBlank(typed.seat)) return refuse('bad-request');
  const loadout = await loadoutOf(site, server.game, player, typed, { options: server.room.options });
  if (!loadout.ok) return loadout;
  const seated = await sit(site, server, { player, nickname: nickname.value, loadout: loadout.value, seat }, typed);
  if (seated.ok) site.services.players.rememberNickname(player, nickname.value);
  // The second post of a double click finds the seat taken by the first.
  return server.seatOf(player) ? accept(undefined) : seated;
}
