import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fields } from '../../../../core/game.ts';
import { accept, refuse } from '../../../../core/result.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import { statusOf } from '../../../../web/http/refusals.ts';
import { formOf, textOf, translatorOf } from '../../../../web/http/visitor.ts';
import type { DeckRefusal } from '../../decks/refusals.ts';
import { SET_SIZE } from '../../rules/cards/paradigms.ts';
import { withCardFields } from '../card/edits.ts';
import type { Draft } from '../draft.ts';
import { withDraftFields } from '../draft-edits.ts';
import type { Outcome } from '../drafts.ts';
import { wholeIn } from '../fields.ts';
import { cardPage, cardState } from '../pages/card-page.ts';
import { draftPage, draftState } from '../pages/draft-page.ts';
import { draftPath } from '../pages/paths.ts';
import { type Desk, type DraftRequest, draftFault, type Sent } from './desk.ts';

/** A page that saves each change as it is made. Its script reads and posts at the page's path with `/state` added. */
interface LivePage {
  readonly template: string;
  page(draft: Draft): object;
  state(draft: Draft): object;
  edit(draft: Draft, fields: Fields): Outcome<Draft>;
}

export function addLiveRoutes(app: FastifyInstance, desk: Desk): void {
  addLivePage(app, desk, draftPath(':id'), ({ query: { step } }, t) =>
    accept({
      template: 'draft',
      page: (draft) => draftPage(draft, step, t),
      state: (draft) => draftState(draft, step, t),
      edit: (draft, fields) => withDraftFields(draft, fields, t),
    }),
  );

  addLivePage(app, desk, `${draftPath(':id')}/cards/:number`, ({ params, query }, t) => {
    const index = (wholeIn(params.number, 1, SET_SIZE) ?? 0) - 1;
    if (index < 0) return refuse('draft-place-unknown');
    return accept({
      template: 'card',
      page: (draft) => cardPage(draft, index, t),
      state: (draft) => cardState(draft, index, textOf(query.open), t),
      edit: (draft, fields) => withCardFields(draft, index, fields, t),
    });
  });
}

function addLivePage(
  app: FastifyInstance,
  desk: Desk,
  path: string,
  describe: (request: DraftRequest, t: Translate) => Outcome<LivePage>,
): void {
  const pageFor = (request: DraftRequest): Outcome<LivePage> => describe(request, translatorOf(request));

  /** After a refusal too, it says how the draft stands. */
  async function sendState(request: DraftRequest, reply: FastifyReply, refusal?: DeckRefusal): Sent {
    const [live, draft] = [pageFor(request), await desk.drafts.open(desk.player(reply), request.params.id)];
    const reason = refusal ?? [live, draft].find((each) => !each.ok)?.refusal;
    const fault = reason && draftFault(reason, translatorOf(request));
    return reply
      .code(fault ? statusOf(fault.kind) : 200)
      .header('cache-control', 'no-store')
      .send({ ...(live.ok && draft.ok && live.value.state(draft.value)), alert: fault?.alert });
  }

  app.get(path, (request: DraftRequest, reply) => {
    const live = pageFor(request);
    if (!live.ok) return desk.sendPrinter(reply, live.refusal);
    const { template, page } = live.value;
    return desk.withDraft(reply, request.params.id, (draft) => desk.send(reply, template, page(draft)));
  });

  app.get(`${path}/state`, (request: DraftRequest, reply) => sendState(request, reply));

  app.post(`${path}/state`, async (request: DraftRequest, reply) => {
    const live = pageFor(request);
    const saved = live.ok
      ? await desk.edit(reply, request.params.id, (draft) => live.value.edit(draft, formOf(request)))
      : live;
    return sendState(request, reply, saved.ok ? undefined : saved.refusal);
  });
}
