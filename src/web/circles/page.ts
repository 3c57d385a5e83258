import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { parseWhole } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { DAY_MS } from '../../core/time.ts';
import { giveWay } from '../../match/give-way.ts';
import { membersOf } from '../../players/circles/circle.ts';
import { openEvening, seatable } from '../../players/circles/evening.ts';
import type { CircleTable } from '../../players/circles/tables.ts';
import { isCurrent, tagOf } from '../http/tags.ts';
import { originOf, textOf } from '../http/visitor.ts';
import { chosenOptions, optionFields } from '../render/options.ts';
import { qrCodeOf } from '../render/qr.ts';
import { boardOf } from './shown/board.ts';
import { figuresOf } from './shown/figures.ts';
import { nowOf } from './shown/now.ts';
import { type CircleRouter, type Refused, readGames, reread, send, type Visit } from './visit.ts';

/** Noting every visit would write the circle each time. */
const USE_NOTED_MS = 7 * DAY_MS;

/** After a game, every open page of a club asks for the same figures within seconds. */
const workedOut = new LRUCache<string, object, () => Promise<object>>({
  max: 50,
  ttl: 10_000,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => context(),
});

/** A circle's own page. It keeps itself current, and its figures are sent again only once they have changed. */
export function addCirclePage(route: CircleRouter): void {
  route.open('GET', '', (visit) =>
    visit.params.link === visit.circle.link ? sendCircle(visit) : visit.reply.redirect(visit.path, 303),
  );

  route.open('GET', '/live', async (stale) => {
    const { visit, tables } = await caughtUp(stale);
    const { now, tag, figuresTag } = await liveParts(visit, tables);
    if (isCurrent(visit.reply, tag)) return visit.reply.code(304).send();
    const hasFigures = visit.reply.request.headers['if-none-match']?.includes(figuresTag);
    return send(visit, 'live', { now, tag, figures: !hasFigures && (await figures(visit, tables)) });
  });
}

export async function sendCircle(stale: Visit, refused?: Refused): Promise<FastifyReply> {
  const { visit, tables } = await caughtUp(stale);
  const { site, reply, circle, path, player, me, t } = visit;
  if (me) await noteUse(visit);
  const { game, presenter } = site.frontDoor;
  const link = originOf(reply.request, site.config) + path;
  const data = {
    ...(await liveParts(visit, tables)),
    figures: await figures(visit, tables),
    link,
    qr: qrCodeOf(link),
    chosen: chosenOptions(optionFields(game.id, presenter, rulesOf(visit), t), 0, t),
    others: site.catalog.slice(1).flatMap((listing) => (listing.game.padOf ? [] : listing.game.id)),
    names: membersOf(circle),
    hasEvening: openEvening(circle, Date.now()) !== undefined,
    hasFreeNames: seatable(circle).length < membersOf(circle).length,
    isNameTaken: refused?.refusal === 'member-taken',
    nickname: refused?.typed
      ? textOf(refused.typed.nickname)
      : (await site.services.players.summaryOf(player)).nickname,
  };
  return send(visit, 'circle', data, refused?.refusal);
}

/** Rules that this release cannot read give way to the standard ones. */
export function rulesOf({ site, circle }: Pick<Visit, 'site' | 'circle'>): Fields {
  const { game } = site.frontDoor;
  return (game.parseOptions(circle.rules) ?? game.parseOptions({})) as Fields;
}

/** Going over the tables may count a game, and so change the circle. */
export async function caughtUp<Visitor extends Visit>(
  visit: Visitor,
): Promise<{ visit: Visitor; tables: CircleTable[] }> {
  const tables = await visit.site.services.circleTables.inPlay(visit.circle);
  return { visit: await reread(visit), tables };
}

async function noteUse({ site, circle, player, reply }: Visit): Promise<void> {
  const { circles } = site.services;
  const used =
    Date.now() - circle.usedAt > USE_NOTED_MS && circles.update(circle.id, (each) => ({ ...each, usedAt: Date.now() }));
  await Promise.all([used, circles.list(player, circle.id)]).catch((err) =>
    reply.log.error({ err }, 'circle not saved'),
  );
}

async function liveParts(
  visit: Visit,
  tables: readonly CircleTable[],
): Promise<{ now: object; tag: string; figuresTag: string }> {
  const { circle, me, t } = visit;
  const now = await nowOf(visit, tables);
  const figuresTag = tagOf([circle.games, circle.members, me?.id, lastEvening(visit, tables)], t);
  return { now, figuresTag, tag: `"${tagOf(now, t)}.${figuresTag}"` };
}

async function figures(visit: Visit, tables: readonly CircleTable[]): Promise<object> {
  const { circle, t, typed } = visit;
  const year = parseWhole(typed.year);
  const key = tagOf([circle.id, circle.games, circle.members, year], t);
  const shown = await workedOut.fetch(key, {
    context: async () => {
      const games = await readGames(visit);
      await giveWay();
      return figuresOf({ ...visit, games }, year);
    },
  });
  await giveWay();
  return { ...shown, lastEvening: lastEvening(visit, tables) };
}

function lastEvening(visit: Visit, tables: readonly CircleTable[]): object | undefined {
  const { evening } = visit.circle;
  if (!evening || openEvening(visit.circle, Date.now())) return undefined;
  const { totals } = boardOf(visit, evening, tables);
  return totals.length > 0 ? { totals, at: evening.at } : undefined;
}
