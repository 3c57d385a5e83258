import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fields } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { parseNickname, parseTitle } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { type Circle, memberAt, NAME_LENGTH } from '../../players/circles/circle.ts';
import { Lanes } from '../../storage/lanes.ts';
import { BY_PLAYER } from '../cluster/homes.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { formOf, identify, textOf } from '../http/visitor.ts';
import type { Site } from '../site.ts';
import { ownCircles } from './shown/own.ts';
import { pathOf, type Refused } from './visit.ts';

/** The same name from the same browser within this time is a form that was sent twice. */
const REPEAT_MS = 60_000;

/** A table that is about to count in a circle. */
export interface TableOffer {
  readonly code: string;
  readonly nickname: string | undefined;
  /** Who will be members. */
  readonly names: string;
}

const turnsByFounder = new Lanes();

export function addFoundingRoutes(app: FastifyInstance, site: Site): void {
  app.get('/circles', (_, reply) => sendFounding(site, reply));

  app.post('/circles', BY_PLAYER, async (request, reply) => {
    const typed = formOf(request);
    const founded = await found(site, reply, typed, {});
    return founded.ok
      ? reply.redirect(pathOf(founded.value), 303)
      : sendFounding(site, reply, { typed, refusal: founded.refusal });
  });
}

export function parseCircleName(typed: unknown): Result<string, Refusal> {
  const name = parseTitle(textOf(typed), NAME_LENGTH);
  return name.ok ? name : refuse(`circle-name-${name.refusal}`);
}

export async function found(
  site: Site,
  reply: FastifyReply,
  typed: Fields,
  rules: Fields,
): Promise<Result<Circle, Refusal>> {
  const { circles, players } = site.services;
  const player = identify(reply, site.config);
  const [name, nickname] = [parseCircleName(typed.name), parseNickname(textOf(typed.nickname))];
  if (!name.ok) return name;
  if (!nickname.ok) return nickname;
  return turnsByFounder.run(player, async () => {
    const [latest] = await circles.listedFor(player);
    if (latest && isRepeat(latest, player, name.value)) return accept(latest);
    if (!site.limits.newDocuments.of(addressKey(reply.request.ip)).take()) return refuse('too-many-requests');
    players.rememberNickname(player, nickname.value);
    return circles.found(name.value, { name: nickname.value, player }, rules);
  });
}

/** With `table`, the form makes a circle of that table, or adds it to one that the visitor has. */
export async function sendFounding(
  site: Site,
  reply: FastifyReply,
  refused?: Refused,
  table?: TableOffer,
): Promise<FastifyReply> {
  const player = identify(reply, site.config);
  const [summary, own] = await Promise.all([site.services.players.summaryOf(player), ownCircles(site, player)]);
  const remembered = table?.nickname ?? summary.nickname;
  const data = {
    here: table ? `/m/${table.code}/circle` : '/circles',
    styles: 'circles',
    code: table?.code,
    names: table?.names,
    own: own ?? [],
    name: textOf(refused?.typed?.name),
    nickname: refused?.typed ? textOf(refused.typed.nickname) : remembered,
  };
  return site.pages.send(reply, 'circles/founding', data, refused?.refusal ?? (own ? undefined : 'own-unread'));
}

function isRepeat(circle: Circle, player: PlayerId, name: string): boolean {
  return circle.name === name && Date.now() - circle.foundedAt < REPEAT_MS && memberAt(circle, player)?.id === 1;
}
