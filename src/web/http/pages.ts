import type { FastifyReply } from 'fastify';
import type { Config } from '../../config.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import type { Translate } from '../../i18n/translate.ts';
import { merged, render } from '../render/templates.ts';
import type { Refusal } from './refusals.ts';
import { statusOf, wordRefusal } from './refusals.ts';
import { claimedOriginOf, originOf, translatorOf } from './visitor.ts';

interface Listed {
  readonly game: { readonly id: string };
  readonly presenter: { readonly cardless?: boolean };
}

/** Sends whole pages in the visitor's language. */
export class Pages {
  readonly #config: Config;
  readonly #shell: object;

  constructor(config: Config, catalog: readonly Listed[], assetsVersion: string) {
    this.#config = config;
    const frontDoor = catalog[0]?.game.id;
    this.#shell = {
      version: assetsVersion,
      assets: `/assets/${assetsVersion}`,
      languages: LANGUAGES,
      frontDoor,
      game: frontDoor,
      cardless: catalog.filter(({ presenter }) => presenter.cardless).map(({ game }) => game.id),
    };
  }

  /** With a refusal, the page gets its status and its reason, as `alert`, in the words of `game` if it has its own. */
  send(reply: FastifyReply, template: string, data: object, refusal?: Refusal, game?: string): FastifyReply {
    const { request } = reply;
    const t = translatorOf(request);
    const common = merged(this.#shell, {
      origin: originOf(request, this.#config),
      here: request.method === 'POST' ? '/' : request.url,
      alert: refusal && wordRefusal(refusal, t, game),
    });
    // A table that came out of the browser's cache after Back would be stale, with a dead socket.
    return reply
      .code(refusal ? statusOf(refusal) : 200)
      .header('cache-control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(render(template, merged(common, data), t));
  }

  refuse(reply: FastifyReply, refusal: Refusal, data: object = {}): FastifyReply {
    const claimedOrigin = refusal === 'foreign-origin' ? claimedOriginOf(reply.request) : undefined;
    const heading = refusal === 'table-closed' ? 'site.closed' : undefined;
    return this.send(
      reply,
      'pages/problem',
      { claimedOrigin, publicUrl: this.#config.publicUrl, heading, ...data },
      refusal,
    );
  }

  /** A refusal for someone of whom nothing could be read, not even a language. */
  anonymous(refusal: Refusal, t: Translate): string {
    return render('pages/problem', { ...this.#shell, origin: '', here: '/', alert: wordRefusal(refusal, t) }, t);
  }
}
