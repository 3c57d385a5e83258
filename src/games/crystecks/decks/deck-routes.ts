import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isBlank } from '../../../core/fields.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import { addressKey } from '../../../web/http/limits.ts';
import { statusOf } from '../../../web/http/refusals.ts';
import { formOf, identify, textOf, translatorOf } from '../../../web/http/visitor.ts';
import type { Collection } from '../collection/collection.ts';
import { caughtUp } from '../collection/visits.ts';
import { waitingTiles } from '../sets/page-data.ts';
import type { Stores } from '../stores.ts';
import { namingOf } from '../web/card-text.ts';
import { newId } from '../web/ids.ts';
import { parseEdit, parseName, readList, unusedName } from './edits.ts';
import { findDeck } from './outline.ts';
import { builderPage, hubPage, starterPage, stateOf } from './page-data.ts';
import { type DeckRefusal, type Fault, faultOf, GAME } from './refusals.ts';
import { DECK_ID, deckOn, EMPTY_SHELF, stockFor, withDeck, withEdit, withoutDecks } from './shelf.ts';
import type { Shelves } from './shelves.ts';

/** A form sends six bytes for each Cyrillic letter, so the usual limit would leave a list little room. */
export const LIST_BYTES = 32_768;
const HUB = '/crystecks';

type DeckRequest = FastifyRequest<{ Params: { id: string } }>;
type Sent = Promise<FastifyReply>;
/** With the list that was pasted, if the fault is in that. */
type PageFault = Fault & { readonly pasted?: string };

export function addDeckRoutes(app: FastifyInstance, stores: Stores, needs: ExtensionNeeds): void {
  const { shelves, wallets, sets } = stores;
  const { config, pages, limits } = needs;
  const collectionFor = (reply: FastifyReply): Promise<Collection> => wallets.collectionOf(identify(reply, config));
  const send = (reply: FastifyReply, page: string, data: object, fault?: PageFault): FastifyReply =>
    pages.send(reply, `crystecks/decks/${page}`, { ...data, ...fault, game: GAME }, fault?.kind);
  const faultFor = ({ request }: FastifyReply, refusal: DeckRefusal): Fault => faultOf(refusal, translatorOf(request));

  async function sendHub(reply: FastifyReply, fault?: PageFault): Sent {
    const [player, t] = [identify(reply, config), translatorOf(reply.request)];
    const [shelf, collection] = [await shelves.read(player), await caughtUp(player, wallets, needs)];
    const waiting = await waitingTiles(collection, sets, t);
    const alert = shelf && !collection.isNewer ? undefined : faultFor(reply, 'newer-format').alert;
    return send(reply, 'hub', { ...hubPage(shelf ?? EMPTY_SHELF, collection, t), waiting, alert, here: HUB }, fault);
  }

  async function sendDeck(reply: FastifyReply, id: string, fault?: PageFault): Sent {
    const t = translatorOf(reply.request);
    const shelf = await shelves.read(identify(reply, config));
    const collection = await collectionFor(reply);
    const deck = findDeck(shelf, id, collection.pool);
    if (!deck) return sendHub(reply, faultFor(reply, shelf ? 'deck-unknown' : 'newer-format'));
    const here = `${HUB}/decks/${id}`;
    const saved = shelf && deckOn(shelf, id);
    if (saved) return send(reply, 'builder', { ...builderPage(saved, collection, t), here }, fault);
    return send(reply, 'starter', { ...starterPage(deck, t), here }, fault);
  }

  async function save(
    reply: FastifyReply,
    change: Parameters<Shelves['change']>[1],
  ): Promise<Result<unknown, DeckRefusal>> {
    if (!limits.saves.of(addressKey(reply.request.ip)).take()) return refuse('too-many-requests');
    return shelves.change(identify(reply, config), change);
  }

  /** What the builder's script reads. After a refusal too, it says how the deck stands. */
  async function sendState(reply: FastifyReply, id: string, refusal?: DeckRefusal): Sent {
    const shelf = await shelves.read(identify(reply, config));
    const saved = shelf && deckOn(shelf, id);
    const reason = refusal ?? (saved ? undefined : 'deck-unknown');
    const fault = reason && faultFor(reply, reason);
    const collection = await collectionFor(reply);
    return reply
      .code(fault ? statusOf(fault.kind) : 200)
      .header('cache-control', 'no-store')
      .send({ deck: saved && stateOf(saved, collection, translatorOf(reply.request)), alert: fault?.alert });
  }

  const takesList = {
    bodyLimit: LIST_BYTES,
    errorHandler(error: FastifyError, _: FastifyRequest, reply: FastifyReply): Sent {
      if (error.statusCode !== 413) throw error;
      return sendHub(reply, faultFor(reply, 'list-too-large'));
    },
  };

  app.get(HUB, (_, reply) => sendHub(reply));
  app.get(`${HUB}/decks/:id`, (request: DeckRequest, reply) => sendDeck(reply, request.params.id));
  app.get(`${HUB}/decks/:id/state`, (request: DeckRequest, reply) => sendState(reply, request.params.id));

  app.post(`${HUB}/decks`, takesList, async (request, reply) => {
    const t = translatorOf(request);
    const form = formOf(request);
    const pasted = 'list' in form ? { pasted: textOf(form.list) } : {};
    const refused = (refusal: DeckRefusal): Sent => sendHub(reply, { ...faultFor(reply, refusal), ...pasted });
    const id = isBlank(form.id) ? newId() : textOf(form.id);
    if (!DECK_ID.test(id)) return refused('bad-request');
    const name = parseName(form.name);
    if (!name.ok) return refused(name.refusal);
    const collection = await collectionFor(reply);
    const model = findDeck(await shelves.read(identify(reply, config)), textOf(form.from), collection.pool);
    if (!model && !isBlank(form.from)) return refused('deck-unknown');
    const lines = 'list' in form ? readList(form.list, collection, t) : accept(model?.lines ?? []);
    if (!lines.ok) return sendHub(reply, { kind: 'bad-request', alert: lines.refusal, ...pasted });
    if (!limits.newDocuments.of(addressKey(request.ip)).take()) return refused('too-many-new-decks');
    const usual = model ? namingOf(model, t).name : t('crystecks.decks.new');
    const saved = await save(reply, (shelf) =>
      withDeck(shelf, id, name.value ?? unusedName(shelf, usual), lines.value),
    );
    return saved.ok ? reply.redirect(`${HUB}/decks/${id}`, 303) : refused(saved.refusal);
  });

  app.post(`${HUB}/decks/:id/state`, async (request: DeckRequest, reply) => {
    const { id } = request.params;
    const collection = await collectionFor(reply);
    const edit = parseEdit(formOf(request), collection.pool);
    const saved = edit.ok ? await save(reply, (shelf) => withEdit(shelf, id, edit.value, collection)) : edit;
    return sendState(reply, id, saved.ok ? undefined : saved.refusal);
  });

  app.post<{ Params: { id: string } }>(`${HUB}/decks/:id/list`, takesList, async (request, reply) => {
    const { id } = request.params;
    const pasted = textOf(formOf(request).list);
    const [shelf, collection] = [await shelves.read(identify(reply, config)), await collectionFor(reply)];
    const stock = stockFor((shelf && deckOn(shelf, id)) ?? { cards: [] }, collection);
    const lines = readList(pasted, stock, translatorOf(request));
    if (!lines.ok) return sendDeck(reply, id, { kind: 'bad-request', alert: lines.refusal, pasted });
    const saved = await save(reply, (shelf) => withEdit(shelf, id, { lines: lines.value, replaces: true }, stock));
    if (!saved.ok) return sendDeck(reply, id, { ...faultFor(reply, saved.refusal), pasted });
    return reply.redirect(`${HUB}/decks/${id}`, 303);
  });

  app.post(`${HUB}/decks/:id/delete`, async (request: DeckRequest, reply) => {
    const saved = await save(reply, (shelf) => accept(withoutDecks(shelf, [request.params.id])));
    return saved.ok ? reply.redirect(HUB, 303) : sendHub(reply, faultFor(reply, saved.refusal));
  });
}
