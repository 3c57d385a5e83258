import type { FastifyInstance, FastifyReply } from 'fastify';
import { isBlank } from '../../../../core/fields.ts';
import { accept } from '../../../../core/result.ts';
import { addressKey } from '../../../../web/http/limits.ts';
import { formOf, textOf, translatorOf } from '../../../../web/http/visitor.ts';
import type { DeckRefusal } from '../../decks/refusals.ts';
import { PARADIGMS } from '../../rules/cards/card.ts';
import { ID, newId } from '../../web/ids.ts';
import { type Draft, filled, unfilled } from '../draft.ts';
import { newDraft } from '../draft-edits.ts';
import { wholeIn } from '../fields.ts';
import { draftPage } from '../pages/draft-page.ts';
import { DRAFTS, draftPath, PRINTER, stepPath } from '../pages/paths.ts';
import type { Desk, DraftRequest, Sent } from './desk.ts';

/** The list of drafts, and the forms that make, fill and delete one. */
export function addFormRoutes(app: FastifyInstance, desk: Desk): void {
  const { drafts, needs } = desk;

  const refused = (reply: FastifyReply, id: string, refusal: DeckRefusal): Sent =>
    desk.withDraft(reply, id, (draft) =>
      desk.send(reply, 'draft', draftPage(draft, undefined, translatorOf(reply.request)), refusal),
    );

  const changing =
    (change: (draft: Draft) => Draft) =>
    async (request: DraftRequest, reply: FastifyReply): Sent => {
      const { id } = request.params;
      const { step } = formOf(request);
      const saved = await desk.edit(reply, id, (draft) => accept(change(draft)));
      if (!saved.ok) return refused(reply, id, saved.refusal);
      return reply.redirect(step === 'print' ? `${draftPath(id)}/print` : stepPath(id, wholeIn(step, 1, 9) ?? 1), 303);
    };

  app.get(PRINTER, (_, reply) => desk.sendPrinter(reply));

  app.post(DRAFTS, async (request, reply) => {
    const form = formOf(request);
    const id = isBlank(form.id) ? newId() : textOf(form.id);
    const paradigm = PARADIGMS.find((each) => each === form.paradigm);
    if (!paradigm || !ID.test(id)) return desk.sendPrinter(reply, 'bad-request');
    if (!needs.limits.newDocuments.of(addressKey(request.ip)).take())
      return desk.sendPrinter(reply, 'too-many-new-drafts');
    const saved = await desk.save(reply, (player) => drafts.add(player, newDraft(id, paradigm, needs.random)));
    return saved.ok ? reply.redirect(draftPath(id), 303) : desk.sendPrinter(reply, saved.refusal);
  });

  app.post(
    `${draftPath(':id')}/fill`,
    changing((draft) => filled(draft, needs.random)),
  );
  app.post(`${draftPath(':id')}/unfill`, changing(unfilled));

  app.post(`${draftPath(':id')}/delete`, async (request: DraftRequest, reply) => {
    const { id } = request.params;
    const saved = await desk.save(reply, (player) => drafts.remove(player, id));
    return saved.ok ? reply.redirect(PRINTER, 303) : refused(reply, id, saved.refusal);
  });
}
