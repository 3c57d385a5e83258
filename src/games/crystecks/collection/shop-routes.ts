import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isBlank } from '../../../core/fields.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { formOf, identify, textOf, translatorOf } from '../../../web/http/visitor.ts';
import { type DeckRefusal, faultOf, GAME } from '../decks/refusals.ts';
import type { Stores } from '../stores.ts';
import { ID, newId } from '../web/ids.ts';
import { paymentOf } from './earnings.ts';
import { openingPage, shopPage, spoilsOf } from './page-data.ts';
import { buyPack, buyPrinter, purchaseOf } from './trades.ts';
import { caughtUp, changeWallet } from './visits.ts';

const SHOP = '/crystecks/shop';

type IdRequest = FastifyRequest<{ Params: { id: string } }>;

export function addShopRoutes(app: FastifyInstance, { wallets }: Stores, needs: ExtensionNeeds): void {
  const { config, pages, random } = needs;

  async function sendShop(reply: FastifyReply, refusal?: DeckRefusal): Promise<FastifyReply> {
    const t = translatorOf(reply.request);
    const collection = await caughtUp(identify(reply, config), wallets, needs);
    const reason = refusal ?? (collection.isNewer ? 'newer-format' : undefined);
    const fault = reason && faultOf(reason, t);
    const data = { ...shopPage(collection, t), ...fault, here: SHOP, game: GAME };
    return pages.send(reply, 'crystecks/shop/shop', data, fault?.kind);
  }

  app.get(SHOP, (_, reply) => sendShop(reply));

  app.post('/crystecks/packs', async (request, reply) => {
    const id = purchaseIdOf(request);
    if (!id) return sendShop(reply, 'bad-request');
    const { printed, withdrawn } = await wallets.collectionOf(identify(reply, config));
    const set = printed.find((each) => each.id === formOf(request).set);
    if (!set)
      return sendShop(reply, withdrawn.includes(textOf(formOf(request).set)) ? 'set-withdrawn' : 'set-not-accepted');
    const bought = await changeWallet(reply, wallets, needs, (wallet) => buyPack(wallet, id, set, printed, random));
    return bought.ok ? reply.redirect(`/crystecks/packs/${id}`, 303) : sendShop(reply, bought.refusal);
  });

  app.get('/crystecks/packs/:id', async (request: IdRequest, reply) => {
    const player = identify(reply, config);
    const collection = await wallets.collectionOf(player);
    const { id } = request.params;
    const purchase = purchaseOf(collection.wallet, id);
    if (collection.withdrawn.includes(purchase?.set ?? id)) return sendShop(reply, 'set-withdrawn');
    const set = collection.pool.find((each) => each.id === purchase?.set);
    // A set's free packs have its id, and may have to wait for another day.
    if (!purchase && collection.pool.some((each) => each.id === id))
      return reply.redirect(`/crystecks/sets/${id}`, 303);
    if (!purchase || !set) return sendShop(reply, 'pack-unknown');
    const data = openingPage(player, purchase, set, collection, translatorOf(request));
    return pages.send(reply, 'crystecks/shop/opening', { ...data, game: GAME });
  });

  app.post('/crystecks/printers', async (request, reply) => {
    const id = purchaseIdOf(request);
    if (!id) return sendShop(reply, 'bad-request');
    const bought = await changeWallet(reply, wallets, needs, (wallet) => buyPrinter(wallet, id));
    return bought.ok ? reply.redirect('/crystecks/printer', 303) : sendShop(reply, bought.refusal);
  });

  app.get('/crystecks/duels/:id', async (request: IdRequest, reply) => {
    const collection = await caughtUp(identify(reply, config), wallets, needs);
    return pages.send(
      reply,
      'crystecks/shop/spoils',
      spoilsOf(paymentOf(collection.wallet, request.params.id), collection),
    );
  });
}

function purchaseIdOf(request: FastifyRequest): string | undefined {
  const { id } = formOf(request);
  return isBlank(id) ? newId() : ID.exec(textOf(id))?.[0];
}
