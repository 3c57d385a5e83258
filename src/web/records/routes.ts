import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Analyst } from '../../bots/analyst.ts';
import type { Seat } from '../../core/game.ts';
import { seatOf } from '../../match/model/seats.ts';
import { type GameRecord, recordOf } from '../../match/record.ts';
import { byParameter } from '../cluster/homes.ts';
import { identify, playerOf, textOf, translatorOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import { csvOf, sendCsv } from '../render/csv.ts';
import { initialOf, standingsOf } from '../render/standings.ts';
import type { Site } from '../site.ts';

type RecordRequest = FastifyRequest<{
  Params: { id: string; part?: string };
  Querystring: { step?: unknown; seat?: unknown };
}>;
type RecordHandler = (
  playthrough: GameRecord,
  listing: Listing,
  request: RecordRequest,
  reply: FastifyReply,
  me: Seat | undefined,
  /** The table's code, for a visitor who sits at it. */
  code: string | undefined,
) => FastifyReply;

/** Results and replays. They are found by a playthrough's own id, and give the table's code to nobody but its players. */
export function addRecordRoutes(app: FastifyInstance, site: Site, analyst: Analyst): void {
  const route = (url: string, handle: RecordHandler): void => {
    app.get(url, byParameter('id'), async (request: RecordRequest, reply) => {
      const { registry, results } = site.services;
      const code = (await results.codeOf(request.params.id)) ?? '';
      const read = await registry.peek(code);
      if (!read.ok && read.refusal !== 'unknown-code') return site.pages.refuse(reply, read.refusal);
      const playthrough = read.ok && recordOf(read.value, request.params.id);
      if (!playthrough) return site.pages.refuse(reply, 'no-replay');
      // So that a double click on Try again, by someone who came by a shared link, is one player's.
      identify(reply, site.config);
      const asked = countOf(request.query.seat);
      const me = playthrough.names[asked - 1] ? asked : playthrough.seatOf(playerOf(request));
      const isSeated = !read.value.isClosed && seatOf(read.value.seats, playerOf(request)) !== undefined;
      const lens = await site.lensFor(read.value.game, request);
      const shown = lens ? { ...playthrough, view: () => lens(playthrough.view()) } : playthrough;
      return handle(shown, site.listingOf(read.value), request, reply, me, isSeated ? code : undefined);
    });
  };

  route('/r/:id', ({ id, view, names, outcomes }, { game, presenter }, request, reply, _me, tableCode) => {
    const t = translatorOf(request);
    return site.pages.send(reply, 'pages/record', {
      game: game.id,
      playthroughId: id,
      tableCode,
      standings: outcomes && standingsOf(game.id, outcomes, names, t),
      record: presenter.recordPage(view(), names, t),
    });
  });

  route('/r/:id/sheet.csv', ({ view, names, movedAt }, { game, presenter }, request, reply) => {
    const t = translatorOf(request);
    return sendCsv(reply, game.id, movedAt, csvOf(presenter.sheetRows(view(), names, t), t));
  });

  route('/r/:id/review', (playthrough, { game, presenter }, request, reply, me = 1) => {
    const { id, view, names, outcomes } = playthrough;
    if (!outcomes || !presenter.reviewPage) return site.pages.refuse(reply, 'no-review');
    const parts = analyst.review(game, playthrough);
    const done = parts.filter((findings) => findings !== undefined);
    const failed = parts.flatMap((findings, index) => (findings === 'failed' ? index + 1 : []));
    const judged = done.map((findings) => (findings === 'failed' ? [] : findings));
    const hasFindings = done.length === parts.length && (failed.length === 0 || failed.length < parts.length);
    return site.pages.send(reply, 'pages/review', {
      game: game.id,
      playthroughId: id,
      names,
      me,
      done: done.length,
      hasProgress: presenter.progress !== undefined && playthrough.seatOf(playerOf(request)) === me,
      parts: parts.length,
      failed,
      review: hasFindings && presenter.reviewPage(view(), judged, { names, me }, translatorOf(request)),
    });
  });

  route('/r/:id/:part', (playthrough, { game, presenter }, request, reply, me) => {
    const { id, names } = playthrough;
    const part = countOf(request.params.part);
    const replay = playthrough.replay(part, countOf(request.query.step));
    if (replay === undefined) return site.pages.refuse(reply, 'no-replay');
    const findings = analyst.verdicts(game, playthrough, part);
    const failed = findings === 'failed';
    return site.pages.send(reply, `${game.id}/replay`, {
      ...presenter.replayPage?.(replay, names, translatorOf(request)),
      playthroughId: id,
      me,
      initials: names.map(initialOf),
      failed,
      advice: failed
        ? undefined
        : findings && presenter.adviceOf?.(replay, findings, { names, me }, translatorOf(request)),
    });
  });
}

function countOf(input: unknown): number {
  return /^\d+$/.test(textOf(input)) ? Number(input) : 0;
}
