import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Pages } from '../../../web/http/pages.ts';
import { translatorOf } from '../../../web/http/visitor.ts';
import type { CardSet } from '../rules/cards/card.ts';
import { POOL } from './card-pool.ts';
import { setPage } from './page-data.ts';
import { GAME } from './refusals.ts';

type SetRequest = FastifyRequest<{ Params: { id: string } }>;

export function addSetRoutes(app: FastifyInstance, pages: Pages): void {
  const setFor = ({ params }: SetRequest): CardSet | undefined => POOL.find(({ id }) => id === params.id);

  app.get('/crystecks/sets/:id', (request: SetRequest, reply) => {
    const set = setFor(request);
    if (!set) return reply.callNotFound();
    return pages.send(reply, 'crystecks/decks/set', { ...setPage(set, translatorOf(request)), game: GAME });
  });

  app.get('/crystecks/sets/:id.json', (request: SetRequest, reply) => {
    const set = setFor(request);
    return set ? reply.send(fileOf(set)) : reply.callNotFound();
  });
}

/** A file has no ids: a card's number is its place, and a set's id is worked out where it arrives. */
function fileOf({ name, serbian, paradigm, cards }: CardSet): object {
  const unprinted = cards.map(({ set: _set, number: _number, ...card }) => card);
  return { format: 'crystecks-set', version: 1, name, serbian, paradigm, cards: unprinted };
}
