import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { parseTick, parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { formOf, identify, originOf, translatorOf } from '../../../web/http/visitor.ts';
import { qrCodeOf } from '../../../web/render/qr.ts';
import { acceptSet, withoutWaiting, withWaiting } from '../collection/trades.ts';
import { changeWallet, type WalletChange } from '../collection/visits.ts';
import { holdingOf, isAccepted, type Wallet, withHolding } from '../collection/wallet.ts';
import { type DeckRefusal, faultOf, GAME } from '../decks/refusals.ts';
import type { CardSet } from '../rules/cards/card.ts';
import type { Stores } from '../stores.ts';
import { SET_ID } from './file.ts';
import { REROLLS, rerolled, SET_NAME } from './looks.ts';
import { lookOf, setPage } from './page-data.ts';
import type { Printing } from './printed-sets.ts';
import { sendUpload } from './upload-routes.ts';

type SetRequest = FastifyRequest<{ Params: { id: string } }>;
type Sent = Promise<FastifyReply>;

export function addSetRoutes(app: FastifyInstance, { wallets, sets }: Stores, needs: ExtensionNeeds): void {
  const { config, pages, random } = needs;
  const change = (reply: FastifyReply, how: WalletChange): Promise<Result<Wallet, DeckRefusal>> =>
    changeWallet(reply, wallets, needs, how);

  /** A vanilla set needs no approval, so nothing is posted to it. */
  function route(method: 'GET' | 'POST', suffix: string, handle: (found: Printing, reply: FastifyReply) => Sent): void {
    const handler = async ({ params: { id } }: SetRequest, reply: FastifyReply): Sent => {
      const found = method === 'GET' || SET_ID.test(id) ? await sets.find(id) : refuse('set-unknown');
      if (found.ok) return handle(found.value, reply);
      const fault = faultOf(found.refusal, translatorOf(reply.request));
      // An unknown set can be opened from its file, but a withdrawn one's would be refused too.
      return found.refusal === 'set-withdrawn'
        ? pages.refuse(reply, fault.kind, { alert: fault.alert, heading: 'crystecks.set.withdrawn' })
        : sendUpload(reply, pages, fault);
    };
    app.route({ method, url: `/crystecks/sets/:id${suffix}`, handler });
  }

  async function sendSet(reply: FastifyReply, set: CardSet, refusal?: DeckRefusal): Sent {
    const { request } = reply;
    const t = translatorOf(request);
    const collection = await wallets.collectionOf(identify(reply, config));
    const link = `${originOf(request, config)}${pathOf(set)}`;
    const fault = refusal && faultOf(refusal, t);
    const data = setPage(set, collection, 'looks' in (request.query as Fields), t);
    const page = { ...data, ...fault, link, qr: qrCodeOf(link), here: pathOf(set), game: GAME };
    return pages.send(reply, 'crystecks/sets/set', page, fault?.kind);
  }

  route('GET', '', ({ set }, reply) => sendSet(reply, set));
  route('GET', '.json', async ({ file }, reply) => reply.send(file));

  route('POST', '/accept', async ({ set, file }, reply) => {
    const distributes = parseTick(formOf(reply.request).distribute) === true;
    if (!(await sets.keep(file))) return sendSet(reply, set, 'not-saved');
    const accepted = await change(reply, (wallet) => acceptSet(wallet, set, distributes, random));
    return accepted.ok ? reply.redirect(`/crystecks/packs/${set.id}`, 303) : sendSet(reply, set, accepted.refusal);
  });

  route('POST', '/decline', async ({ set }, reply) => {
    const declined = await change(reply, (wallet) => accept(withoutWaiting(wallet, set.id)));
    return declined.ok ? reply.redirect('/crystecks', 303) : sendSet(reply, set, declined.refusal);
  });

  route('POST', '/distribute', async ({ set }, reply) => {
    const distributes = parseTick(formOf(reply.request).distribute) === true;
    const changed = await change(reply, (wallet) => {
      const held = holdingOf(wallet, set.id);
      return isAccepted(held) ? accept(withHolding(wallet, { ...held, distributes })) : refuse('set-not-accepted');
    });
    return changed.ok ? reply.redirect(`${pathOf(set)}#pass-on`, 303) : sendSet(reply, set, changed.refusal);
  });

  route('POST', '/looks', async ({ set }, reply) => {
    const { request } = reply;
    const form = formOf(request);
    const [number = -1, what] = [parseWhole(form.card), REROLLS.find((each) => each === form.reroll)];
    if (!what || number < SET_NAME || number > set.cards.length) return sendSet(reply, set, 'bad-request');
    const changed = await change(reply, (before) => {
      const wallet = withWaiting(before, set.id);
      return accept(withHolding(wallet, rerolled(holdingOf(wallet, set.id), set, number, what, random)));
    });
    if (!request.headers['hx-request'])
      return changed.ok
        ? reply.redirect(`${pathOf(set)}?looks#look-${number}`, 303)
        : sendSet(reply, set, changed.refusal);
    const t = translatorOf(request);
    const fault = changed.ok ? undefined : faultOf(changed.refusal, t);
    const { wallet } = await wallets.collectionOf(identify(reply, config));
    const look = lookOf(set, holdingOf(wallet, set.id), number, t);
    return pages.send(reply, 'crystecks/sets/look', { look, problem: fault?.alert }, fault?.kind);
  });
}

function pathOf({ id }: CardSet): string {
  return `/crystecks/sets/${id}`;
}
