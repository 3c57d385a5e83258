import type { FastifyReply } from 'fastify';
import { type Result, refuse } from '../../core/result.ts';
import { parseNickname } from '../../match/model/text.ts';
import { browsersOf, type Circle, currentMember, type MemberId, membersOf } from '../../players/circles/circle.ts';
import { merge, remove, rename, restore } from '../../players/circles/members.ts';
import { type Line, linesOf } from '../../players/circles/standings.ts';
import type { Refusal } from '../http/refusals.ts';
import { textOf } from '../http/visitor.ts';
import { contractsOf, formChartOf, headlineOf, mainGames } from './shown/figures.ts';
import { type CircleRouter, change, numberOf, type Refused, readGames, send, type Visit } from './visit.ts';

const FORM_GAMES = 30;

type Edit = (circle: Circle, id: MemberId) => Result<Circle, Refusal>;

/** Each member's own page, and the changes that any member may make to any other. */
export function addMemberRoutes(route: CircleRouter): void {
  route.open('GET', '/members/:member', (visit) => sendMember(visit));

  const edit = async (visit: Visit, how: Edit): Promise<FastifyReply> => {
    const id = numberOf(visit.params.member);
    const changed = await change(visit, (circle) => how(circle, id));
    if (!changed.ok) return sendMember(visit, { typed: visit.typed, refusal: changed.refusal });
    const member = currentMember(changed.value, id);
    return visit.reply.redirect(member ? `${visit.path}/members/${member.id}` : `${visit.path}/settings#former`, 303);
  };

  route.members('POST', '/members/:member/rename', (visit) => {
    const name = parseNickname(textOf(visit.typed.nickname));
    return edit(visit, (circle, id) => (name.ok ? rename(circle, id, name.value) : refuse(name.refusal)));
  });
  route.members('POST', '/members/:member/merge', async (visit) => {
    const games = await readGames(visit);
    return edit(visit, (circle, id) => merge(circle, id, numberOf(visit.typed.into), games));
  });
  route.members('POST', '/members/:member/remove', (visit) => edit(visit, remove));
  route.members('POST', '/members/:member/restore', (visit) => edit(visit, restore));
}

async function sendMember(visit: Visit, refused?: Refused): Promise<FastifyReply> {
  const { site, circle, t } = visit;
  const member = currentMember(circle, numberOf(visit.params.member));
  if (!member) return site.pages.refuse(visit.reply, refused?.refusal ?? 'no-member');
  const book = { site, circle, games: mainGames(site, await readGames(visit)), t };
  const lines = linesOf(circle, book.games, true);
  const line = lines.find((each) => each.member === member) as Line;
  const data = {
    ...headlineOf(line, lines),
    form: formChartOf(line, Math.max(2, Math.min(FORM_GAMES, line.places.length))),
    contracts: contractsOf(book, line),
    rivals: lines.flatMap((other) => {
      const rivalry = line.rivals[other.member.id];
      return rivalry ? { member: other.member, ...rivalry } : [];
    }),
    hasOtherBrowsers: member === visit.me && browsersOf(circle, member).length > 1,
    others: membersOf(circle).filter((each) => each !== member),
    nickname: refused?.typed && 'nickname' in refused.typed ? textOf(refused.typed.nickname) : member.name,
  };
  return send(visit, 'member', data, refused?.refusal);
}
