import { accept, type Result } from '../../core/result.ts';
import { seatOf } from '../../match/model/seats.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { CircleTable } from '../../players/circles/tables.ts';
import { Lanes } from '../../storage/lanes.ts';
import { type Opened, openTable } from '../home/opening.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { answer } from './joining.ts';
import { caughtUp, rulesOf } from './page.ts';
import { lobbyFor } from './shown/tables.ts';
import { type CircleRouter, type MemberVisit, reread } from './visit.ts';

const turnsByCircle = new Lanes();

/** The circle's one button. Presses are taken in turn, so friends who press together end up at one table. */
export function addNextGameRoute(route: CircleRouter): void {
  route.members('POST', '/play', async (visit) => {
    const seated = await inTurn(visit, sitDown);
    return seated.ok ? visit.reply.redirect(`/m/${seated.value.code}`, 303) : answer(visit, seated);
  });
}

/** Runs a task after the circle's earlier ones, with the circle and its tables in play as they left them. */
export function inTurn<Value>(
  asked: MemberVisit,
  task: (visit: MemberVisit, tables: readonly CircleTable[]) => Promise<Value>,
): Promise<Value> {
  return turnsByCircle.run(asked.circle.id, async () => {
    const { visit, tables } = await caughtUp(await reread(asked));
    return task(visit, tables);
  });
}

/** A new table with the circle's rules. `changes` overrule some of them. */
export function openCircleTable(visit: MemberVisit, player: PlayerId, nickname: string, changes = {}): Promise<Opened> {
  const { site, reply, circle } = visit;
  const typed = { ...rulesOf(visit), ...changes, circle: circle.link, unhurried: true };
  return openTable(site, site.frontDoor, typed, { player, nickname, address: addressKey(reply.request.ip) }, false);
}

async function sitDown(
  visit: MemberVisit,
  tables: readonly CircleTable[],
): Promise<Result<{ readonly code: string }, Refusal>> {
  const { site, player, me } = visit;
  const lobby = lobbyFor(site, tables, player);
  if (!lobby) return openCircleTable(visit, player, me.name);
  if (seatOf(lobby.match.seats, player)) return accept(lobby);
  const { assists } = await site.services.players.summaryOf(player);
  // If the seat is refused, as for a name that is taken there, the table's own page offers what can be done.
  await site.services.errands.run(lobby.code, { type: 'sit', player, name: me.name, assists });
  return accept(lobby);
}
