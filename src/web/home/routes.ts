import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Fields } from '../../core/game.ts';
import { parseLanguage } from '../../i18n/languages.ts';
import { giveWay } from '../../match/give-way.ts';
import type { Summary } from '../../players/summary.ts';
import { ownCircles } from '../circles/shown/own.ts';
import { type Refusal, wordRefusal } from '../http/refusals.ts';
import { isCurrent } from '../http/tags.ts';
import {
  formOf,
  identify,
  lastLevelOf,
  localPathOf,
  playerOf,
  rememberLanguage,
  textOf,
  translatorOf,
} from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';
import { gameForm } from './game-forms.ts';
import { type LivePart, ownMatches, publicTables } from './live.ts';
import { addPadRoutes, sendPadForm } from './pad.ts';

export interface Refused {
  readonly form: 'create' | 'play' | 'join';
  readonly typed: Fields;
  readonly refusal: Refusal;
}

/** The tag of a home page that lacks its visitor's things. The first poll that can read them brings the circles too. */
const UNREAD_TAG = '"unread"';

export function addHomeRoutes(app: FastifyInstance, site: Site): void {
  app.get('/', (_, reply) => sendHome(reply, site));
  addPadRoutes(app, site);

  app.get<{ Params: { game: string } }>('/games/:game', (request, reply) => {
    const listing = site.listing(request.params.game);
    if (!listing) return reply.callNotFound();
    if (listing.game.padOf) return reply.redirect('/pad');
    return listing === site.frontDoor ? reply.redirect('/') : sendGame(reply, site, listing);
  });

  app.get('/live/tables', async (request, reply) =>
    sendLive(reply, site, 'home/tables', await publicTables(site, translatorOf(request))),
  );

  app.get('/live/matches', async (request, reply) => {
    const player = playerOf(request);
    const summary = player ? await site.services.players.summaryOf(player) : undefined;
    if (summary?.isUnread) return site.pages.refuse(reply, 'own-unread');
    const circles = player && request.headers['if-none-match'] === UNREAD_TAG ? await ownCircles(site, player) : [];
    if (!circles) return site.pages.refuse(reply, 'own-unread');
    const { tag, present } = await ownMatches(site, player, summary?.games ?? [], translatorOf(request));
    return sendLive(reply, site, 'home/matches', { tag, present: () => ({ ...present(), circles }) });
  });

  app.post('/put-away', async (request, reply) => {
    const form = formOf(request);
    const [, code, rematches] = /^(\w+)\.(\d+)$/.exec(textOf(form['put-away'] ?? form['bring-back'])) ?? [];
    if (!code) return site.pages.refuse(reply, 'bad-request');
    const player = playerOf(request);
    if (player) await site.services.players.putAway(player, code, Number(rematches), 'put-away' in form);
    return reply.redirect('/', 303);
  });

  app.get<{ Params: { game?: string } }>('/rules/:game?', (request, reply) => {
    const listing = site.listing(request.params.game ?? site.frontDoor.game.id);
    if (!listing) return reply.callNotFound();
    const game = listing.game.id;
    const page = listing.presenter.rulesPage(translatorOf(request), request.query as Fields);
    return site.pages.send(reply, `${game}/rules`, { ...page, game });
  });

  app.post('/language', (request, reply) => {
    const form = formOf(request);
    const language = parseLanguage(form.language);
    if (!language) return site.pages.refuse(reply, 'bad-request');
    rememberLanguage(reply, site.config, language);
    return reply.redirect(localPathOf(form.back), 303);
  });
}

/** A refused form comes back on the page of its game. */
export function sendRefused(reply: FastifyReply, site: Site, refused: Refused): Promise<FastifyReply> {
  const listing = refused.form === 'join' ? undefined : site.listing(refused.typed.game);
  if (listing?.game.padOf) return sendPadForm(reply, site, listing, refused.typed, refused);
  return listing && listing !== site.frontDoor
    ? sendGame(reply, site, listing, refused)
    : sendHome(reply, site, refused);
}

async function sendHome(reply: FastifyReply, site: Site, refused?: Refused): Promise<FastifyReply> {
  const t = translatorOf(reply.request);
  const isReturning = playerOf(reply.request) !== undefined;
  const player = identify(reply, site.config);
  // Side by side, because each waits for seconds when the database does not answer.
  const [summary, circles, tables] = await Promise.all([
    site.services.players.summaryOf(player),
    ownCircles(site, player),
    publicTables(site, t),
  ]);
  const history = await presented(await ownMatches(site, player, summary.games, t));
  const isUnread = isReturning && (summary.isUnread || !circles);
  const data = {
    door: doorOf(reply.request, site, site.frontDoor, summary, refused),
    welcome: summary.isUnread ? '' : await site.welcome(site.frontDoor.game, reply, player, 'home'),
    code: textOf(refused?.typed.code),
    circles: circles ?? [],
    others: site.catalog.slice(1).flatMap(({ game }) => (game.padOf ? [] : game)),
    open: site.config.publicTables && (await presented(tables)),
    history: isUnread ? { ...history, isUnread, tag: UNREAD_TAG } : history,
  };
  return site.pages.send(reply, 'pages/home', data, refused?.refusal, site.frontDoor.game.id);
}

async function sendGame(reply: FastifyReply, site: Site, listing: Listing, refused?: Refused): Promise<FastifyReply> {
  const { id, seats } = listing.game;
  const { request } = reply;
  const player = identify(reply, site.config);
  const summary = await site.services.players.summaryOf(player);
  const typed = refused?.typed ?? (request.query as Fields);
  const [field, t] = [site.loadoutField(listing.game), translatorOf(request)];
  const door = {
    ...doorOf(request, site, listing, summary, refused),
    limits: await field?.limits(player, typed, t),
    circle: textOf(typed.circle),
  };
  const data = { game: id, seats, picker: await field?.picker(player, typed, t), here: `/games/${id}`, door };
  return site.pages.send(reply, 'pages/game', data, refused?.refusal, id);
}

/** A game's form, with the reason for a refusal at the part of it that is at fault. */
function doorOf(request: FastifyRequest, site: Site, listing: Listing, summary: Summary, refused?: Refused): object {
  const t = translatorOf(request);
  const { id } = listing.game;
  return {
    ...gameForm(listing, { summary, level: lastLevelOf(request, id) }, t, refused?.typed),
    offersPublic: site.config.publicTables,
    fault: refused?.refusal.startsWith('nickname-') ? 'nickname' : refused?.form,
    alert: refused && wordRefusal(refused.refusal, t, id),
  };
}

async function sendLive(reply: FastifyReply, site: Site, template: string, part: LivePart): Promise<FastifyReply> {
  if (isCurrent(reply, part.tag)) return reply.code(304).send();
  return site.pages.send(reply, template, await presented(part));
}

/** For a player with 500 games, reading, wording and rendering each take long enough to let moves in between. */
async function presented(part: LivePart): Promise<object> {
  await giveWay();
  const data = { ...part.present(), tag: part.tag };
  await giveWay();
  return data;
}
