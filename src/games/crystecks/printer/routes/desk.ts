import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../../../core/result.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import type { PlayerId } from '../../../../match/secrets.ts';
import type { ExtensionNeeds } from '../../../../web/extension.ts';
import { addressKey } from '../../../../web/http/limits.ts';
import type { Refusal } from '../../../../web/http/refusals.ts';
import { identify, translatorOf } from '../../../../web/http/visitor.ts';
import { type DeckRefusal, type Fault, faultOf, GAME } from '../../decks/refusals.ts';
import type { Draft } from '../draft.ts';
import type { Drafts, Outcome } from '../drafts.ts';
import { PRINTER } from '../pages/paths.ts';
import { printerPage } from '../pages/printer-page.ts';

export type DraftRequest = FastifyRequest<{
  Params: { id: string; number?: string };
  Querystring: { step?: unknown; open?: unknown };
}>;
export type Sent = Promise<FastifyReply>;

/** The shared refusals whose statuses these have. */
const KINDS: Readonly<Partial<Record<DeckRefusal, Refusal>>> = {
  'draft-unknown': 'no-page',
  'draft-place-unknown': 'no-page',
  'too-many-new-drafts': 'too-many-requests',
};

export function draftFault(refusal: DeckRefusal, t: Translate): Fault {
  if (refusal === 'newer-format') return { kind: refusal, alert: t('crystecks.refusal.drafts-newer') };
  const { kind, alert } = faultOf(refusal, t);
  return { kind: KINDS[refusal] ?? kind, alert };
}

/** What the Set Printer's routes share. */
export class Desk {
  readonly drafts: Drafts;
  readonly needs: ExtensionNeeds;

  constructor(drafts: Drafts, needs: ExtensionNeeds) {
    this.drafts = drafts;
    this.needs = needs;
  }

  player(reply: FastifyReply): PlayerId {
    return identify(reply, this.needs.config);
  }

  /** Counts against the address's allowance of saves. */
  async save<Value>(
    reply: FastifyReply,
    write: (player: PlayerId) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const isAllowed = this.needs.limits.saves.of(addressKey(reply.request.ip)).take();
    return isAllowed ? write(this.player(reply)) : refuse('too-many-requests');
  }

  edit(reply: FastifyReply, id: string, edit: (draft: Draft) => Outcome<Draft>): Promise<Outcome<unknown>> {
    return this.save(reply, (player) => this.drafts.edit(player, id, edit));
  }

  send(reply: FastifyReply, page: string, data: object, refusal?: DeckRefusal): FastifyReply {
    const fault = refusal && draftFault(refusal, translatorOf(reply.request));
    const alert = fault && { alert: fault.alert };
    return this.needs.pages.send(reply, `crystecks/printer/${page}`, { ...data, ...alert, game: GAME }, fault?.kind);
  }

  async sendPrinter(reply: FastifyReply, refusal?: DeckRefusal): Sent {
    const drafts = await this.drafts.list(this.player(reply));
    const data = { ...printerPage(drafts ?? [], translatorOf(reply.request)), here: PRINTER };
    return this.send(reply, 'printer', data, drafts ? refusal : 'newer-format');
  }

  /** For a draft that is not there, the visitor gets their list of drafts and the reason. */
  async withDraft(reply: FastifyReply, id: string, answer: (draft: Draft) => FastifyReply | Sent): Sent {
    const draft = await this.drafts.open(this.player(reply), id);
    return draft.ok ? answer(draft.value) : this.sendPrinter(reply, draft.refusal);
  }
}
