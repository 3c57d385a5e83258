import type { FastifyInstance, FastifyReply } from 'fastify';
import { translatorOf } from '../../../../web/http/visitor.ts';
import type { DeckRefusal } from '../../decks/refusals.ts';
import type { SetContent } from '../../rules/cards/card.ts';
import { checkSet } from '../../rules/cards/paradigms.ts';
import { cardsOf, type Draft } from '../draft.ts';
import { draftPath } from '../pages/paths.ts';
import { printPage } from '../pages/print-page.ts';
import type { Press } from '../press.ts';
import type { Desk, DraftRequest, Sent } from './desk.ts';

export function addPrintRoutes(app: FastifyInstance, desk: Desk, press: Press): void {
  const path = `${draftPath(':id')}/print`;

  async function sendPage(reply: FastifyReply, draft: Draft, refusal?: DeckRefusal): Sent {
    const printers = await press.printersOf(desk.player(reply));
    return desk.send(reply, 'print', printPage(draft, printers, translatorOf(reply.request)), refusal);
  }

  app.get(path, ({ params }: DraftRequest, reply) =>
    desk.withDraft(reply, params.id, async (draft) => {
      const content = legalSetOf(draft);
      const id = content && (await press.printedAs(desk.player(reply), content));
      return id ? reply.redirect(`/crystecks/sets/${id}`, 303) : sendPage(reply, draft);
    }),
  );

  app.post(path, ({ params }: DraftRequest, reply) =>
    desk.withDraft(reply, params.id, async (draft) => {
      const content = legalSetOf(draft);
      if (!content) return sendPage(reply, draft, 'draft-not-ready');
      const printed = await desk.save(reply, (player) => press.print(player, content));
      return printed.ok
        ? reply.redirect(`/crystecks/packs/${printed.value}`, 303)
        : sendPage(reply, draft, printed.refusal);
    }),
  );
}

function legalSetOf(draft: Draft): SetContent | undefined {
  const { crystals: _, cards, ...heading } = cardsOf(draft);
  const content = { ...heading, cards: cards.filter((card) => card !== null) };
  return checkSet(content).length === 0 ? content : undefined;
}
