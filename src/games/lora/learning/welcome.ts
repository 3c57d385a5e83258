import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../../config.ts';
import type { Played } from '../../../players/summary.ts';
import type { WelcomePlace } from '../../../web/extension.ts';
import { setCookie, translatorOf } from '../../../web/http/visitor.ts';
import { render } from '../../../web/render/templates.ts';

/** Holds the code of the visitor's table of lessons, or `offered`. Either way they are not offered again. */
const COOKIE = 'lora_lessons';
/** Someone whose first game is with friends is offered the lessons after it. */
const NEWCOMER_GAMES = 1;

export function lessonsCodeOf(request: FastifyRequest): string {
  return request.cookies[COOKIE] ?? '';
}

export function rememberLessons(
  reply: FastifyReply,
  config: Config,
  code = lessonsCodeOf(reply.request) || 'offered',
): void {
  setCookie(reply, config, COOKIE, code);
}

/** An invited newcomer gets only a few lines to read, so that the friends need not wait and the seat is not lost. */
export function welcome(config: Config, reply: FastifyReply, place: WelcomePlace, games: readonly Played[]): string {
  const { request } = reply;
  if (lessonsCodeOf(request)) return '';
  if (games.filter(({ game, outcome }) => game === 'lora' && outcome).length > NEWCOMER_GAMES) return '';
  // Playing on is an answer too.
  if (place === 'solo') rememberLessons(reply, config);
  const back = place === 'home' ? '/' : request.url;
  return render(`lora/learning/${place === 'invite' ? 'primer' : 'offer'}`, { place, back }, translatorOf(request));
}
