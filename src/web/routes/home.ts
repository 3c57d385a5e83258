import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fields } from '../../core/game.ts';
import { parseLanguage } from '../../i18n/languages.ts';
import { historyOf } from '../history.ts';
import type { Refusal } from '../refusals.ts';
import type { Site } from '../site.ts';
import { formOf, identify, rememberLanguage, textOf, translatorOf } from '../visitor.ts';

/** One slash, then printable ASCII: nothing a browser could read as another host. */
const LOCAL_PATH = /^\/(?![/\\])[!-~]*$/;

export interface Refused {
  readonly form: 'create' | 'join';
  readonly typed: Fields;
  readonly refusal: Refusal;
}

export function addHomeRoutes(app: FastifyInstance, site: Site): void {
  app.get('/', (_, reply) => sendHome(reply, site));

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
  const { game, presenter } = site.frontDoor;
  const t = translatorOf(reply.request);
  const summary = site.registry.players.summaryOf(identify(reply, site.config));
  const chosen = (refused?.form === 'create' ? refused.typed : summary.options[game.id]) ?? {};
  const data = {
    game: game.id,
    bots: game.bots,
    refusedForm: refused?.form,
    nickname: refused ? textOf(refused.typed.nickname) : summary.nickname,
    code: textOf(refused?.typed.code),
    options: (presenter.ticks ?? []).map((name) => ({ name, ticked: Boolean(chosen[name]) })),
    history: historyOf(summary.games, site.catalog, t),
    rules: presenter.rulesPage(t),
  };
  return site.pages.send(reply, 'pages/home', data, refused?.refusal);
}
