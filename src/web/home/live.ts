import type { Fields } from '../../core/game.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Glances } from '../../match/glances.ts';
import type { PublicLobby } from '../../match/public-tables.ts';
import { LEISURE_LOBBY_MS } from '../../match/retention.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { Played } from '../../players/summary.ts';
import { tagOf } from '../http/tags.ts';
import type { Listing } from '../presenter.ts';
import { chosenOptions, optionFields } from '../render/options.ts';
import type { Site } from '../site.ts';
import { type Followed, historyOf } from './history.ts';

export const MOST_PUBLIC_TABLES = 12;
const MINUTE_MS = 60_000;

/** A part of the home page that keeps itself current. It is worded and rendered only for a page whose tag is stale. */
export interface LivePart {
  readonly tag: string;
  present(): object;
}

/** For a page that was opened before the host turned them off, and still asks. */
const NO_PUBLIC_TABLES: LivePart = { tag: '"off"', present: () => ({ isOff: true }) };

export async function publicTables(site: Site, t: Translate): Promise<LivePart> {
  if (!site.config.publicTables) return NO_PUBLIC_TABLES;
  await site.services.publicTables.refresh();
  const { waiting } = site.services.publicTables;
  const tables = waiting.slice(0, MOST_PUBLIC_TABLES).map(listed);
  const more = waiting.length - tables.length;
  return {
    tag: `"${tagOf([tables, more], t)}"`,
    present: () => ({
      more,
      tables: tables.map((table) => {
        const { presenter } = site.listing(table.game) as Listing;
        const fields = optionFields(table.game, presenter, table.options as Fields, t);
        return { ...table, chosen: chosenOptions(fields, table.clock, t) };
      }),
    }),
  };
}

export async function ownMatches(
  site: Site,
  player: PlayerId | undefined,
  games: readonly Played[],
  t: Translate,
): Promise<LivePart> {
  const followed = player ? await withNews(site.services.glances, player, games) : [];
  // A result never changes, so its id stands for it.
  const facts = followed.map((played) => (played.outcome ? [played.roundId, played.putAway, played.awaiting] : played));
  return { tag: `"${tagOf(facts, t)}"`, present: () => historyOf(followed, site.catalog, t) };
}

/** A summary is not written for each move, so only the match knows where a game stands and whom it waits for. */
async function withNews(glances: Glances, player: PlayerId, games: readonly Played[]): Promise<Followed[]> {
  const read = games.filter(isWorthReading).sort((a, b) => Number(!a.leisure) - Number(!b.leisure));
  await glances.refresh([...new Set(read.map(({ code }) => code))]);
  return games.map((played) => {
    const glance = played.lost || played.putAway ? undefined : glances.at(played.code);
    if (glance?.rematches !== played.rematches) return played;
    const awaiting = glance.awaiting[player];
    if (played.outcome) return awaiting ? { ...played, awaiting } : played;
    // The page shows no seconds, and its tag should not change with every move.
    const at = Math.max(played.at, glance.movedAt - (glance.movedAt % MINUTE_MS));
    return { ...played, at, progress: glance.progress, awaiting };
  });
}

/** Only at leisure can a lobby or a rematch wait for someone while the match is asleep. */
function isWorthReading({ at, roundId, outcome, leisure, lost, putAway }: Played): boolean {
  if (lost || putAway) return false;
  return outcome ? leisure === true && Date.now() - at < LEISURE_LOBBY_MS : leisure === true || roundId !== undefined;
}

/** All that a stranger is told of a public table. */
function listed({ code, match }: PublicLobby): {
  code: string;
  game: string;
  options: unknown;
  clock: number;
  seats: unknown[];
} {
  const seats = match.seats.map((seat) => seat && { name: seat.name, bot: seat.bot });
  return { code, game: match.game.id, options: match.options, clock: match.clock, seats };
}
