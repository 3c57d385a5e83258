import { seatOf } from '../../../match/model/seats.ts';
import { currentMember, type Evening, type Member, membersOf } from '../../../players/circles/circle.ts';
import { lostName, openClaims } from '../../../players/circles/claims.ts';
import { MOST_ROUNDS, openEvening, presentAt, seatable } from '../../../players/circles/evening.ts';
import { membersAtTable } from '../../../players/circles/games.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import { gameName } from '../../render/standings.ts';
import type { Visit } from '../visit.ts';
import { boardOf, freeToPlay, stillPlaying } from './board.ts';
import { lobbyFor, wordProgress } from './tables.ts';

/** What is going on in a circle at this moment, as one visitor is shown it. */
export async function nowOf(visit: Visit, tables: readonly CircleTable[]): Promise<object> {
  const { site, circle, player, me, t } = visit;
  const here = await site.services.presence.of(circle);
  const evening = openEvening(circle, Date.now());
  const drawn = evening ? stillPlaying(evening, tables) : [];
  const lobby = lobbyFor(site, tables, player);
  const others = tables.filter(({ code }) => !drawn.some((table) => table.code === code));
  const ownClaim = circle.claims.find((each) => each.player === player);
  const claims = openClaims(circle, Date.now());
  return {
    role: me ? 'member' : claims.some((each) => each.player === player) ? 'asking' : 'visitor',
    present: here.map(({ id, name }) => ({ id, name })),
    size: membersOf(circle).length,
    claims:
      me &&
      claims.map(({ member, at }) => ({
        member,
        at,
        name: currentMember(circle, member)?.name,
        isMine: currentMember(circle, member) === me,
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
    evening: evening && eveningNow(visit, evening, tables, here),
  };
}

function eveningNow(visit: Visit, evening: Evening, tables: readonly CircleTable[], here: readonly Member[]): object {
  const { circle, me, player } = visit;
  const playing = stillPlaying(evening, tables);
  const present = presentAt(circle, evening);
  const own = playing.findLast(
    ({ match }) => seatOf(match.seats, player) ?? (me && membersAtTable(circle, match).includes(me.id)),
  )?.code;
  const table = Math.max(0, ...evening.rounds.map((round) => round.findIndex(({ code }) => code === own) + 1));
  return {
    ...boardOf(visit, evening, tables),
    seat: own && { code: own, table },
    amPresent: me !== undefined && present.includes(me),
    organises: me !== undefined && me === currentMember(circle, evening.organiser),
    roll: seatable(circle).map((member) => ({ id: member.id, name: member.name, isPresent: present.includes(member) })),
    leftOut: here.flatMap((member) => (present.includes(member) || member === me ? [] : member.name)),
    free: freeToPlay(circle, evening, tables).length,
    playing: playing.length,
    mayDraw: evening.rounds.length < MOST_ROUNDS,
  };
}
