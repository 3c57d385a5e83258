import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { parseWhole } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { CountedGame } from '../../players/circles/book.ts';
import { type Circle, type Member, memberAt } from '../../players/circles/circle.ts';
import { setPresent } from '../../players/circles/evening.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { formOf, identify, translatorOf } from '../http/visitor.ts';
import type { Site } from '../site.ts';

/** One request to a circle's address. */
export interface Visit {
  readonly site: Site;
  readonly reply: FastifyReply;
  readonly t: Translate;
  readonly circle: Circle;
  /** The circle's address as it is now, which may not be the one that was asked for. */
  readonly path: string;
  readonly player: PlayerId;
  readonly me: Member | undefined;
  readonly params: Readonly<Record<string, string>>;
  /** The form of a POST, or the query of a GET. */
  readonly typed: Fields;
}

export interface MemberVisit extends Visit {
  readonly me: Member;
}

export interface Refused {
  readonly refusal: Refusal;
  readonly typed?: Fields;
}

type Handler<Visitor> = (visit: Visitor) => Promise<FastifyReply> | FastifyReply;

/** Adds routes under `/c/LINK`. */
export interface CircleRouter {
  /** For anyone who has the link. */
  open(method: 'GET' | 'POST', url: string, handle: Handler<Visit>): void;
  members(method: 'GET' | 'POST', url: string, handle: Handler<MemberVisit>): void;
}

export function circleRouter(app: FastifyInstance, site: Site): CircleRouter {
  // Who is here and whose press came first are known to one server, whichever of the circle's links was used.
  const home = ({ params }: FastifyRequest): Promise<string | undefined> =>
    site.services.circles.idAt((params as Visit['params']).link as string);
  const open: CircleRouter['open'] = (method, url, handle) => {
    app.route({
      method,
      url: `/c/:link${url}`,
      config: { home },
      handler: async (request, reply) => {
        if (method === 'POST' && !site.limits.saves.of(addressKey(request.ip)).take())
          return site.pages.refuse(reply, 'too-many-requests');
        const visit = await visitOf(site, request, reply);
        return visit.ok ? handle(visit.value) : site.pages.refuse(reply, visit.refusal);
      },
    });
  };
  return {
    open,
    members: (method, url, handle) =>
      open(method, url, ({ me, ...visit }) => {
        if (me) return handle({ ...visit, me });
        return method === 'GET' ? visit.reply.redirect(visit.path, 303) : site.pages.refuse(visit.reply, 'not-member');
      }),
  };
}

/** A link that has been renewed goes on working for members, and for nobody else. */
export async function circleAt(site: Site, link: string, player: PlayerId): Promise<Result<Circle, Refusal>> {
  const read = await site.services.circles.byLink(link);
  return read.ok && read.value.link !== link && !memberAt(read.value, player) ? refuse('link-renewed') : read;
}

export function pathOf({ link }: Circle): string {
  return `/c/${link}`;
}

/** The same visit, with the circle as it is stored now. */
export async function reread<Visitor extends Visit>(visit: Visitor): Promise<Visitor> {
  const read = await visit.site.services.circles.read(visit.circle.id);
  const circle = read.ok ? read.value : visit.circle;
  return { ...visit, circle, me: visit.me && circle.members[visit.me.id - 1] };
}

export function change(
  visit: Visit,
  how: (circle: Circle) => Result<Circle, Refusal>,
): Promise<Result<Circle, Refusal>> {
  return visit.site.services.circles.change(visit.circle.id, how);
}

/** For a change that may make a browser a member. Someone who joins during an evening has come to play in it. */
export async function arrive(
  { site, circle: { id }, player }: Pick<Visit, 'site' | 'circle' | 'player'>,
  how: (circle: Circle) => Result<Circle, Refusal>,
): Promise<Result<Circle, Refusal>> {
  const arrived = await site.services.circles.change(id, (circle) => {
    const joined = how(circle);
    const member = joined.ok && !memberAt(circle, player) ? memberAt(joined.value, player) : undefined;
    if (!joined.ok || !member) return joined;
    const present = setPresent(joined.value, member.id, true, Date.now());
    return present.ok ? present : joined;
  });
  if (arrived.ok) await site.services.circles.list(player, id);
  return arrived;
}

export async function readGames({ site, circle }: Pick<Visit, 'site' | 'circle'>): Promise<CountedGame[]> {
  const games = await site.services.circles.books.gamesOf(circle);
  if (!games) throw new Error('A newer release has written this circle’s games');
  return games;
}

export function send(visit: Visit, template: string, data: object, refusal?: Refusal): FastifyReply {
  const { site, reply, circle, path, me } = visit;
  const back = reply.request.method === 'POST' ? { here: path } : {};
  return site.pages.send(
    reply,
    `circles/${template}`,
    { ...back, styles: 'circles', circle, path, me, ...data },
    refusal,
    site.frontDoor.game.id,
  );
}

/** 0, which no member has, for anything but a whole number. */
export function numberOf(field: unknown): number {
  return parseWhole(field) ?? 0;
}

async function visitOf(site: Site, request: FastifyRequest, reply: FastifyReply): Promise<Result<Visit, Refusal>> {
  const params = request.params as Visit['params'];
  const player = identify(reply, site.config);
  const found = await circleAt(site, params.link as string, player);
  if (!found.ok) return found;
  const circle = found.value;
  const me = memberAt(circle, player);
  site.services.presence.note(circle, player);
  const typed = request.method === 'POST' ? formOf(request) : (request.query as Fields);
  return accept({ site, reply, t: translatorOf(request), circle, path: pathOf(circle), player, me, params, typed });
}
