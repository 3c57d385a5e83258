import { createHash } from 'node:crypto';
import type { Fields } from '../../core/game.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Glances } from '../../match/glances.ts';
import type { PublicLobby } from '../../match/public-tables.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { Played } from '../../players/summary.ts';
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

export function publicTables(site: Site, t: Translate): LivePart {
  const { waiting } = site.services.publicTables;
  const tables = waiting.slice(0, MOST_PUBLIC_TABLES).map(listed);
  const more = waiting.length - tables.length;
  return {
    tag: tagOf([tables, more], t),
    present: () => ({
      more,
      tables: tables.map((table) => {
        const { presenter } = site.listing(table.game) as Listing;
        return { ...table, chosen: chosenOptions(optionFields(table.game, presenter, table.options as Fields, t)) };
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
  const facts = followed.map((played) => (played.outcome ? played.roundId : played));
  return { tag: tagOf(facts, t), present: () => historyOf(followed, site.catalog, t) };
}

/** A summary is not written for each move, so only the match knows where an unfinished game stands. */
async function withNews(glances: Glances, player: PlayerId, games: readonly Played[]): Promise<Followed[]> {
  const running = games.filter(({ roundId, outcome }) => roundId && !outcome);
  const byCode = await glances.at(
    running.sort((a, b) => Number(!a.leisure) - Number(!b.leisure)).map(({ code }) => code),
  );
  return games.map((played) => {
    const glance = byCode.get(played.code);
    if (played.outcome || !glance || glance.playthroughId !== played.roundId) return played;
    // The page shows no seconds, and its tag should not change with every move.
    const at = Math.max(played.at, glance.movedAt - (glance.movedAt % MINUTE_MS));
    return { ...played, at, progress: glance.progress, prompt: glance.prompts[player] };
  });
}

/** All that a stranger is told of a public table. */
function listed({ code, match }: PublicLobby): { code: string; game: string; options: unknown; seats: unknown[] } {
  const seats = match.seats.map((seat) => seat && { name: seat.name, bot: seat.bot });
  return { code, game: match.game.id, options: match.options, seats };
}

function tagOf(facts: unknown, t: Translate): string {
  return `"${createHash('sha256').update(t.language).update(JSON.stringify(facts)).digest('base64url').slice(0, 16)}"`;
}
