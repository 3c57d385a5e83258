import type { FastifyInstance, FastifyReply } from 'fastify';
import { isBlank } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import { parseNickname, sameNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { memberNamed, membersOf } from '../../players/circles/circle.ts';
import { circleAt } from '../circles/visit.ts';
import { addressKey } from '../http/limits.ts';
import type { Refusal } from '../http/refusals.ts';
import { formOf, identify, textOf, translatorOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';
import { gameForm, statesOptions } from './game-forms.ts';
import { type Opened, openTable } from './opening.ts';

interface Fault {
  readonly refusal: Refusal;
  /** The seat whose name is at fault. */
  readonly seat?: number;
}

/** The page that starts a score pad for the front door's game. */
export function addPadRoutes(app: FastifyInstance, site: Site): void {
  const listing = site.catalog.find(({ game }) => game.padOf === site.frontDoor.game.id);
  if (!listing) return;

  app.get('/pad', (request, reply) => sendPadForm(reply, site, listing, request.query as Fields));

  app.post('/pad', async (request, reply) => {
    const typed = formOf(request);
    const names = readNames(listing, typed);
    if ('refusal' in names) return sendPadForm(reply, site, listing, typed, names);
    const keeper = { player: identify(reply, site.config), address: addressKey(request.ip) };
    const opened = await openPad(site, listing, typed, names, keeper);
    if (!opened.ok) return sendPadForm(reply, site, listing, typed, opened);
    return reply.redirect(`/m/${opened.value.code}`, 303);
  });
}

/** Filled in with what was `typed`, or else with the names and rules of its circle or of the visitor's last pad. */
export async function sendPadForm(
  reply: FastifyReply,
  site: Site,
  listing: Listing,
  typed: Fields,
  fault?: Fault,
): Promise<FastifyReply> {
  const { id } = listing.game;
  const player = identify(reply, site.config);
  const summary = await site.services.players.summaryOf(player);
  const found = isBlank(typed.circle) ? undefined : await circleAt(site, textOf(typed.circle), player);
  if (found?.ok === false) return site.pages.refuse(reply, found.refusal);
  const circle = found?.value;
  const members = circle && membersOf(circle).map(({ name }) => name);
  const fields = nameFields(listing);
  const kept = summary.games.find(({ game }) => game === id)?.names ?? [];
  // The last pad's names are likely in the order in which people sit.
  const isOfCircle = kept.length > 0 && kept.every((name) => !circle || memberNamed(circle, name));
  const last = isOfCircle ? kept : members && members.length <= fields.length ? members : [];
  const isTyped = fields.some((field) => field in typed);
  const data = {
    game: id,
    here: circle ? `/pad?circle=${circle.link}` : '/pad',
    players: fields.map((field, index) => ({ field, name: isTyped ? textOf(typed[field]) : (last[index] ?? '') })),
    suggestions: members ?? last,
    circle,
    running: summary.games.find((each) => each.game === id && !each.outcome && !each.lost && !each.putAway)?.code,
    faultySeat: fault?.seat,
    door: gameForm(
      listing,
      { summary, level: undefined },
      translatorOf(reply.request),
      circle && !statesOptions(listing, typed) ? { ...circle.rules, 'all-options': true } : typed,
    ),
  };
  return site.pages.send(reply, `${id}/start`, data, fault?.refusal, id);
}

function nameFields({ game }: Listing): string[] {
  return Array.from({ length: game.seats.max }, (_, index) => `name-${index + 1}`);
}

/** All are checked before a table is made, so that a refused form leaves none behind. */
function readNames(listing: Listing, typed: Fields): string[] | Fault {
  const names: string[] = [];
  for (const field of nameFields(listing)) {
    const seat = names.length + 1;
    const name = parseNickname(textOf(typed[field]));
    if (!name.ok) return { refusal: name.refusal, seat };
    if (names.some((other) => sameNickname(other, name.value))) return { refusal: 'nickname-taken', seat };
    names.push(name.value);
  }
  return names;
}

async function openPad(
  site: Site,
  listing: Listing,
  typed: Fields,
  [nickname = '', ...others]: readonly string[],
  keeper: { readonly player: PlayerId; readonly address: string },
): Promise<Opened> {
  const opened = await openTable(site, listing, typed, { ...keeper, nickname }, false);
  if (!opened.ok) return opened;
  for (const name of others) {
    const seated = await opened.value.receive(keeper.player, { type: 'companion', name });
    if (!seated.ok) return seated;
  }
  site.services.players.rememberOptions(keeper.player, listing.game.id, opened.value.room.options as Fields);
  return opened;
}
