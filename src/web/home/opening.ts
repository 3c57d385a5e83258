import { isBlank, readOptions } from '../../core/fields.ts';
import type { Fields, Game, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import { mannerOf } from '../../match/manners/manner-of.ts';
import { botsForOne, startsWhenReady } from '../../match/model/lobby.ts';
import { parseTiming } from '../../match/model/timing.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { type Circle, MOST_GAMES, memberAt } from '../../players/circles/circle.ts';
import { join } from '../../players/circles/members.ts';
import { arrive, circleAt } from '../circles/visit.ts';
import type { Destination } from '../extension.ts';
import type { Refusal } from '../http/refusals.ts';
import { textOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';

export type Opened = Result<GameServer, Refusal>;

interface Host {
  readonly player: PlayerId;
  readonly nickname: string;
  readonly address: string;
  readonly isAgainstBots?: boolean;
  readonly seat?: Seat | undefined;
  /** It comes from the server's own code, never from what was typed. */
  readonly arrangement?: unknown;
}

interface Sitter {
  readonly player: PlayerId;
  readonly nickname: string;
  readonly loadout: unknown;
  readonly seat?: Seat | undefined;
}

/** Makes a table with the options that were typed, and seats its host. */
export async function openTable(
  site: Site,
  { game }: Listing,
  typed: Fields,
  host: Host,
  isPublic: boolean,
): Promise<Opened> {
  const read = readOptions(game, typed);
  if (!read.ok) return read;
  const options = read.value;
  const timing = parseTiming(typed);
  if (!timing) return refuse('bad-options');
  const { sharesDevice, allowsClock } = mannerOf({ game, options });
  const loadout = await loadoutOf(site, game, host.player, typed, { options, isAgainstBots: host.isAgainstBots });
  if (!loadout.ok) return loadout;
  const circle = isBlank(typed.circle) ? accept(undefined) : await circleFor(site, game, textOf(typed.circle), host);
  if (!circle.ok) return circle;
  if (site.services.arenas.areFull(game)) return refuse('arenas-full');
  if (!site.limits.creations.of(host.address).take()) return refuse('too-many-matches');
  // Nobody could join a device that is passed round, and no stranger is to join a circle, so neither is public.
  const created = await site.services.registry.create(
    game,
    options,
    isPublic && !sharesDevice && !circle.value,
    allowsClock ? timing : { ...timing, clock: 0 },
    host.arrangement,
  );
  if (!created.ok) return created;
  const enrolled = circle.value ? await site.services.circleTables.enrol(created.value, circle.value) : created;
  if (!enrolled.ok) return enrolled;
  const seated = await sit(site, created.value, { ...host, loadout: loadout.value }, typed);
  return seated.ok ? created : seated;
}

/** Makes a private table, fills it with bots of this level, and starts the game. */
export async function openAgainstBots(
  site: Site,
  listing: Listing,
  typed: Fields,
  host: Host,
  level: string,
): Promise<Opened> {
  const opened = await openTable(site, listing, typed, { ...host, isAgainstBots: true }, false);
  if (!opened.ok) return opened;
  const server = opened.value;
  for (let bots = botsForOne(server.game); bots > 0; bots--) {
    const added = await server.receive(host.player, { type: 'bot', level });
    if (!added.ok) return added;
  }
  const started = startsWhenReady(server.game)
    ? await server.receive(host.player, { type: 'ready', ready: true })
    : opened;
  return started.ok ? opened : started;
}

/** For someone who wants to play at once, and has typed no name. */
export async function usualNickname(site: Site, player: PlayerId, t: Translate): Promise<string> {
  return (await site.services.players.summaryOf(player)).nickname || t('home.guest');
}

/** A host who has the link joins by opening a table. A pad's first name need not be its keeper's, so they must have joined. */
async function circleFor(
  site: Site,
  game: Game,
  link: string,
  { player, nickname }: Host,
): Promise<Result<Circle, Refusal>> {
  const found = await circleAt(site, link.trim(), player);
  if (found.ok && found.value.games >= MOST_GAMES) return refuse('book-full');
  if (!found.ok || memberAt(found.value, player)) return found;
  return game.padOf
    ? refuse('not-member')
    : arrive({ site, circle: found.value, player }, (circle) => join(circle, player, nickname));
}

export async function loadoutOf(
  site: Site,
  game: Game,
  player: PlayerId,
  typed: Fields,
  table: Destination,
): Promise<Result<unknown, Refusal>> {
  return site.loadoutField(game)?.resolve(player, typed, table) ?? accept(undefined);
}

export async function sit(
  site: Site,
  server: GameServer,
  sitter: Sitter,
  typed: Fields,
): Promise<Result<void, Refusal>> {
  const { player, nickname, seat, loadout } = sitter;
  const { assists } = await site.services.players.summaryOf(player);
  const seated = await server.sit(player, nickname, assists, seat, loadout);
  if (seated.ok) site.loadoutField(server.game)?.remember(player, typed);
  return seated;
}
