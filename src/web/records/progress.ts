import type { FastifyInstance } from 'fastify';
import type { Analyst } from '../../bots/analyst.ts';
import type { Game } from '../../core/game.ts';
import { recordOf } from '../../match/record.ts';
import type { GivenAway, Played } from '../../players/summary.ts';
import { BY_PLAYER } from '../cluster/homes.ts';
import { playerOf, translatorOf } from '../http/visitor.ts';
import type { ProgressPage } from '../presenter.ts';
import type { Site } from '../site.ts';

/** A first visit looks back over this many games. Those judged at earlier visits stay in the record. */
export const GAMES_JUDGED = 20;

/**
 * The coach goes through a player's games only while they have this page open, the latest first. Each time that the
 * page asks again, a game that is done is noted in their summary.
 */
export function addProgressRoutes(app: FastifyInstance, site: Site, analyst: Analyst): void {
  const { players, registry } = site.services;

  async function judge(game: Game, page: ProgressPage, row: Played): Promise<GivenAway | 'failed' | undefined> {
    const read = await registry.peek(row.code);
    if (!read.ok && read.refusal !== 'unknown-code' && read.refusal !== 'damaged') return 'failed';
    const playthrough = read.ok && recordOf(read.value, row.roundId as string);
    if (!playthrough) return {};
    const parts = analyst.review(game, playthrough, row.seat);
    if (parts.includes(undefined)) return undefined;
    const own = parts.flatMap((findings) =>
      Array.isArray(findings) ? [findings.filter(({ madeBy }) => !madeBy)] : [],
    );
    return own.length < parts.length ? 'failed' : page.givenAway(playthrough.view(), own);
  }

  app.get<{ Params: { game?: string } }>('/record/:game?', BY_PLAYER, async (request, reply) => {
    const listing = site.listing(request.params.game ?? site.frontDoor.game.id);
    const page = listing?.presenter.progress;
    if (!page) return reply.callNotFound();
    const { game } = listing;
    const player = playerOf(request);
    const finished = async (): Promise<Played[] | undefined> => {
      const summary = player ? await players.summaryOf(player) : undefined;
      return summary?.isUnread
        ? undefined
        : (summary?.games ?? []).filter((row) => row.game === game.id && row.outcome);
    };

    const before = await finished();
    if (!before) return site.pages.refuse(reply, 'own-unread');
    const waiting = before.slice(0, GAMES_JUDGED).filter(({ givenAway }) => !givenAway);
    let [left, failed] = [waiting.length, 0];
    for (const row of waiting) {
      const givenAway = await judge(game, page, row);
      if (!givenAway) break;
      left--;
      if (givenAway === 'failed') failed++;
      else if (player) await players.noteGivenAway(player, row.roundId as string, givenAway);
    }
    const judged = ((await finished()) ?? before).flatMap(({ givenAway }) => (givenAway ? [givenAway] : [])).reverse();
    const record = page.present(judged, translatorOf(request));
    return site.pages.send(reply, `${game.id}/progress`, { ...record, game: game.id, left, failed });
  });
}
