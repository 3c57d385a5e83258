import { stringify } from 'csv-stringify/sync';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Round } from '../../match/match.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';
import { initialOf, standingsOf } from '../standings.ts';
import { textOf, translatorOf } from '../visitor.ts';

type RecordRequest = FastifyRequest<{ Params: { id: string; part?: string }; Querystring: { step?: unknown } }>;
type RecordHandler = (round: Round, listing: Listing, request: RecordRequest, reply: FastifyReply) => FastifyReply;

/** Results and replays. They are found by a round's own id, and nothing in them gives away the table's code. */
export function addRecordRoutes(app: FastifyInstance, site: Site): void {
  const route = (url: string, handle: RecordHandler): void => {
    app.get(url, (request: RecordRequest, reply) => {
      const found = site.registry.findByRound(request.params.id);
      if (!found.ok && found.refusal !== 'unknown-code') return site.pages.refuse(reply, found.refusal);
      const round = found.ok ? found.value.round(request.params.id) : undefined;
      if (!found.ok || !round) return site.pages.refuse(reply, 'no-replay');
      return handle(round, site.listingOf(found.value), request, reply);
    });
  };

  route('/r/:id', ({ id, state, names, outcomes }, { game, presenter }, request, reply) => {
    const t = translatorOf(request);
    return site.pages.send(reply, 'pages/record', {
      game: game.id,
      roundId: id,
      standings: outcomes && standingsOf(outcomes, names, t),
      record: presenter.recordPage(game.view(state, 'spectator'), names, t),
    });
  });

  route('/r/:id/sheet.csv', ({ state, names, movedAt }, { game, presenter }, request, reply) => {
    const t = translatorOf(request);
    const rows = presenter.sheetRows(game.view(state, 'spectator'), names, t);
    // Excel needs the byte-order mark to read UTF-8, and in Serbia it splits columns at semicolons.
    const csv = stringify(rows, {
      bom: true,
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
      delimiter: t.language === 'en' ? ',' : ';',
    });
    const day = new Date(movedAt).toISOString().slice(0, 10);
    return reply
      .header('content-disposition', `attachment; filename="${game.id}-${day}.csv"`)
      .header('cache-control', 'no-store')
      .type('text/csv; charset=utf-8')
      .send(csv);
  });

  route('/r/:id/:part', ({ id, state, names }, { game, presenter }, request, reply) => {
    const replay = game.replay(state, countOf(request.params.part), countOf(request.query.step));
    if (replay === undefined) return site.pages.refuse(reply, 'no-replay');
    const page = presenter.replayPage(replay, names, translatorOf(request));
    return site.pages.send(reply, `${game.id}/replay`, { ...page, roundId: id, initials: names.map(initialOf) });
  });
}

function countOf(input: unknown): number {
  return /^\d+$/.test(textOf(input)) ? Number(input) : 0;
}
