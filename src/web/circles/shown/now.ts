import { seatOf } from '../../../match/model/seats.ts';
import { type Evening, membersOf, memberWith } from '../../../players/circles/circle.ts';
import { lostName, openClaims } from '../../../players/circles/claims.ts';
import { MOST_ROUNDS, openEvening, presentAt, seatable } from '../../../players/circles/evening.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import { gameName } from '../../render/standings.ts';
import { gamesOf, type Visit } from '../visit.ts';
import { boardOf, sitsAt, stillPlaying } from './board.ts';
import { lobbyFor, wordProgress } from './tables.ts';

/** What is going on in a circle at this moment, as one visitor is shown it. */
export async function nowOf(visit: Visit, tables: readonly CircleTable[]): Promise<object> {
  const { site, circle, player, me, t } = visit;
  const here = site.services.presence.of(circle);
  const evening = openEvening(circle, Date.now());
  const drawn = evening ? stillPlaying(evening, tables) : [];
  const lobby = lobbyFor(site, tables, player);
  const others = tables.filter(({ code }) => !drawn.some((table) => table.code === code));
  const ownClaim = circle.claims.find((each) => each.player === player);
  const claims = openClaims(circle, Date.now());
  return {
    standing: me ? 'member' : claims.some((each) => each.player === player) ? 'asking' : 'visitor',
    present: here.map(({ id, name }) => ({ id, name })),
    size: membersOf(circle).length,
    claims:
      me &&
      claims.map(({ member, at }) => ({
        member,
        at,
        name: memberWith(circle, member)?.name,
        isMine: memberWith(circle, member) === me,
      })),
    asking: ownClaim &&
      (ownClaim.turnedDown || claims.includes(ownClaim)) && {
        name: circle.members[ownClaim.member - 1]?.name,
        turnedDown: ownClaim.turnedDown,
      },
    lost: lostName(circle, player)?.name,
    next: lobby ? (seatOf(lobby.match.seats, player) ? 'back' : 'sit') : 'start',
    tables: others.toReversed().map(({ code, match }) => ({
      code,
      game: gameName(match.game.id, t),
      names: match.seats.flatMap((occupant) => occupant?.name ?? []),
      state: wordProgress(site, match, t),
      isMine: seatOf(match.seats, player) !== undefined,
      isPlaying: match.playthrough !== undefined,
    })),
    evening: evening && (await eveningNow(visit, evening, tables)),
  };
}

async function eveningNow(visit: Visit, evening: Evening, tables: readonly CircleTable[]): Promise<object> {
  const { site, circle, me, t } = visit;
  const playing = stillPlaying(evening, tables);
  const present = presentAt(circle, evening);
  const hasResults = playing.length < evening.rounds.flat().length;
  const games = hasResults ? await gamesOf(visit) : [];
  const { rounds, totals } = boardOf({ site, circle, games, t }, evening, tables);
  const own = playing.findLast((table) => sitsAt(circle, table, me));
  return {
    rounds,
    totals,
    seat: own && {
      code: own.code,
      table: (evening.rounds.find((round) => round.includes(own))?.indexOf(own) ?? 0) + 1,
    },
    amPresent: me !== undefined && present.includes(me),
    organises: me !== undefined && me === memberWith(circle, evening.organiser),
    roll: seatable(circle).map((member) => ({ id: member.id, name: member.name, isPresent: present.includes(member) })),
    free: present.filter((member) => !playing.some((table) => sitsAt(circle, table, member))).length,
    playing: playing.length,
    mayDraw: rounds.length < MOST_ROUNDS,
  };
}
