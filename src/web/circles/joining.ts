import type { FastifyReply } from 'fastify';
import { parseTick } from '../../core/fields.ts';
import { accept, type Result } from '../../core/result.ts';
import { parseNickname } from '../../match/model/text.ts';
import { memberAt } from '../../players/circles/circle.ts';
import { answerClaim, claim, retake, withoutBrowser } from '../../players/circles/claims.ts';
import { join } from '../../players/circles/members.ts';
import type { Refusal } from '../http/refusals.ts';
import { textOf } from '../http/visitor.ts';
import { sendCircle } from './page.ts';
import { arrive, type CircleRouter, change, numberOf, type Visit } from './visit.ts';

/** The ways in which a browser comes to be a member. */
export function addJoiningRoutes(route: CircleRouter): void {
  route.open('POST', '/join', async (visit) => {
    const { site, player, typed } = visit;
    const nickname = parseNickname(textOf(typed.nickname));
    const joined = nickname.ok ? await arrive(visit, (circle) => join(circle, player, nickname.value)) : nickname;
    if (!joined.ok) return sendCircle(visit, { typed, refusal: joined.refusal });
    if (nickname.ok && !visit.me) site.services.players.rememberNickname(player, nickname.value);
    return answer(visit, joined);
  });

  route.open('POST', '/claim', async (visit) =>
    answer(
      visit,
      await arrive(visit, (circle) => claim(circle, visit.player, numberOf(visit.typed.member), Date.now())),
    ),
  );

  route.members('POST', '/consent', async (visit) => {
    const { member, at, granted } = visit.typed;
    const isGranted = parseTick(granted) === true;
    return answer(
      visit,
      await change(visit, (circle) => answerClaim(circle, numberOf(member), numberOf(at), isGranted, Date.now())),
    );
  });

  route.open('POST', '/retake', async (visit) =>
    answer(visit, await change(visit, (circle) => retake(circle, visit.player))),
  );

  route.open('POST', '/withdraw', async (visit) => {
    const { player } = visit;
    return answer(
      visit,
      await change(visit, (circle) => accept(memberAt(circle, player) ? circle : withoutBrowser(circle, player))),
    );
  });
}

/** Back to the circle's page, with the reason if there was a refusal. */
export function answer(visit: Visit, result: Result<unknown, Refusal>): Promise<FastifyReply> | FastifyReply {
  return result.ok ? visit.reply.redirect(visit.path, 303) : sendCircle(visit, { refusal: result.refusal });
}
