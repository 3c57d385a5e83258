import { parseTick } from '../../core/fields.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { giveWay } from '../../match/give-way.ts';
import { parseLevel } from '../../match/model/commands.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { currentMember, type DrawnTable, type Member } from '../../players/circles/circle.ts';
import { drawTables } from '../../players/circles/draw.ts';
import {
  beginEvening,
  endEvening,
  LEAST_DRAWN,
  MOST_ROUNDS,
  openEvening,
  setPresent,
  withTable,
} from '../../players/circles/evening.ts';
import { LATELY_MS } from '../../players/circles/presence.ts';
import type { CircleTable } from '../../players/circles/tables.ts';
import { sit } from '../home/opening.ts';
import type { Refusal } from '../http/refusals.ts';
import { answer } from './joining.ts';
import { inTurn, openCircleTable } from './next-game.ts';
import { freeToPlay } from './shown/board.ts';
import { type CircleRouter, change, type MemberVisit, numberOf, reread, send } from './visit.ts';

/** An evening's controls. Any member may use them, so it does not depend on the organiser's phone. */
export function addEveningRoutes(route: CircleRouter): void {
  route.members('GET', '/evening', (visit) => {
    const { levels, usual } = visit.site.frontDoor.game.bots ?? {};
    return openEvening(visit.circle, Date.now())
      ? visit.reply.redirect(visit.path, 303)
      : send(visit, 'evening/start', { levels, usual });
  });

  route.members('POST', '/evening', async (visit) => {
    const { site, circle, me, typed } = visit;
    const { game } = site.frontDoor;
    const level = parseLevel(typed.level ?? game.bots?.usual, game);
    if (!level) return answer(visit, refuse('bad-level'));
    const lately = await site.services.presence.of(circle, LATELY_MS);
    const here = lately.filter((each) => each !== me || parseTick(typed.playing));
    const evening = { organiser: me.id, level, present: here.map(({ id }) => id), at: Date.now() };
    return answer(visit, await change(visit, (each) => accept(beginEvening(each, evening))));
  });

  route.members('POST', '/evening/present', async (visit) => {
    const isIn = 'in' in visit.typed;
    const id = numberOf(isIn ? visit.typed.in : visit.typed.out);
    return answer(visit, await change(visit, (circle) => setPresent(circle, id, isIn, Date.now())));
  });

  route.members('POST', '/evening/draw', async (visit) => {
    const drawn = await inTurn(visit, drawRound);
    const { circle, me } = await reread(visit);
    // The others' pages lead them to their seats, but this one is being loaded anew.
    const own = circle.evening?.rounds[numberOf(visit.typed.round) - 1]?.find(({ members }) => members.includes(me.id));
    return drawn.ok && own && !own.result ? visit.reply.redirect(`/m/${own.code}`, 303) : answer(visit, drawn);
  });

  route.members('POST', '/evening/end', async (visit) =>
    answer(visit, await inTurn(visit, () => change(visit, (circle) => accept(endEvening(circle))))),
  );
}

/** The form names its round, so a second press draws nothing. Those who are still playing are left out. */
async function drawRound(visit: MemberVisit, tables: readonly CircleTable[]): Promise<Result<unknown, Refusal>> {
  const { site, circle, typed } = visit;
  const evening = openEvening(circle, Date.now());
  if (!evening) return refuse('no-evening');
  if (numberOf(typed.round) !== evening.rounds.length + 1) return accept(undefined);
  if (evening.rounds.length >= MOST_ROUNDS) return refuse('too-many-rounds');
  const free = freeToPlay(circle, evening, tables);
  if (free.length < LEAST_DRAWN) return refuse('too-few-present');

  const earlier = evening.rounds.flat().map(({ members }) => members.map((id) => currentMember(circle, id)?.id ?? 0));
  const draw = drawTables(
    free.map(({ id }) => id),
    site.frontDoor.game.seats.max,
    earlier,
    site.random,
  );
  // Each table is stored as soon as its game has begun, so whatever fails later, nobody is seated twice.
  for (const ids of draw) {
    await giveWay();
    const seated = await seatTable(
      visit,
      ids.map((id) => currentMember(circle, id) as Member),
      evening.level,
    );
    const kept = seated.ok
      ? await change(visit, (each) => withTable(each, evening.rounds.length + 1, seated.value, Date.now()))
      : seated;
    if (!kept.ok) return kept;
  }
  return accept(undefined);
}

async function seatTable(
  visit: MemberVisit,
  members: readonly Member[],
  level: string,
): Promise<Result<DrawnTable, Refusal>> {
  const { site, circle } = visit;
  const [host, ...guests] = members.map((member) => ({
    player: site.services.presence.browserOf(circle, member) as PlayerId,
    nickname: member.name,
    loadout: undefined,
  }));
  const { player, nickname } = host as NonNullable<typeof host>;
  // An evening is played at one sitting, even in a circle that plays at leisure.
  const opened = await openCircleTable(visit, player, nickname, { manner: undefined });
  if (!opened.ok) return opened;
  const server = opened.value;
  for (let seat = 2; seat <= server.game.seats.max; seat++) {
    const guest = guests[seat - 2];
    const seated = await (guest ? sit(site, server, guest, {}) : server.receive(player, { type: 'bot', level }));
    if (!seated.ok) return seated;
  }
  const game = server.match.playthrough?.id;
  return game ? accept({ code: server.code, game, members: members.map(({ id }) => id) }) : refuse('not-saved');
}
