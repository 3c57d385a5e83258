import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fields } from '../../core/game.ts';
import { parseLanguage } from '../../i18n/languages.ts';
import { gameForm } from '../game-forms.ts';
import { type LivePart, ownMatches, publicTables } from '../live.ts';
import { type Refusal, wordRefusal } from '../refusals.ts';
import type { Site } from '../site.ts';
import { formOf, identify, playerOf, rememberLanguage, textOf, translatorOf } from '../visitor.ts';

/** One slash, then printable ASCII: nothing a browser could read as another host. */
const LOCAL_PATH = /^\/(?![/\\])[!-~]*$/;

export interface Refused {
  readonly form: 'create' | 'play' | 'join';
  readonly typed: Fields;
  readonly refusal: Refusal;
}

export function addHomeRoutes(app: FastifyInstance, site: Site): void {
  app.get('/', (_, reply) => sendHome(reply, site));

  app.get('/live/tables', (request, reply) =>
    sendLive(reply, site, 'home/tables', publicTables(site, translatorOf(request))),
  );

  app.get('/live/matches', (request, reply) => {
    const player = playerOf(request);
    const games = player ? site.registry.players.summaryOf(player).games : [];
    return sendLive(reply, site, 'home/matches', ownMatches(site, player, games, translatorOf(request)));
  });

  app.get<{ Params: { game?: string } }>('/rules/:game?', (request, reply) => {
    const listing = site.listing(request.params.game ?? site.frontDoor.game.id);
    if (!listing) return reply.callNotFound();
    const game = listing.game.id;
    return site.pages.send(reply, `${game}/rules`, { ...listing.presenter.rulesPage(translatorOf(request)), game });
  });

  app.post('/language', (request, reply) => {
    const form = formOf(request);
    const language = parseLanguage(form.language);
    if (!language) return site.pages.refuse(reply, 'bad-request');
    rememberLanguage(reply, site.config, language);
    const back = textOf(form.back);
    return reply.redirect(LOCAL_PATH.test(back) ? back : '/', 303);
  });
}

export function sendHome(reply: FastifyReply, site: Site, refused?: Refused): FastifyReply {
  const t = translatorOf(reply.request);
  const player = identify(reply, site.config);
  const summary = site.registry.players.summaryOf(player);
  const joining = refused?.form === 'join' ? refused.typed : undefined;
  const used = refused && !joining ? (site.listing(refused.typed.game) ?? site.frontDoor) : undefined;
  const [front, ...others] = site.catalog.map((listing) =>
    gameForm(listing, summary, t, listing === used ? refused?.typed : undefined),
  );
  const data = {
    front,
    others,
    join: { code: textOf(joining?.code), nickname: joining ? textOf(joining.nickname) : summary.nickname },
    refused: refused && { form: refused.form, game: used?.game.id, nickname: refused.refusal.startsWith('nickname-') },
    alert: refused && wordRefusal(refused.refusal, t, used?.game.id),
    open: presented(publicTables(site, t)),
    history: presented(ownMatches(site, player, summary.games, t)),
    rules: site.frontDoor.presenter.rulesPage(t),
  };
  return site.pages.send(reply, 'pages/home', data, refused?.refusal);
}

function sendLive(reply: FastifyReply, site: Site, template: string, part: LivePart): FastifyReply {
  reply.header('etag', part.tag);
  // A proxy that compresses marks the tag as weak.
  if (reply.request.headers['if-none-match']?.endsWith(part.tag)) return reply.code(304).send();
  return site.pages.send(reply, template, presented(part));
}

function presented(part: LivePart): object {
  return { ...part.present(), tag: part.tag };
}
